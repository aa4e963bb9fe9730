#include "prove/node.h"

#include <stdlib.h>
#include <string.h>

Node fw_root_node(const Guide *guide, const Puzzle *puzzle)
{
    const Partition *partition = &guide->tables->partition;
    const uint8_t *first_image = guide->views.cell[0];
    Node node = {.path = 1, .arc = guide->automaton->starts[first_image[puzzle->blank]]};
    int estimates[MAX_VIEWS] = {0};
    for (int view = 0; view < guide->views.count; view++) {
        const uint8_t *image = guide->views.cell[view];
        uint8_t home[MAX_TABLE_CELLS];
        for (int cell = 0; cell < puzzle->cells; cell++) {
            home[image[cell]] = image[puzzle->home[cell]];
            for (int pattern = 0; pattern < partition->count; pattern++)
                if (partition->homes[pattern] >> home[image[cell]] & 1)
                    node.owners[first_image[cell]] |= (uint8_t)(pattern << OWNER_BITS * view);
        }
        for (int pattern = 0; pattern < partition->count; pattern++)
            estimates[view] += fw_pattern_distance(guide->tables, pattern, home, image[puzzle->blank],
                                                   &node.cursors[pattern][view]);
    }
    int budget = estimates[0] > estimates[1] ? estimates[0] : estimates[1];
    node.allowance = (uint32_t)budget << BUDGET_SHIFT;
    for (int view = 0; view < guide->views.count; view++)
        node.allowance |= (uint32_t)(budget - estimates[view]) / 2 << RISE_BITS * view;
    return node;
}

void fw_raise_budget(Node *node, int moves)
{
    node->allowance += (uint32_t)moves / 2 * (2 << BUDGET_SHIFT | 1 << RISE_BITS | 1);
}

bool fw_move_node(const Guide *guide, Node *node, Move move)
{
    const Automaton *automaton = guide->automaton;
    const Arc *arcs = automaton->states[automaton->starts[fw_arc_cell(node->arc, 0)] >> ARC_STATE_SHIFT].arcs;
    const Arc *arc = arcs, *end = arcs + fw_arc_count(arcs[0]);
    while (arc < end && fw_arc_move(*arc) != move)
        arc++;
    if (arc == end || !fw_budget(node))
        return false;
    uint8_t owners = node->owners[fw_arc_cell(node->arc, 0)] = node->owners[fw_arc_cell(*arc, 0)];
    for (int view = 0; view < guide->views.count; view++) {
        int pattern = owners >> OWNER_BITS * view & 15;
        Slide slide = {(uint8_t)fw_arc_cell(*arc, view), (uint8_t)fw_arc_cell(node->arc, view)};
        if (!fw_slide(guide->tables, pattern, &node->cursors[pattern][view], slide))
            continue;
        if (!(uint8_t)(node->allowance >> RISE_BITS * view))
            return false;
        node->allowance -= 1U << RISE_BITS * view;
    }
    node->allowance -= 1U << BUDGET_SHIFT;
    node->arc = automaton->starts[fw_arc_cell(*arc, 0)];
    node->path = 1;
    return true;
}

void fw_stack_free(NodeStack *stack)
{
    free(stack->nodes);
    *stack = (NodeStack){0};
}

bool fw_stack_reserve(NodeStack *stack, size_t more)
{
    if (stack->count + more <= stack->capacity)
        return true;
    size_t capacity = 2 * (stack->count + more);
    Node *nodes = aligned_alloc(_Alignof(Node), capacity * sizeof *nodes);
    if (!nodes)
        return false;
    if (stack->count)
        memcpy(nodes, stack->nodes, stack->count * sizeof *nodes);
    free(stack->nodes);
    *stack = (NodeStack){nodes, stack->count, capacity};
    return true;
}

bool fw_stack_push(NodeStack *stack, const Node *node)
{
    if (!fw_stack_reserve(stack, 1))
        return false;
    stack->nodes[stack->count++] = *node;
    return true;
}
