/* Orders of tiles, and the word that holds a set of them.
 *
 * A position is a layout (which cells hold tiles) and an order (the tiles, read along the cells).
 * A move takes the tile in one slot of the order to another slot.
 *
 * The orders of five tiles index the bits of a word. Tiles 3 and 4 are not told apart, so the 120
 * orders fold to 60 bits, and the parity of the order is kept, or implied, elsewhere. A move over an
 * odd number of word tiles flips that parity. */
#ifndef FEWEST_SWEEP_ORDERS_H
#define FEWEST_SWEEP_ORDERS_H

#include <stdint.h>

enum { WORD_TILES = 5, WORD_BITS = 60 };

/* Takes the tile out of slot `from`, and puts it back so that it is in slot `to`. */
void fw_move_slot(uint8_t *order, int from, int to);

/* The rank of an order of `count` tiles, by the places of the tiles 0 to digits - 1 alone: it is below
 * count! / (count - digits)!. Digit t, from the most significant, is the place of tile t among the
 * tiles that are not smaller. So 0, 1, 2, ... has rank 0. */
uint32_t fw_rank_order(const uint8_t *order, int count, int digits);

/* The inverse. The tiles past the digits all get the label `digits`. */
void fw_unrank_order(uint8_t *order, int count, int digits, uint32_t rank);

/* 1 if the order has an odd number of inversions, else 0. */
int fw_order_parity(const uint8_t *order, int count);

/* The bit of a word that stands for an order of the tiles 0 to 4. */
static inline int fw_word_bit(const uint8_t order[WORD_TILES])
{
    return (int)fw_rank_order(order, WORD_TILES, WORD_TILES - 2);
}

#endif
