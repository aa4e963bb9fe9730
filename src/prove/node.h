/* The nodes of the search on tables. Each stands alone, so that they can be expanded in any order and by
 * any thread. */
#ifndef FEWEST_PROVE_NODE_H
#define FEWEST_PROVE_NODE_H

#include "prove/automaton.h"
#include "tables/tables.h"
#include "tiles/puzzle.h"

/* All that guides a search of puzzles with one size and goal. Threads may share it. */
typedef struct {
    const Tables *tables;
    const Automaton *automaton;
    Views views;
    CpuLevel level;
} Guide;

enum { PATH_MOVES = 31, RISE_BITS = 8, BUDGET_SHIFT = 16, OWNER_BITS = 4 };

typedef struct {
    _Alignas(64) Cursor cursors[MAX_PATTERNS][MAX_VIEWS];
    uint64_t path; /* a 1, then two bits for each of the first PATH_MOVES moves */
    Arc arc;       /* of the last move: it has the blank's cell and the automaton's state */
    /* From the lowest bits: for each view, how many more moves may raise its estimate; and the budget,
     * which is how many moves are left in all. */
    uint32_t allowance;
    uint8_t owners[MAX_TABLE_CELLS]; /* by a tile's cell in the first view, its pattern in each view */
} Node;

static inline int fw_budget(const Node *node)
{
    return (int)(node->allowance >> BUDGET_SHIFT);
}

/* The start of a search, with the least budget that the tables allow. */
Node fw_root_node(const Guide *guide, const Puzzle *puzzle);

/* Adds an even number of moves to the budget. */
void fw_raise_budget(Node *node, int moves);

/* Makes a move, and starts the path and the automaton afresh. False, with the node spoilt, if the move is
 * illegal or the budget is too small for it. */
bool fw_move_node(const Guide *guide, Node *node, Move move);

/* It starts as all zero. */
typedef struct {
    Node *nodes;
    size_t count, capacity;
} NodeStack;

void fw_stack_free(NodeStack *stack);

/* Both are false if out of memory. */
bool fw_stack_reserve(NodeStack *stack, size_t more);
bool fw_stack_push(NodeStack *stack, const Node *node);

#endif
