/* Additive, blank-aware pattern databases, at one bit for each position.
 *
 * A pattern's distance is the fewest moves of its own tiles that bring them home. The patterns share no
 * tile, so their distances add up to a lower bound. Every move of a tile changes its pattern's distance
 * by exactly one, so a search that knows the distance before the move needs only the second-lowest bit
 * of the one after it.
 *
 * What is stored is that bit of the depth: the distance, plus the colour of the pattern's home layout.
 * The lowest bit of the depth is then the colour of the layout itself. */
#ifndef FEWEST_TABLES_TABLES_H
#define FEWEST_TABLES_TABLES_H

#include "fewest.h"
#include "tables/layouts.h"
#include "tables/partition.h"
#include "tables/ranks.h"

/* Small patterns of one size lie side by side in each block, and are built in one sweep. */
typedef struct {
    Layouts layouts;
    uint32_t *outer_steps;
    unsigned outers;
    int first_pattern, patterns;
    unsigned words; /* in a block */
    uint64_t start; /* its first word among the tables' */
} Group;

typedef struct {
    Partition partition;
    int group_count;
    Group groups[MAX_PATTERNS];
    const Group *group_of[MAX_PATTERNS];
    uint64_t start_of[MAX_PATTERNS]; /* each pattern's first word in its first block */
    uint32_t index_words;
    uint32_t *index; /* the groups' layouts and outer steps, together so that 32 bits can address them */
    uint64_t words;
    uint64_t *bits;
    uint8_t inner_steps[INNER_STEPS + 3]; /* vector code reads four bytes for one */
} Tables;

/* Works out the indexes and the size, but takes no memory for the bits. NULL if out of memory. */
Tables *fw_tables_plan(const Partition *partition);

/* Takes zeroed memory for the bits, in place of any that it had. False if there is none. */
bool fw_tables_allocate(Tables *tables);
void fw_tables_free(Tables *tables);

/* The memory that they take with their bits. */
uint64_t fw_tables_bytes(const Tables *tables);

/* One pattern's part of a board. */
typedef struct {
    uint32_t cells;
    uint32_t rank; /* in the low 16 bits; the top two are the lowest two of the depth */
} Cursor;

enum { DEPTH_SHIFT = 30 };

/* `home` gives the tile in each cell of the shape, as in a Puzzle. The depth is not set. */
Cursor fw_cursor_at(const Tables *tables, int pattern, const uint8_t *home);

/* Sets the whole cursor, and finds the distance itself, by walking down to the goal. */
int fw_pattern_distance(const Tables *tables, int pattern, const uint8_t *home, int blank, Cursor *cursor);

/* Moves one of a pattern's tiles, and returns whether that raised its distance. */
bool fw_slide(const Tables *tables, int pattern, Cursor *cursor, Slide slide);

#endif
