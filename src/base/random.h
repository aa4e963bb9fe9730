/* Seeded random numbers (SplitMix64). Users keep seeds, so the sequence must never change. */
#ifndef FEWEST_BASE_RANDOM_H
#define FEWEST_BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state; /* any seed */
} Random;

/* Scatters the bits of `x`, one to one. Good as a hash. */
static inline uint64_t fw_mix(uint64_t x)
{
    x = (x ^ x >> 30) * 0xbf58476d1ce4e5b9U;
    x = (x ^ x >> 27) * 0x94d049bb133111ebU;
    return x ^ x >> 31;
}

static inline uint64_t fw_random(Random *random)
{
    return fw_mix(random->state += 0x9e3779b97f4a7c15U);
}

/* Uniform in 0 to bound - 1. */
static inline uint64_t fw_random_below(Random *random, uint64_t bound)
{
    uint64_t biased = -bound % bound, value;
    do
        value = fw_random(random);
    while (value < biased);
    return value % bound;
}

#endif
