#include "judge/form.h"

#include "common/report.h"

#include <inttypes.h>
#include <string.h>

static const char *const field_names[FIELD_NONE] = {"{start}", "{goal}", "{rows}", "{cols}", "{side}",
                                                    "{from}",  "{to}",   "{k}",    "{n}"};

FormField form_take_field(const char **pattern)
{
    for (int field = 0; **pattern == '{' && field < FIELD_NONE; field++) {
        size_t length = strlen(field_names[field]);
        if (strncmp(*pattern, field_names[field], length) == 0) {
            *pattern += length;
            return (FormField)field;
        }
    }
    ++*pattern;
    return FIELD_NONE;
}

bool form_has(const Problem *problem, FormField field)
{
    return strstr(problem->form, field_names[field]) != NULL;
}

Case form_default_case(const Problem *problem)
{
    if (problem->question != TILES)
        return (Case){.rows = problem->most_side, .cols = problem->most_side, .from = {1, 1}};
    Case one = {0};
    fewest_error error;
    require(fewest_named_goal(problem->goal, problem->side, problem->side, one.goal, &error), &error);
    return one;
}

static void write_board(Text *text, const Problem *problem, const uint16_t *tiles)
{
    for (int i = 0; i < problem->side * problem->side; i++) {
        const char *gap = i == 0 ? "" : i % problem->side ? problem->between_cells : problem->between_rows;
        if (tiles[i])
            text_add(text, "%s%d", gap, tiles[i]);
        else
            text_add(text, "%s%s", gap, problem->blank);
    }
}

static void write_square(Text *text, const Problem *problem, const Case *one, fewest_square square)
{
    int shift = problem->squares == FROM_ZERO;
    if (problem->squares == CHESS)
        text_add(text, "%c%" PRId64, (int)('a' + square.col - 1), one->rows + 1 - square.row);
    else
        text_add(text, "%" PRId64 " %" PRId64, square.row - shift, square.col - shift);
}

const char *form_write(Text *text, const Problem *problem, const char *pattern, const Case *one,
                       size_t number)
{
    text_add_bytes(text, "", 0);
    while (*pattern) {
        FormField field = form_take_field(&pattern);
        if (field == FIELD_COUNT)
            break;
        if (field == FIELD_NONE)
            text_add_bytes(text, pattern - 1, 1);
        else if (field == FIELD_START || field == FIELD_GOAL)
            write_board(text, problem, field == FIELD_START ? one->start : one->goal);
        else if (field == FIELD_FROM || field == FIELD_TO)
            write_square(text, problem, one, field == FIELD_FROM ? one->from : one->to);
        else if (field == FIELD_CASE_NUMBER)
            text_add(text, "%zu", number);
        else
            text_add(text, "%" PRId64, field == FIELD_COLS ? one->cols : one->rows);
    }
    return pattern;
}

void form_write_input(Text *text, const Problem *problem, const Case *cases, size_t count)
{
    if (problem->batch == COUNTED)
        text_add(text, "%zu\n", count);
    for (size_t i = 0; i < count; i++) {
        if (problem->gaps && text->length)
            text_add(text, "\n");
        form_write(text, problem, problem->form, &cases[i], i + 1);
    }
}
