/* Whether a board starts at a row. A board is a full set of tiles, and the longest one wins. */
#ifndef FEWEST_READ_MATCH_H
#define FEWEST_READ_MATCH_H

#include "read/rows.h"

/* The rows, and what is known of the boards in them. */
typedef struct {
    Rows rows;
    Shape given;     /* by the caller, or 0x0 */
    Shape expected;  /* of the last board, or as a number on top suggests */
    bool numbered;   /* the last board had a serial number in front */
    uint32_t serial; /* that number */
} Matcher;

typedef struct {
    Shape shape; /* 0x0 if there is no board */
    View first;
    const Row *last;
    const Row *model; /* of a grid, a row with no empty cell; NULL for a board in one row */
    bool gaps;        /* empty lines stand between its rows */
} Match;

/* The board that starts at `first`. There is none if it is only the top of a damaged, taller one. */
Match fw_match(Matcher *matcher, const Row *first);

/* A quicker look, which does not ask that. It waits for rows no longer than `patience` allows. */
Match fw_match_simply(Matcher *matcher, const Row *first, Patience patience, bool cross_gaps);

/* A row of the match, as it was taken. */
View fw_match_row(const Match *match, const Row *row);

/* The size that a board in one row must have, or 0x0 if nothing says. */
Shape fw_required_shape(const Matcher *matcher, const Row *row);

/* Why a row that holds a full set is still no board, or NULL. */
const char *fw_doubt(const Matcher *matcher, View view);

#endif
