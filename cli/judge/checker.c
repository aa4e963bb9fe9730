#include "judge/checker.h"

#include "judge/form.h"
#include "judge/moves.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Each check here adds to `why` only if it finds a fault. */

static void add_quoted(Text *why, const char *before, Span span, const char *after)
{
    text_add(why, "%s\"", before);
    text_add_escaped(why, span, 60);
    text_add(why, "\"%s", after);
}

static bool only_spacing(Span rest)
{
    return !span_take_word(&rest).length;
}

static void add_mismatch(Text *why, Span line, Span rest, const char *wanted)
{
    if (line.length)
        add_quoted(why, "prints ", line, "");
    else
        text_add(why, only_spacing(rest) ? "the output ends" : "prints an empty line");
    text_add(why, " where \"%s\" belongs", wanted);
}

static void add_solvable(Text *why, int64_t length)
{
    text_add(why, "says that there is no solution, but there is one of %" PRId64 " move%s", length,
             length == 1 ? "" : "s");
}

static void check_count(const Problem *problem, const Case *one, size_t number, int64_t length, Span *rest,
                        Text *why)
{
    Text wanted = {0};
    const char *after = form_write(&wanted, problem, problem->count_line, one, number);
    size_t head = wanted.length;
    text_add(&wanted, "%" PRId64, length);
    size_t tail_start = wanted.length;
    form_write(&wanted, problem, after, one, number);
    size_t tail = wanted.length - tail_start;

    Span line = span_take_line(rest);
    int64_t said;
    if (line.length < head + tail || memcmp(line.at, wanted.bytes, head) != 0 ||
        memcmp(line.at + line.length - tail, wanted.bytes + tail_start, tail) != 0 ||
        !span_to_number((Span){line.at + head, line.length - head - tail}, &said))
        add_mismatch(why, line, *rest, wanted.bytes);
    else if (said < 0)
        add_solvable(why, length);
    else if (said != length)
        text_add(why, "answers %" PRId64 ", %s %" PRId64 "%s", said, said > length ? "and" : "but it takes",
                 length, said > length ? " is possible" : "");
    free(wanted.bytes);
}

static void check_lines(const Problem *problem, const Case *one, size_t number, const CaseAnswer *answer,
                        Span *rest, Text *why)
{
    Span gap = problem->gaps && number > 1 ? span_take_line(rest) : (Span){"", 0};
    Span after = *rest, line = span_take_line(&after);
    if (gap.length) {
        add_quoted(why, "prints ", gap, " where an empty line must part two answers");
    } else if (answer->length < 0) {
        *rest = after;
        if (!span_is(line, problem->no_solution)) {
            text_add(why, "there is no solution: ");
            add_mismatch(why, line, *rest, problem->no_solution);
        }
    } else if (problem->no_solution && span_is(line, problem->no_solution)) {
        add_solvable(why, answer->length);
    } else {
        if (problem->count_line)
            check_count(problem, one, number, answer->length, rest, why);
        if (!problem->moves || why->length)
            return;
        line = span_take_line(rest);
        if (!line.length && answer->length)
            add_mismatch(why, line, *rest, answer->moves);
        else
            moves_check(problem, one, answer, line, why);
    }
}

/* Any spacing is accepted, but in a map that is wrong anyway the first line often shows why. */
static void add_shape_hint(const Case *one, Span output, Text *why)
{
    Span line = span_take_line(&output);
    int64_t width = 0;
    while (span_take_word(&line).length)
        width++;
    if (width && width != one->cols)
        text_add(why, "; its first line has %" PRId64 " value%s, not %" PRId64 "%s", width,
                 width == 1 ? "" : "s", one->cols,
                 width == one->rows ? ": are rows and columns swapped?" : "");
}

static void check_map(const Case *one, const int64_t *map, Span *rest, Complaint *complaint)
{
    Span output = *rest;
    Text *why = &complaint->why;
    for (int64_t i = 0; i < one->rows * one->cols; i++) {
        Span word = span_take_word(rest);
        int64_t said;
        bool number = span_to_number(word, &said);
        if (number && said == map[i])
            continue;
        complaint->row = i / one->cols;
        complaint->col = i % one->cols;
        text_add(why, "row %" PRId64 ", column %" PRId64, complaint->row + 1, complaint->col + 1);
        if (number)
            text_add(why, " is %" PRId64, said);
        else if (word.length)
            add_quoted(why, " is ", word, "");
        else
            text_add(why, " is missing");
        text_add(why, ", and should be %" PRId64 "%s", map[i], map[i] < 0 ? " (out of reach)" : "");
        add_shape_hint(one, output, why);
        return;
    }
}

bool checker_accepts(const Judge *judge, const Case *cases, size_t count, Span output, Complaint *complaint)
{
    Span rest = output;
    for (size_t i = 0; i < count; i++) {
        CaseAnswer answer = answer_case(judge, &cases[i]);
        if (answer.map)
            check_map(&cases[i], answer.map, &rest, complaint);
        else
            check_lines(judge->problem, &cases[i], i + 1, &answer, &rest, &complaint->why);
        answer_free(&answer);
        if (complaint->why.length) {
            complaint->case_number = i + 1;
            return false;
        }
    }
    Span extra = span_take_word(&rest);
    if (!extra.length)
        return true;
    extra.length += rest.length;
    add_quoted(&complaint->why, "prints ", span_take_line(&extra), " after the last answer");
    return false;
}
