#include "read/cells.h"

#include "read/remark.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MARK_COMMA = 1, MARK_SEMICOLON = 2, MARK_BAR = 4, MARK_TAB = 8, MARK_POINT = 16 };

static void forget_separators(RowMaker *maker)
{
    maker->fields = maker->tabs = 0;
    maker->marks = 0;
}

static void start_row(RowMaker *maker)
{
    maker->row =
        (Row){.line = maker->line, .stated = maker->stated, .blank_digit = -1, .cells = maker->row.cells};
    maker->row.leading = maker->enclosed ? 0 : fw_separators(maker);
    maker->row.apart = maker->numbered;
    maker->row.goal = maker->goal;
    maker->goal = false;
    maker->stated = (Shape){0, 0};
    maker->line_start = 0;
    maker->all_marks = 0;
    maker->spaced = false;
    if (maker->join == JOIN_BRACKET && !maker->enclosed) { /* the outer bracket was never closed */
        maker->join = JOIN_LINE;
        maker->depth = 0;
    }
}

static void drop_index(RowMaker *maker, Row *row)
{
    maker->indexed &= row->count > 1 && row->cells[0] == maker->index++ && row->first_digits < MAX_UNSPACED;
    if (!maker->indexed)
        return;
    row->cells++;
    row->count--;
    row->digit_count -= row->first_digits;
    row->blank_digit -= row->blank_digit < 0 ? 0 : row->first_digits;
    memmove(row->digits, row->digits + row->first_digits, (size_t)(MAX_DIGITS - row->first_digits));
    row->first_digits = 1;
    row->apart = false;
    row->spacing.length = 0;
    if (row->holes && !--row->hole) {
        row->leading = row->holes;
        row->holes = 0;
    }
}

void fw_drop_indexes(RowMaker *maker, const Row *row)
{
    maker->indexed = true;
    maker->index = 0;
    Row *own = maker->first;
    while (own != row)
        own = own->next;
    for (; own; own = own->next)
        drop_index(maker, own);
}

static void append_row(RowMaker *maker)
{
    size_t bytes = (size_t)maker->row.count * sizeof *maker->row.cells;
    Row *row = malloc(sizeof *row + bytes);
    if (row) {
        *row = maker->row;
        row->join = maker->join;
        row->cells = (uint32_t *)(row + 1);
        if (bytes)
            memcpy(row->cells, maker->row.cells, bytes);
        if (maker->indexed)
            drop_index(maker, row);
        *(maker->first ? &maker->last->next : &maker->first) = row;
        maker->last = row;
    }
    maker->out_of_memory |= !row;
    maker->row.count = 0;
}

static void note_wrap(RowMaker *maker)
{
    Row *row = &maker->row;
    int length = row->count - maker->line_start;
    if (length)
        row->wrap = !maker->line_start || row->wrap == length ? length : -1;
    maker->line_start = row->count;
}

/* If a row is in the making, ends it, with `join` between it and the next. */
static void end_row(RowMaker *maker, Join join)
{
    Row *row = &maker->row;
    if (row->count) {
        note_wrap(maker);
        row->wrap = row->wrap == row->count ? 0 : row->wrap;
        row->trailing = maker->enclosed ? 0 : fw_separators(maker);
        if (fw_starts_with_board(row) && row->count <= 4 && row->digit_count >= 2 * row->first_digits)
            row->fault = FAULT_TWO_BOARDS;
        if (maker->spaced)
            row->leading = row->holes = row->trailing = 0;
        append_row(maker);
        maker->join = join;
    }
    forget_separators(maker);
}

static void blame(Row *row, Fault fault, const Token *token)
{
    if (row->fault)
        return;
    row->fault = fault;
    fw_text_quote(row->culprit, token->start, (size_t)(token->end - token->start));
}

static void note_separators(RowMaker *maker)
{
    Row *row = &maker->row;
    if (fw_separators(maker) > 1 && row->holes < MAX_CELLS) {
        row->holes += fw_separators(maker) - 1;
        row->hole = row->count;
    }
    maker->spaced |= !fw_separators(maker);
    maker->all_marks |= maker->marks;
    if (row->count == 1)
        maker->first_marks = maker->marks;
    else if (row->count == 2)
        row->apart |= (maker->first_marks & ~maker->marks) != 0;
}

