/* Choosing which positions a beam keeps. */
#ifndef FEWEST_APPROXIMATE_CHOOSE_H
#define FEWEST_APPROXIMATE_CHOOSE_H

#include <stddef.h>
#include <stdint.h>

typedef struct {
    uint64_t hash;   /* 0 at the goal */
    int32_t score;   /* the estimate, less that of the best position of the generation before */
    uint32_t origin; /* its parent's place among the leaves, times 4, plus the move from there */
} Candidate;

typedef struct {
    uint32_t *marks; /* parts of recent hashes; a lost one only lets a position be tried again */
    size_t mask;
    uint32_t salt; /* changing it forgets them all */
} Seen;

typedef struct {
    size_t count, best; /* of the chosen; the place of the goal, or else of the lowest score */
    int32_t lowest;     /* taken off every score */
} Choice;

/* Drops the candidates seen before, and copies the `width` lowest of the rest, in their order, to
 * `chosen`, which has room for one more. If the goal is among them it is the only one chosen. */
Choice fw_choose(Seen *seen, Candidate *candidates, size_t count, Candidate *chosen, size_t width);

#endif
