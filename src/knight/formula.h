/* The knight's distances on an empty board, each in constant time. */
#ifndef FEWEST_KNIGHT_FORMULA_H
#define FEWEST_KNIGHT_FORMULA_H

#include "knight/rules.h"

/* A board 3 or 4 wide forces detours, but only within this many squares of the origin. */
enum { DETOUR_REACH = 6, DETOUR_WIDTH = 4 };

typedef struct {
    fewest_knight_board board;                        /* its start is the origin of the distances */
    int64_t width;                                    /* the shorter side; INT64_MAX if there is none */
    bool tall;                                        /* the shorter side is `cols` */
    int16_t near[DETOUR_WIDTH][2 * DETOUR_REACH + 1]; /* on such a board: [across][along, from the origin] */
} Formula;

/* `piece` is the knight. */
void fw_formula_init(Formula *formula, const fewest_knight_board *board, fewest_square origin,
                     const Piece *piece);

/* To a square of the board; -1 if it is out of reach. */
int64_t fw_formula_distance(const Formula *formula, fewest_square square);

/* To `count` squares of one row, from `first` rightwards. */
void fw_formula_row(const Formula *formula, fewest_square first, int64_t count, int64_t *moves);

#endif
