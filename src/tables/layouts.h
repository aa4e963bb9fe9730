/* Where a pattern's tiles and the blank can be, whatever the order of the tiles.
 *
 * A layout is the set of cells that hold the tiles. They may wall the other cells into regions, within
 * which the blank moves at no cost to the pattern. A block is a layout and the blank's region:
 *
 *     0 # 1 1        Layouts are numbered in the order of their bit masks, regions in the order of
 *     # 1 1 #        their first cells, and blocks by layout and then by region.
 *     1 1 # 2
 *     1 # 2 2 */
#ifndef FEWEST_TABLES_LAYOUTS_H
#define FEWEST_TABLES_LAYOUTS_H

#include "os/cpu.h"

#include <stdint.h>

/* In a layout's entry, four bits for each of 25 cells give its region, and the last 28 its first block. */
enum { LAYOUT_WORDS = 4 };

typedef struct {
    int width, height, tiles;
    uint32_t count, blocks;
    uint32_t board, first_column, dark; /* sets of cells */
    /* Where an entry starts in the index is the sum of a part for the cells below `split` and a part for the
     * rest. */
    int split;
    uint32_t *index, *low_parts, *high_parts;
} Layouts;

/* The number of ways to choose `chosen` of `cells`. */
uint32_t fw_binomial(int cells, int chosen);

/* The words of memory that they need. */
uint32_t fw_layouts_words(int cells, int tiles);

/* Fills in that many zeroed words of `index`, from word `start` on. */
void fw_layouts_init(Layouts *layouts, int width, int height, int tiles, uint32_t *index, uint32_t start);

/* The first layout is the lowest cells; this gives the one after `cells`. */
static inline uint32_t fw_next_layout(uint32_t cells)
{
    uint32_t carried = cells + (cells & -cells);
    return carried | (cells ^ carried) >> 2 >> __builtin_ctz(cells);
}

FW_INLINE uint32_t fw_cells_below(uint32_t cells, int cell)
{
    return cells & ((1U << cell) - 1);
}

/* The place in the order of the tile that is in `cell`. */
FW_INLINE unsigned fw_slot_of(uint32_t cells, int cell)
{
    return (unsigned)__builtin_popcount(fw_cells_below(cells, cell));
}

/* 0 or 1; every move of a tile changes it. */
int fw_layout_colour(const Layouts *layouts, uint32_t cells);

FW_INLINE uint32_t fw_block_of(const Layouts *layouts, uint32_t cells, unsigned blank)
{
    const uint32_t *nibbles = layouts->index + layouts->low_parts[fw_cells_below(cells, layouts->split)] +
                              layouts->high_parts[cells >> layouts->split];
    return (nibbles[3] >> 4) + (nibbles[blank / 8] >> blank % 8 * 4 & 15);
}

/* A tile's move from its cell into a hole, which leaves the blank in that cell. */
typedef struct {
    uint8_t cell, hole;
} Slide;

enum { MAX_SLIDES = 32 };

/* The cells that the blank can reach without moving any of `cells`. */
uint32_t fw_region_of(const Layouts *layouts, uint32_t cells, int blank);

/* Lists the moves of up to 8 tiles into a region, and returns how many there are. */
int fw_list_slides(const Layouts *layouts, uint32_t cells, uint32_t region, Slide slides[MAX_SLIDES]);

#endif
