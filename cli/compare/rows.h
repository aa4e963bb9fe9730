/* The rows of `fewest compare`, as a table, JSON or CSV. */
#ifndef FEWEST_CLI_COMPARE_ROWS_H
#define FEWEST_CLI_COMPARE_ROWS_H

#include "common/args.h"

/* One method's means over the boards. If it stopped, the counts are those of the search that stopped. */
typedef struct {
    fewest_algorithm algorithm;
    fewest_heuristic heuristic;
    double weight;
    size_t boards, solved; /* solvable boards, and how many of them it solved */
    const char *stopped;   /* the limit that it reached, or NULL */
    size_t last_board;     /* the place in the input of the last that it tried */
    bool optimal;
    double length; /* -1 if there are no boards */
    double expanded, generated, peak_stored, seconds;
    double branching; /* 0 if no solution has a move */
} Row;

void print_rows_heading(Format format, size_t boards, double weight);
void print_row(Format format, const Row *row);

#endif
