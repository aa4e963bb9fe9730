/* Numbering the orders of a pattern's tiles, so that a move changes the number in two small look-ups.
 *
 * The tiles 0 to 4 are the word tiles of sweep/orders.h, and the others, up to three, are extra.
 *
 *     outer = the rank of the places of the extra tiles among all
 *     inner = 64 * the parity of the word tiles' order + its bit
 *
 * An order's rank, 128 * outer + inner, is its bit in the block. A pattern of under five tiles is filled up
 * with tiles that stay in the last slots. */
#ifndef FEWEST_TABLES_RANKS_H
#define FEWEST_TABLES_RANKS_H

#include "sweep/orders.h"

enum {
    MAX_PATTERN_TILES = 8,
    SLOT_MOVES =
        MAX_PATTERN_TILES * MAX_PATTERN_TILES, /* 8 * the slot that a tile leaves + the one it takes */
    INNER_RANKS = 128,
    INNER_STEPS = WORD_TILES * WORD_TILES * INNER_RANKS
};

/* The number of outer ranks for this many tiles. */
unsigned fw_count_outers(int tiles);

/* Ranks an order of the tiles 0 to count - 1. */
uint32_t fw_rank_of(const uint8_t *order, int count);

/* Fills in SLOT_MOVES steps for each outer rank, but only for moves over fewer than `reach` tiles. A step's
 * low 16 bits are 128 * the new outer rank. Its high ones are 128 * (5 * from + to), for the same move
 * among the word tiles alone. */
void fw_fill_outer_steps(uint32_t *steps, int tiles, int reach);

/* Fills in the new inner rank, at an outer step's high bits + the old one. */
void fw_fill_inner_steps(uint8_t steps[INNER_STEPS]);

#endif
