/* Compiling a BlockMove. */
#include "sweep/merge.h"

#include <stdlib.h>

static SlotSwap swap_with_next(int slot)
{
    SlotSwap swap = {0};
    for (int bit = 0; bit < WORD_BITS; bit++) {
        uint8_t order[WORD_TILES];
        fw_unrank_order(order, WORD_TILES, WORD_TILES - 2, (uint32_t)bit);
        fw_move_slot(order, slot, slot + 1);
        int distance = fw_word_bit(order) - bit;
        swap.by12 |= (uint64_t)(distance == 12) << bit;
        swap.by3 |= (uint64_t)(distance == 3) << bit;
        swap.by1 |= (uint64_t)(distance == 1) << bit;
    }
    return swap;
}

static int class_of(WordMove move)
{
    return move.from == move.to ? 0 : move.from * WORD_TILES + move.to;
}

static bool is_identity(const uint16_t *places, int words)
{
    for (int word = 0; word < words; word++)
        if (places[word] != word)
            return false;
    return true;
}

BlockMove *fw_block_move_new(const WordMove *moves, int words)
{
    BlockMove *move = calloc(1, sizeof *move + 2 * (size_t)words * sizeof move->places[0]);
    if (!move)
        return NULL;
    int sizes[WORD_TILES * WORD_TILES] = {0}, next_place[WORD_TILES * WORD_TILES];
    for (int word = 0; word < words; word++)
        sizes[class_of(moves[word])]++;
    for (int kind = 0, placed = 0; kind < WORD_TILES * WORD_TILES; placed += sizes[kind++]) {
        next_place[kind] = placed;
        if (!sizes[kind])
            continue;
        WordClass *class = &move->classes[move->class_count++];
        class->words = sizes[kind];
        for (int slot = kind / WORD_TILES, to = kind % WORD_TILES; slot != to;)
            class->swaps[class->swap_count++] = swap_with_next(slot < to ? slot++ : --slot);
    }
    uint16_t *line_up = move->places, *put_back = move->places + words;
    for (int word = 0; word < words; word++) {
        put_back[word] = (uint16_t)next_place[class_of(moves[word])]++;
        line_up[put_back[word]] = moves[word].word;
    }
    bool only_swaps = move->class_count == 1 && !sizes[0] && is_identity(line_up, words);
    move->line_up = only_swaps ? NULL : line_up;
    move->put_back = is_identity(put_back, words) ? NULL : put_back;
    return move;
}

void fw_block_move_free(BlockMove *move)
{
    free(move);
}
