#include "judge/scanner.h"

#include "common/output.h"
#include "common/report.h"
#include "judge/form.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WORD_BYTES = 40 };

__attribute__((format(printf, 2, 3))) static _Noreturn void refuse(uint64_t line, const char *format, ...)
{
    fewest_error error = {.line = line};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(error.message, sizeof error.message, format, arguments);
    va_end(arguments);
    die_of(FEWEST_BAD_INPUT, &error);
}

/* Whether `count` bytes are at hand, after reading more if need be. */
static bool have(CaseScanner *scanner, size_t count)
{
    Span *rest = &scanner->rest;
    while (rest->length < count && !scanner->ended) {
        rest->at = memmove(scanner->buffer, rest->at, rest->length);
        out_flush();
        ssize_t got =
            read(STDIN_FILENO, scanner->buffer + rest->length, sizeof scanner->buffer - rest->length);
        if (got < 0)
            refuse(0, "cannot read standard input: %s", strerror(errno));
        rest->length += (size_t)got;
        scanner->ended = got == 0;
    }
    return rest->length >= count;
}

static bool comes(CaseScanner *scanner, const char *text)
{
    for (size_t i = 0; text[i]; i++)
        if (!have(scanner, i + 1) || scanner->rest.at[i] != text[i])
            return false;
    return true;
}

static void advance(CaseScanner *scanner, size_t count)
{
    scanner->line += *scanner->rest.at == '\n';
    scanner->rest.at += count;
    scanner->rest.length -= count;
}

/* The length of the spacing that comes next, or 0. */
static size_t spacing_length(CaseScanner *scanner)
{
    static const char *const wide[] = {"\ufeff", "\u00a0", "\u3000", "，", "、"};
    unsigned char next = (unsigned char)*scanner->rest.at;
    for (size_t i = 0; next >= 0x80 && i < sizeof wide / sizeof *wide; i++)
        if (comes(scanner, wide[i]))
            return strlen(wide[i]);
    return isspace(next) || next == ',' || next == ';' || next == '"';
}

/* Skips spacing, and tells whether anything follows. */
static bool more(CaseScanner *scanner)
{
    for (size_t length; have(scanner, 1); advance(scanner, length))
        if (!(length = spacing_length(scanner)))
            return true;
    return false;
}

static void begin_word(CaseScanner *scanner, const char *wanted)
{
    if (!more(scanner))
        refuse(scanner->word_line, "the input ends where %s should be", wanted);
    scanner->word_line = scanner->line;
}

/* Takes up to WORD_BYTES, which is more than any good word has. */
static Span take_word(CaseScanner *scanner, const char *wanted, char bytes[WORD_BYTES])
{
    begin_word(scanner, wanted);
    Span word = {bytes, 0};
    for (; word.length < WORD_BYTES && have(scanner, 1) && !spacing_length(scanner); advance(scanner, 1))
        bytes[word.length++] = *scanner->rest.at;
    return word;
}

static _Noreturn void refuse_word(const CaseScanner *scanner, const char *wanted, Span word)
{
    if (memchr(word.at, '\0', word.length))
        refuse(scanner->line, "this is not text, or it is UTF-16; save it as UTF-8");
    Text shown = {0};
    text_add_escaped(&shown, word, WORD_BYTES / 2);
    refuse(scanner->line, "expected %s, not '%s'", wanted, shown.bytes);
}

static int64_t take_number(CaseScanner *scanner, const char *what, int64_t least, int64_t most)
{
    char bytes[WORD_BYTES], wanted[96];
    Span word = take_word(scanner, what, bytes), digits = word;
    while (digits.length > 1 && *digits.at == '0')
        digits = (Span){digits.at + 1, digits.length - 1};
    int64_t number;
    if (word.length < WORD_BYTES && span_to_number(digits, &number) && number >= least && number <= most)
        return number;
    snprintf(wanted, sizeof wanted, "%s from %" PRId64 " to %" PRId64, what, least, most);
    refuse_word(scanner, wanted, word);
}

static uint16_t take_cell(CaseScanner *scanner, int cells)
{
    static const char *const blanks[] = {"x", "X", "×", "_"};
    begin_word(scanner, "a tile");
    char next = *scanner->rest.at;
    if (cells <= 10 && next >= '0' && next < '0' + cells) { /* one digit each, so they need no spacing */
        advance(scanner, 1);
        return (uint16_t)(next - '0');
    }
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        if (comes(scanner, blanks[i])) {
            advance(scanner, strlen(blanks[i]));
            return 0;
        }
    }
    return (uint16_t)take_number(scanner, "the blank or a tile", *scanner->rest.at == '0' ? 0 : 1, cells - 1);
}

