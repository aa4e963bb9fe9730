#include "prove/deepen.h"

#include "prove/share.h"

#include <stdlib.h>
#include <string.h>

/* An iteration takes about GROWTH times the nodes of the one before. One thread cuts up only a long one, for
 * the sake of its progress. */
enum { GROWTH = 6, WORTH_SHARING = 100000, WORTH_MEASURING = 20000000 };

void fw_searcher_free(Searcher *searcher)
{
    fw_conflicts_free(searcher->conflicts);
    fw_stack_free(&searcher->stack);
}

/* Every solution has the parity of an estimate. */
static int64_t first_bound(int64_t estimate, int64_t known)
{
    return estimate >= known ? estimate : known + (known - estimate) % 2;
}

static bool has_conflicts(Searcher *searcher, const Puzzle *puzzle)
{
    if (!searcher->conflicts)
        searcher->conflicts = fw_conflicts_new(puzzle->width, puzzle->height);
    return searcher->conflicts != NULL;
}

static Outcome deepen_on_conflicts(Searcher *searcher, Proof *proof)
{
    if (!has_conflicts(searcher, proof->puzzle))
        return SEARCH_NO_MEMORY;
    proof->lower_bound =
        first_bound(fw_conflicts_start(searcher->conflicts, proof->puzzle), proof->lower_bound);
    Outcome outcome;
    while ((outcome = fw_conflicts_search(searcher->conflicts, proof->lower_bound, &searcher->watch)) ==
           SEARCH_EXHAUSTED)
        proof->lower_bound += 2;
    if (outcome != SEARCH_FOUND)
        return outcome;
    if (!(proof->moves = malloc((size_t)proof->lower_bound + 1)))
        return SEARCH_NO_MEMORY;
    fw_conflicts_moves(searcher->conflicts, proof->moves);
    return SEARCH_FOUND;
}

static Outcome iterate(Searcher *searcher, const Node *root, uint64_t expected, char *moves)
{
    if (searcher->may_begin && !searcher->may_begin(searcher, expected))
        return SEARCH_STOPPED;
    searcher->iteration_end = searcher->watch.nodes + expected;
    if (expected >= (searcher->threads > 1 ? WORTH_SHARING : WORTH_MEASURING))
        return fw_share_search(searcher->guide, root, expected, searcher->threads, &searcher->watch, moves);
    return fw_first_solution(searcher->guide, &searcher->stack, root, &searcher->watch, moves);
}

static Outcome deepen_on_tables(Searcher *searcher, Proof *proof)
{
    Node root = fw_root_node(searcher->guide, proof->puzzle);
    proof->lower_bound = first_bound(fw_budget(&root), proof->lower_bound);
    uint64_t expected = 30; /* for an iteration at the estimate itself */
    for (; fw_budget(&root) < proof->lower_bound; fw_raise_budget(&root, 2))
        expected *= expected < UINT32_MAX ? GROWTH : 1;
    for (;; proof->lower_bound += 2, fw_raise_budget(&root, 2)) {
        char *moves = malloc((size_t)proof->lower_bound + 1);
        uint64_t before = searcher->watch.nodes;
        Outcome outcome = moves ? iterate(searcher, &root, expected, moves) : SEARCH_NO_MEMORY;
        if (outcome == SEARCH_FOUND)
            proof->moves = moves;
        else
            free(moves);
        if (outcome != SEARCH_EXHAUSTED)
            return outcome;
        expected = GROWTH * (searcher->watch.nodes - before);
    }
}

Outcome fw_deepen(Searcher *searcher, Proof *proof)
{
    searcher->iteration_end = 0;
    return searcher->guide ? deepen_on_tables(searcher, proof) : deepen_on_conflicts(searcher, proof);
}

/* The automaton allows only one of two equal paths, so it finds only a first solution for certain. The next
 * solution is the first one after the deepest turn away from this one that has any. `path` has the node
 * before each move, as far as `*known`. */
static Outcome next_solution(Searcher *searcher, Node *path, int *known, int length, char *moves)
{
    for (; *known + 1 < length; ++*known) {
        Node *next = &path[*known + 1];
        *next = path[*known];
        fw_move_node(searcher->guide, next, (Move)(strchr(MOVE_LETTERS, moves[*known]) - MOVE_LETTERS));
        fw_forget_path(searcher->guide, next);
    }
    for (int depth = length - 1; depth >= 0; depth--)
        for (int move = 0; move < MOVE_COUNT; move++) {
            Node turned = path[depth];
            if (MOVE_LETTERS[move] <= moves[depth] ||
                (depth && moves[depth - 1] == MOVE_LETTERS[fw_opposite((Move)move)]) ||
                !fw_move_node(searcher->guide, &turned, (Move)move))
                continue;
            fw_forget_path(searcher->guide, &turned);
            Outcome outcome = fw_first_solution(searcher->guide, &searcher->stack, &turned, &searcher->watch,
                                                moves + depth + 1);
            if (outcome == SEARCH_EXHAUSTED)
                continue;
            moves[depth] = MOVE_LETTERS[move];
            *known = depth;
            return outcome;
        }
    return SEARCH_EXHAUSTED;
}

static Outcome list_on_tables(Searcher *searcher, const Puzzle *puzzle, int length, char *moves,
                              bool (*each)(void *context, const char *moves), void *context)
{
    Node *path = malloc(((size_t)length + 1) * sizeof *path);
    if (!path)
        return SEARCH_NO_MEMORY;
    path[0] = fw_root_node(searcher->guide, puzzle);
    fw_raise_budget(path, length - fw_budget(path));
    Outcome outcome = fw_first_solution(searcher->guide, &searcher->stack, path, &searcher->watch, moves);
    for (int known = 0; outcome == SEARCH_FOUND;)
        outcome =
            each(context, moves) ? next_solution(searcher, path, &known, length, moves) : SEARCH_STOPPED;
    free(path);
    return outcome;
}

Outcome fw_list_solutions(Searcher *searcher, const Puzzle *puzzle, int64_t length,
                          bool (*each)(void *context, const char *moves), void *context)
{
    char *moves = malloc((size_t)length + 1);
    Outcome outcome = SEARCH_NO_MEMORY;
    if (moves && searcher->guide) {
        outcome = list_on_tables(searcher, puzzle, (int)length, moves, each, context);
    } else if (moves && has_conflicts(searcher, puzzle)) {
        fw_conflicts_start(searcher->conflicts, puzzle);
        do {
            outcome = fw_conflicts_search(searcher->conflicts, length, &searcher->watch);
            if (outcome == SEARCH_FOUND)
                fw_conflicts_moves(searcher->conflicts, moves);
        } while (outcome == SEARCH_FOUND && each(context, moves));
    }
    free(moves);
    return outcome == SEARCH_FOUND ? SEARCH_STOPPED : outcome;
}
