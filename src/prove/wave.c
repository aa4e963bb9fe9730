#include "prove/wave.h"

#include "prove/expand.h"

#ifndef LEAST
#define LEAST 24
#define GROW 1024
#endif
/* A wide wave is quicker for each node, but does more work beyond the solution. So it widens as the search
 * goes on. */
enum { LEAST_WAVE = LEAST, NODES_TO_WIDEN = GROW };

static Offsets offsets_of(const Tables *tables)
{
    Offsets offsets = {0};
    for (int pattern = 0; pattern < tables->partition.count; pattern++) {
        const Group *group = tables->group_of[pattern];
        offsets.outer_steps[pattern] = (uint32_t)(group->outer_steps - tables->index);
        offsets.high_parts[pattern] = (uint32_t)(group->layouts.high_parts - tables->index);
        offsets.bits[pattern] = (uint32_t)(2 * tables->start_of[pattern]);
        offsets.block_size[pattern] = 2 * group->words;
    }
    return offsets;
}

Outcome fw_descend(const Guide *guide, NodeStack *stack, int budget, Watch *watch)
{
    Expand *expand = fw_expand_portable;
#if FW_X86
    if (guide->level != CPU_PORTABLE)
        expand = guide->level == CPU_AVX512 ? fw_expand_avx512 : fw_expand_avx2;
#endif
    const Offsets offsets = offsets_of(guide->tables);
    for (uint64_t start = watch->nodes; stack->count;) {
        if (fw_budget(&stack->nodes[stack->count - 1]) == budget)
            return SEARCH_FOUND;
        if (!fw_stack_reserve(stack, MAX_WAVE * MOVE_COUNT))
            return SEARCH_NO_MEMORY;
        uint64_t wave = LEAST_WAVE + (watch->nodes - start) / NODES_TO_WIDEN;
        wave = wave < MAX_WAVE ? wave : MAX_WAVE;
        if (!fw_watch(watch,
                      expand(guide, &offsets, stack, stack->count < wave ? stack->count : (size_t)wave)))
            return SEARCH_STOPPED;
    }
    return SEARCH_EXHAUSTED;
}

static int path_length(uint64_t path)
{
    return (63 - __builtin_clzll(path)) / 2;
}

/* A node keeps only the start of its path, so a long solution is found piece by piece. Each later search
 * is a small part of the one before. */
Outcome fw_first_solution(const Guide *guide, NodeStack *stack, const Node *start, Watch *watch, char *moves)
{
    Node node = *start;
    for (bool whole = false; !whole;) {
        stack->count = 0;
        Outcome outcome = fw_stack_push(stack, &node) ? fw_descend(guide, stack, 0, watch) : SEARCH_NO_MEMORY;
        if (outcome != SEARCH_FOUND)
            return outcome;
        uint64_t path = stack->nodes[stack->count - 1].path;
        int length = path_length(path), made = path_length(node.path);
        whole = length - made == fw_budget(&node);
        for (int i = 0; i < length; i++) {
            Move move = (Move)(path >> 2 * (length - 1 - i) & 3);
            *moves++ = MOVE_LETTERS[move];
            if (i >= made && !whole)
                fw_move_node(guide, &node, move);
        }
    }
    *moves = '\0';
    return SEARCH_FOUND;
}