static void add_digits(Row *row, const Token *token)
{
    const char *start = token->start, *end = token->kind == TOKEN_BLANK ? start + 1 : token->end;
    char plain[12];
    if (token->exponent) {
        start = plain;
        end = plain + snprintf(plain, sizeof plain, "%" PRIu32, token->value);
    }
    for (const char *at = start; at < end && row->digit_count <= MAX_CELLS; at++) {
        if ((*at & 0xc0) == 0x80 && at > start)
            continue;
        if (row->digit_count < MAX_DIGITS)
            row->digits[row->digit_count] = fw_is_digit(*at) ? (uint8_t)(*at - '0') : 0;
        if (!fw_is_digit(*at))
            row->blank_digit = row->digit_count;
        row->digit_count++;
    }
    if (!row->count)
        row->first_digits = row->digit_count;
    row->unspaced |= token->kind == TOKEN_UNSPACED;
}

static void add_cell(RowMaker *maker, const Token *token)
{
    Row *row = &maker->row;
    if (row->count)
        note_separators(maker);
    else
        start_row(maker);
    forget_separators(maker);
    maker->marks = token->point ? MARK_POINT : 0;
    maker->bracket = 0;
    if (!fw_is_cell(token->kind))
        blame(row, FAULT_WORD, token);
    else if (token->value == HUGE_NUMBER && token->end - token->start > MAX_UNSPACED)
        blame(row, FAULT_HUGE, token);
    if (row->count > MAX_CELLS) {
        blame(row, FAULT_TOO_MANY, token);
        return;
    }
    if ((size_t)row->count == maker->capacity) {
        size_t capacity = 2 * maker->capacity + 32;
        uint32_t *cells = realloc(row->cells, capacity * sizeof *cells);
        maker->out_of_memory |= !cells;
        if (!cells)
            return;
        row->cells = cells;
        maker->capacity = capacity;
    }
    add_digits(row, token);
    row->cells[row->count++] = fw_is_cell(token->kind) ? token->value : NOT_A_NUMBER;
}

static void add_slash(RowMaker *maker, const Token *token)
{
    if (maker->row.count && maker->slashes == FEWEST_MAX_SIDE) {
        blame(&maker->row, FAULT_TOO_MANY, token);
    } else if (maker->row.count) {
        end_row(maker, JOIN_SLASH);
        maker->slashes++;
    }
}

static void add_field_separator(RowMaker *maker, const Token *token)
{
    char c = *token->start;
    unsigned mark = c == ',' ? MARK_COMMA : c == ';' ? MARK_SEMICOLON : c == '|' ? MARK_BAR : MARK_TAB;
    /* After cells that something else separates, it ends the row: [1 2 3; 4 5 0]. */
    if (mark & (MARK_SEMICOLON | MARK_BAR) && maker->row.count > 1 && !(maker->all_marks & mark)) {
        add_slash(maker, token);
        return;
    }
    int *count = mark == MARK_TAB ? &maker->tabs : &maker->fields;
    *count += *count < MAX_CELLS;
    maker->marks |= mark;
}

/* A line with slashes holds a whole board, unless they only stand at its end. */
static Join join_after(const RowMaker *maker, Join otherwise)
{
    return maker->slashes > (maker->row.count ? 0 : 1) ? JOIN_NEVER : otherwise;
}

static void end_group(RowMaker *maker, Join otherwise)
{
    Join join = join_after(maker, otherwise);
    end_row(maker, join);
    if (maker->slashes)
        maker->join = join;
    maker->slashes = 0;
}

/* Whether the row so far is a serial number, as in "1) ..." and "1 [...]". */
static bool is_serial_number(const RowMaker *maker)
{
    return maker->row.count == 1 && !maker->depth && !maker->slashes && !maker->row.fault &&
           maker->row.digit_count < 6 && maker->row.blank_digit < 0;
}

static bool is_opening(char bracket)
{
    return bracket == '[' || bracket == '(' || bracket == '{';
}

static void open_bracket(RowMaker *maker, char bracket)
{
    if (is_serial_number(maker))
        maker->row.count = 0;
    end_group(maker, JOIN_LINE);
    if (is_opening(maker->bracket))
        maker->join = JOIN_NEVER;
    maker->depth += maker->depth < FEWEST_MAX_SIDE;
    maker->bracket = bracket;
    maker->enclosed = true;
}