static void take_board(CaseScanner *scanner, uint16_t *tiles)
{
    int cells = scanner->problem->side * scanner->problem->side;
    uint64_t line = more(scanner) ? scanner->line : scanner->word_line;
    for (int i = 0; i < cells; i++) {
        if (!more(scanner))
            refuse(line, "the input ends after %d of a board's %d cells", i, cells);
        tiles[i] = take_cell(scanner, cells);
    }
    fewest_board board = form_board(scanner->problem, tiles);
    fewest_parity unused;
    fewest_error error;
    if (is_refusal(fewest_check(&board, NULL, &unused, &error), &error))
        refuse(line, "%s", error.message);
}

static fewest_square take_square(CaseScanner *scanner, const Case *one)
{
    if (scanner->problem->squares != CHESS) {
        int shift = scanner->problem->squares == FROM_ZERO;
        int64_t row = take_number(scanner, "a row", 1 - shift, one->rows - shift) + shift;
        return (fewest_square){row, take_number(scanner, "a column", 1 - shift, one->cols - shift) + shift};
    }
    char bytes[WORD_BYTES] = "";
    Span word = take_word(scanner, "a square", bytes);
    fewest_square square = {one->rows - (bytes[1] - '1'), tolower((unsigned char)bytes[0]) - 'a' + 1};
    if (word.length != 2 || square.row < 1 || square.row > one->rows || square.col < 1 ||
        square.col > one->cols)
        refuse_word(scanner, "a square of the chessboard, such as e2", word);
    return square;
}

static void take_case(CaseScanner *scanner, Case *one)
{
    const Problem *problem = scanner->problem;
    *one = form_default_case(problem);
    for (const char *pattern = problem->form; *pattern;) {
        FormField field = form_take_field(&pattern);
        if (field == FIELD_START || field == FIELD_GOAL)
            take_board(scanner, field == FIELD_START ? one->start : one->goal);
        else if (field == FIELD_FROM || field == FIELD_TO)
            *(field == FIELD_FROM ? &one->from : &one->to) = take_square(scanner, one);
        else if (field == FIELD_ROWS)
            one->rows = take_number(scanner, "a count of rows", problem->least_side, problem->most_side);
        else if (field == FIELD_COLS)
            one->cols = take_number(scanner, "a count of columns", problem->least_side, problem->most_side);
        else if (field == FIELD_SIDE)
            one->rows = one->cols = take_number(scanner, "a side", problem->least_side, problem->most_side);
    }
}

void case_scanner_start(CaseScanner *scanner, const Problem *problem, const char *text)
{
    *scanner = (CaseScanner){.problem = problem, .ended = text != NULL, .line = 1, .cases_promised = 1};
    scanner->rest = text ? (Span){text, strlen(text)} : (Span){scanner->buffer, 0};
    if (!more(scanner))
        refuse(0, "the input is empty");
    if (comes(scanner, "\xff\xfe") || comes(scanner, "\xfe\xff"))
        refuse(1, "this is UTF-16; save it as UTF-8");
    if (problem->batch == COUNTED)
        scanner->cases_promised = take_number(scanner, "a count of cases", 0,
                                              problem->most_cases ? problem->most_cases : INT32_MAX);
}

bool case_scanner_next(CaseScanner *scanner, Case *one)
{
    const Problem *problem = scanner->problem;
    if (problem->batch != TO_THE_END && scanner->cases_read == scanner->cases_promised) {
        if (isatty(STDIN_FILENO) || !more(scanner))
            return false;
        if (problem->batch == ONE_CASE)
            refuse(scanner->line, "the input goes on, but %s has one case to a file", problem->name);
        refuse(scanner->line, "the input goes on, but the count on top is %" PRId64, scanner->cases_promised);
    }
    if (!more(scanner)) {
        if (problem->batch == TO_THE_END)
            return false;
        refuse(scanner->word_line, "the input ends before case %" PRId64 ", but the count on top is %" PRId64,
               scanner->cases_read + 1, scanner->cases_promised);
    }
    scanner->case_line = scanner->line;
    take_case(scanner, one);
    scanner->cases_read++;
    return true;
}
