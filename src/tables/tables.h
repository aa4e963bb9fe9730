/* Additive, blank-aware pattern databases, at one bit for each position.
 *
 * A pattern's distance is the fewest moves of its own tiles that bring them home. The patterns share no
 * tile, so their distances add up to a lower bound. Every move of a tile changes its pattern's distance
 * by exactly one, so a search that knows the distance before the move needs only the second-lowest bit
 * of the one after it.
 *
 * What is stored is that bit of the depth: the distance, plus the colour of the pattern's home layout.
 * The lowest bit of the depth is then the colour of the layout itself.
 *
 * A pattern's bits form a row for each order of its tiles, with a column for each block. A sideways move
 * keeps the order, so it mostly stays in the line of the processor's cache that the last look-up fetched. */
#ifndef FEWEST_TABLES_TABLES_H
#define FEWEST_TABLES_TABLES_H

#include "fewest.h"
#include "tables/layouts.h"
#include "tables/order.h"
#include "tables/partition.h"

enum { LINE_WORDS = 16, LINE_BITS = 32 * LINE_WORDS };

/* The patterns of one size. */
typedef struct {
    Layouts layouts;
    int first_pattern, patterns;
    uint32_t rows, row_bits; /* in each; a row is filled up to whole lines */
} Group;

typedef struct {
    Partition partition;
    int group_count;
    Group groups[MAX_PATTERNS];
    const Group *group_of[MAX_PATTERNS];
    uint32_t first_bit[MAX_PATTERNS];
    uint64_t index_bytes, body_bytes;
    uint64_t *index; /* the groups' entries, and then their parts */
    uint32_t *body;
} Tables;

/* Works out the indexes and the size, but takes no memory for the body. NULL if out of memory. */
Tables *fw_tables_plan(const Partition *partition);

/* Takes zeroed memory for the body, in place of any that it had. False if there is none. */
bool fw_tables_allocate(Tables *tables);
void fw_tables_free(Tables *tables);

/* The memory that they take with their body. */
uint64_t fw_tables_bytes(const Tables *tables);

/* One pattern's part of a board. */
typedef struct {
    uint32_t cells; /* the layout; and from DEPTH_SHIFT up, the lowest two bits of the depth */
    Order order;
} Cursor;

enum { DEPTH_SHIFT = 30, LAYOUT_MASK = (1 << DEPTH_SHIFT) - 1 };

/* Sets a cursor, and finds the distance itself, by walking down to the goal. `home` gives the tile in each
 * cell of the shape, as in a Puzzle. */
int fw_pattern_distance(const Tables *tables, int pattern, const uint8_t *home, int blank, Cursor *cursor);

/* Moves one of a pattern's tiles, and returns whether that raised its distance. */
bool fw_slide(const Tables *tables, int pattern, Cursor *cursor, Slide slide);

#endif