static void close_bracket(RowMaker *maker, char bracket, Span rest)
{
    if (is_serial_number(maker) && fw_next_token(&rest).kind != TOKEN_END)
        maker->row.count = 0;
    maker->depth -= maker->depth > 0;
    end_group(maker, maker->depth ? JOIN_BRACKET : JOIN_LINE);
    if (maker->bracket)
        maker->join = JOIN_NEVER;
    maker->bracket = bracket;
    maker->enclosed = false;
}

void fw_add_cells(RowMaker *maker, Span text)
{
    for (Token token; (token = fw_next_token(&text)).kind != TOKEN_END;) {
        if ((token.kind == TOKEN_WORD || token.kind == TOKEN_COLON || token.kind == TOKEN_OPEN) &&
            fw_take_remark(maker, &token, text)) {
            maker->fields -= maker->fields > 0;
            maker->tabs -= maker->tabs > 0;
            fw_end_board(maker);
            return;
        }
        switch (token.kind) {
        case TOKEN_FIELD:
            add_field_separator(maker, &token);
            break;
        case TOKEN_SLASH:
            add_slash(maker, &token);
            break;
        case TOKEN_OPEN:
            open_bracket(maker, *token.start);
            break;
        case TOKEN_CLOSE:
            close_bracket(maker, *token.start, text);
            break;
        case TOKEN_QUOTE: { /* in a list, an empty string is the blank */
            const char *next = fw_skip(text.at, text.end, " ");
            if (maker->enclosed && next < text.end && *next == *token.start &&
                (maker->fields || !maker->row.count)) {
                add_cell(maker, &(Token){.kind = TOKEN_BLANK, .start = next, .end = next + 1});
                text.at = next + 1;
            }
            break;
        }
        default:
            add_cell(maker, &token);
        }
        maker->comma_last = *token.start == ',' || token.kind == TOKEN_OPEN;
    }
}

/* Takes "[7]" or "[ ]" off the front of `line`. */
static bool take_box(Span *line, Token *cell)
{
    Token open = fw_next_token(line);
    if (open.kind != TOKEN_OPEN)
        return false;
    *cell = fw_next_token(line);
    if (cell->kind != TOKEN_CLOSE)
        return cell->kind <= TOKEN_WORD && fw_next_token(line).kind == TOKEN_CLOSE;
    cell->kind = TOKEN_BLANK;
    return cell->start > open.end;
}

bool fw_add_boxed_cells(RowMaker *maker, Span line)
{
    Token cell;
    int count = 0;
    bool short_cells = true; /* unlike those of [123][456][780] */
    for (Span rest = line; fw_skip(rest.at, rest.end, " ") < rest.end; count++) {
        if (!take_box(&rest, &cell))
            return false;
        short_cells &= cell.end - cell.start < 3;
    }
    if (count < 2 || !short_cells || maker->depth)
        return false;
    while (take_box(&line, &cell))
        add_cell(maker, &cell);
    return true;
}

void fw_end_line(RowMaker *maker)
{
    if (maker->enclosed && !maker->slashes) {
        if (maker->row.count)
            note_wrap(maker);
        return;
    }
    end_group(maker, JOIN_LINE);
    maker->enclosed = false;
    if (!maker->depth)
        maker->bracket = 0;
}

bool fw_continues_row(RowMaker *maker, Span line)
{
    if (!maker->enclosed)
        return false;
    if (!maker->row.count)
        return maker->bracket != '{' && fw_next_token(&line).kind == TOKEN_WORD;
    if (maker->row.count <= MAX_CELLS &&
        (maker->comma_last || line.at == line.end || fw_skip(line.at, line.end, " \t])}") > line.at))
        return true;
    end_row(maker, JOIN_LINE);
    maker->enclosed = false;
    maker->depth = 0;
    return false;
}

void fw_end_board(RowMaker *maker)
{
    end_row(maker, JOIN_NEVER);
    maker->join = JOIN_NEVER;
    maker->stated = (Shape){0, 0};
    maker->depth = maker->slashes = 0;
    maker->bracket = 0;
    maker->enclosed = false;
}

void fw_add_fault(RowMaker *maker, Fault fault, uint64_t line)
{
    fw_end_board(maker);
    start_row(maker);
    maker->row.fault = fault;
    maker->row.line = line;
    append_row(maker);
}
