/* How solve writes its answers, as text, JSON and CSV. */
#ifndef FEWEST_CLI_SOLVE_ANSWERS_H
#define FEWEST_CLI_SOLVE_ANSWERS_H

#include "common/boards.h"

typedef enum { SHOW_COUNT, SHOW_MOVES, SHOW_BOARDS } Show;

typedef struct {
    Format format;
    Show show;
    fewest_notation notation;
    bool stats;
    bool name_files; /* before each line of text */
    bool after_path; /* the last answer ended with boards, so the next needs an empty line first */
} Style;

void print_heading(const Style *style);
void print_answer(Style *style, const BoardEntry *entry, const fewest_solution *solution);
void print_fault(Style *style, const BoardEntry *entry);

/* The answers of plain text with no file names, for many boards at once. */
void print_lengths(const int8_t *lengths, size_t count);

#endif
