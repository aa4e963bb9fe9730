/* Sharing the tiles out among patterns. Each shape has a few tiers of tables, from those that are built
 * in milliseconds to those that are worth storing. */
#ifndef FEWEST_TABLES_PARTITION_H
#define FEWEST_TABLES_PARTITION_H

#include "tables/shape.h"

enum { MAX_PATTERNS = 5, MAX_TIERS = 3, PARTITION_NAME_BYTES = 2 * MAX_PATTERNS };

typedef struct {
    Shape shape;
    int count;
    uint32_t homes[MAX_PATTERNS]; /* each pattern's cells in the goal, the largest pattern first */
} Partition;

/* How many tiers a shape has; at least one. */
int fw_count_tiers(Shape shape);

/* The partition of a tier, from 0 for the smallest. */
Partition fw_partition_of(Shape shape, int tier);

/* The sizes of the patterns, as "8-7". */
void fw_partition_name(const Partition *partition, char name[PARTITION_NAME_BYTES]);

/* Rough figures for choosing among tiers, which cost next to nothing to work out. Times are counted in
 * nodes of the search, so that the choice is the same on every machine. */
typedef struct {
    int largest; /* the tiles in its largest pattern */
    double build, load;
    uint64_t least_bytes;
    bool stored; /* whether it is worth a file */
} TierCost;

TierCost fw_tier_cost(Shape shape, int tier);

#endif
