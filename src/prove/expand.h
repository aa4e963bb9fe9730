/* One step of the search on tables, in a variant for each kind of processor. */
#ifndef FEWEST_PROVE_EXPAND_H
#define FEWEST_PROVE_EXPAND_H

#include "prove/node.h"

#ifndef MAXW
#define MAXW 64
#endif
enum { MAX_WAVE = MAXW, PATTERN_LANES = 8 };

/* Where each pattern's parts of the tables lie, in units of 32 bits. */
typedef struct {
    uint32_t outer_steps[PATTERN_LANES], high_parts[PATTERN_LANES]; /* in the index */
    uint32_t bits[PATTERN_LANES], block_size[PATTERN_LANES];
} Offsets;

/* Replaces the top `count` nodes, at most MAX_WAVE, by those of their children that the budget allows. The
 * stack must have room for them all. Returns how many moves it tried. */
typedef size_t Expand(const Guide *guide, const Offsets *offsets, NodeStack *stack, size_t count);

Expand fw_expand_portable, fw_expand_avx2, fw_expand_avx512;

#endif
