/* Bad boards: where one ends, so that it costs no other its answer, and what is wrong with it. */
#ifndef FEWEST_READ_FAULT_H
#define FEWEST_READ_FAULT_H

#include "read/match.h"

typedef struct {
    const Row *first, *last;
    int width, height; /* the first is 0 while it is unknown */
    bool unspaced;     /* its first row is */
} BadBoard;

/* The rows from `first` on that were meant as one board, when none starts there. */
BadBoard fw_find_bad_board(Matcher *matcher, const Row *first);

/* One of its rows, as it was most likely meant. */
View fw_bad_row(const BadBoard *bad, const Row *row);

/* Describes the fault, and returns FEWEST_BAD_INPUT. `tiles` is room for MAX_CELLS. */
fewest_status fw_explain(const Matcher *matcher, const BadBoard *bad, uint16_t *tiles, fewest_error *error);

/* Whether a row is one token with so many different digits that it was meant as a board. */
bool fw_is_unspaced_board(const Row *row);

#endif
