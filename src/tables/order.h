/* The order of a pattern's tiles along the cells, in a form that vector code can change and rank with no
 * look-up.
 *
 * The tiles are numbered in the order of their homes. Each hexadecimal digit, from the highest, names the
 * tile in one slot, so the goal is 0x01234567. A smaller pattern is filled up with tiles that stay in the
 * last slots. */
#ifndef FEWEST_TABLES_ORDER_H
#define FEWEST_TABLES_ORDER_H

#include <stdint.h>

typedef uint32_t Order;

enum { MAX_PATTERN_TILES = 8, LAST_SLOT = MAX_PATTERN_TILES - 1 };

static inline unsigned fw_tile_in_slot(Order order, unsigned slot)
{
    return order >> 4 * (LAST_SLOT - slot) & 15;
}

static inline Order fw_pack_order(const uint8_t *tiles, int count)
{
    Order order = 0;
    for (int slot = 0; slot < MAX_PATTERN_TILES; slot++)
        order = order << 4 | (Order)(slot < count ? tiles[slot] : slot);
    return order;
}

/* Takes the tile out of slot `from`, and puts it back so that it is in slot `to`. */
static inline Order fw_reorder(Order order, unsigned from, unsigned to)
{
    Order shifting = 0xffffffffU >> 4 * from ^ 0xffffffffU >> 4 * to, place = 0xf0000000U >> 4 * to;
    Order shifted = from < to ? (order << 4 & shifting) : (order & shifting) >> 4;
    return (order & ~(shifting | place | 0xf0000000U >> 4 * from)) | shifted |
           fw_tile_in_slot(order, from) << 4 * (LAST_SLOT - to);
}

/* The sum, over the slots s, of s! times the number of greater tiles in earlier slots. For n tiles it is
 * below n!. */
static inline uint32_t fw_order_rank(Order order)
{
    uint32_t counts = 0, rank = 0;
    for (int back = 1; back <= LAST_SLOT; back++)
        counts += ((order >> 4 * back) + (order ^ 0x77777777)) & 0x88888888;
    for (unsigned slot = LAST_SLOT; slot; slot--)
        rank = (rank + fw_tile_in_slot(counts >> 3, slot)) * slot;
    return rank;
}

#endif
