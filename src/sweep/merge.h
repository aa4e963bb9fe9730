/* The sweep's inner loop: moving blocks, and merging them into one. */
#ifndef FEWEST_SWEEP_MERGE_H
#define FEWEST_SWEEP_MERGE_H

#include "sweep/sweep.h"

/* Swapping two neighbouring slots changes one digit of the rank by one, so in a word it exchanges some
 * bits 12 apart, some 3 apart and some 1 apart. Each mask has the lower bit of such pairs. */
typedef struct {
    uint64_t by12, by3, by1;
} SlotSwap;

/* The words of a block whose bits all move alike. */
typedef struct {
    int words, swap_count;
    SlotSwap swaps[WORD_TILES - 1];
} WordClass;

struct BlockMove {
    int class_count;
    WordClass classes[WORD_TILES * WORD_TILES];
    bool in_place; /* there is one class, and every word keeps its place */
    struct {
        uint16_t source, target;
    } words[]; /* class by class */
};

typedef struct {
    const uint64_t *words;
    const BlockMove *move; /* may be NULL */
} MergeSource;

typedef struct {
    uint64_t *block, *marks; /* `marks` may be NULL */
    int source_count;        /* at least 1 */
    MergeSource sources[MAX_SWEEP_EDGES];
} Merge;

/* ORs the moved sources into the block, and the bits that are new there into the marks. Returns how
 * many are new. */
int fw_merge(CpuLevel level, const Merge *merge, int words);

#endif
