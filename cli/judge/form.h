/* Writes cases by the patterns in the table of problems. */
#ifndef FEWEST_CLI_JUDGE_FORM_H
#define FEWEST_CLI_JUDGE_FORM_H

#include "judge/problem.h"
#include "judge/text.h"

/* In the order of their names in form.c. */
typedef enum {
    FIELD_START,
    FIELD_GOAL,
    FIELD_ROWS,
    FIELD_COLS,
    FIELD_SIDE,
    FIELD_FROM,
    FIELD_TO,
    FIELD_CASE_NUMBER,
    FIELD_COUNT,
    FIELD_NONE
} FormField;

/* Takes a field's name off the front of `*pattern`; else one character, and gives FIELD_NONE. */
FormField form_take_field(const char **pattern);

/* Whether the problem's input gives this field. */
bool form_has(const Problem *problem, FormField field);

/* A case with the values that the input does not give: the goal, the board's size, the start. */
Case form_default_case(const Problem *problem);

/* Writes `pattern` up to its end or to {n}, and returns what follows that. `number` is for {k}. */
const char *form_write(Text *text, const Problem *problem, const char *pattern, const Case *one,
                       size_t number);

/* Writes a whole input file. */
void form_write_input(Text *text, const Problem *problem, const Case *cases, size_t count);

static inline fewest_board form_board(const Problem *problem, const uint16_t *tiles)
{
    return (fewest_board){problem->side, problem->side, tiles};
}

#endif
