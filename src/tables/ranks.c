#include "tables/ranks.h"

#include <stdlib.h>

unsigned fw_count_outers(int tiles)
{
    unsigned outers = 1;
    for (int places = tiles; places > WORD_TILES; places--)
        outers *= (unsigned)places;
    return outers;
}

static uint8_t inner_rank(const uint8_t order[WORD_TILES])
{
    return (uint8_t)(fw_order_parity(order, WORD_TILES) << 6 | fw_word_bit(order));
}

uint32_t fw_rank_of(const uint8_t *order, int count)
{
    uint8_t word[WORD_TILES] = {0, 1, 2, 3, 4}, extra_first[MAX_PATTERN_TILES];
    int extras = count > WORD_TILES ? count - WORD_TILES : 0;
    for (int slot = 0, words = 0; slot < count; slot++) {
        extra_first[slot] = (uint8_t)(order[slot] < WORD_TILES ? extras : order[slot] - WORD_TILES);
        if (order[slot] < WORD_TILES)
            word[words++] = order[slot];
    }
    return INNER_RANKS * fw_rank_order(extra_first, count, extras) + inner_rank(word);
}

/* A move is a run of swaps of neighbours, so only those are ranked. */
void fw_fill_inner_steps(uint8_t steps[INNER_STEPS])
{
    uint8_t swapped[WORD_TILES - 1][INNER_RANKS] = {{0}};
    for (uint32_t number = 0; number < 2 * WORD_BITS; number++) {
        uint8_t order[WORD_TILES];
        fw_unrank_order(order, WORD_TILES, WORD_TILES, number);
        uint8_t before = inner_rank(order);
        for (int slot = 0; slot + 1 < WORD_TILES; slot++) {
            fw_move_slot(order, slot, slot + 1);
            swapped[slot][before] = inner_rank(order);
            fw_move_slot(order, slot, slot + 1);
        }
    }
    for (int from = 0; from < WORD_TILES; from++)
        for (int inner = 0; inner < INNER_RANKS; inner++) {
            uint8_t *after = &steps[from * WORD_TILES * INNER_RANKS + inner];
            after[from * INNER_RANKS] = (uint8_t)inner;
            for (int to = from + 1; to < WORD_TILES; to++)
                after[to * INNER_RANKS] = swapped[to - 1][after[(to - 1) * INNER_RANKS]];
            for (int to = from - 1; to >= 0; to--)
                after[to * INNER_RANKS] = swapped[to][after[(to + 1) * INNER_RANKS]];
        }
}

static int word_tiles_before(const uint8_t *order, int slot, int extras)
{
    int count = 0;
    while (slot--)
        count += order[slot] == extras;
    return count;
}

static uint32_t outer_step(int tiles, unsigned outer, int from, int to)
{
    int extras = tiles - WORD_TILES;
    uint8_t order[MAX_PATTERN_TILES];
    fw_unrank_order(order, tiles, extras, outer);
    int word_from = word_tiles_before(order, from, extras);
    fw_move_slot(order, from, to);
    int inner_move = order[to] == extras ? word_from * WORD_TILES + word_tiles_before(order, to, extras) : 0;
    return INNER_RANKS * ((uint32_t)inner_move << 16 | fw_rank_order(order, tiles, extras));
}

void fw_fill_outer_steps(uint32_t *steps, int tiles, int reach)
{
    for (unsigned outer = 0; outer < fw_count_outers(tiles); outer++, steps += SLOT_MOVES)
        for (int from = 0; from < tiles; from++)
            for (int to = 0; to < tiles; to++)
                if (abs(from - to) < reach)
                    steps[from * MAX_PATTERN_TILES + to] =
                        outer_step(tiles > WORD_TILES ? tiles : WORD_TILES, outer, from, to);
}
