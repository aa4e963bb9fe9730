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

BlockMove *fw_block_move_new(const WordMove *moves, int words)
{
    BlockMove *move = calloc(1, sizeof *move + (size_t)words * sizeof move->words[0]);
    if (!move)
        return NULL;
    move->in_place = true;
    for (int kind = 0, placed = 0; placed < words; kind++) {
        WordClass *class = &move->classes[move->class_count];
        for (int word = 0; word < words; word++) {
            if (class_of(moves[word]) != kind)
                continue;
            move->words[placed].source = moves[word].word;
            move->words[placed++].target = (uint16_t)word;
            move->in_place &= moves[word].word == word && move->class_count == 0;
            class->words++;
        }
        if (!class->words)
            continue;
        move->class_count++;
        for (int slot = kind / WORD_TILES, to = kind % WORD_TILES; slot != to;)
            class->swaps[class->swap_count++] = swap_with_next(slot < to ? slot++ : --slot);
    }
    return move;
}

void fw_block_move_free(BlockMove *move)
{
    free(move);
}
