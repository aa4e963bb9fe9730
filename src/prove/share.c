#include "prove/share.h"

#include "os/threads.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/* Small subtrees balance the threads, but a wave needs room to widen. */
enum { NODES_IN_A_SUBTREE = 20000, LEAST_SUBTREES = 16, MOST_SUBTREES = 2000 };

enum { DEEPEST_SPLIT = 48 };

typedef struct {
    Node node;
    char moves[DEEPEST_SPLIT]; /* that lead to it */
} Subtree;

typedef struct {
    const Guide *guide;
    Subtree *subtrees; /* in alphabetical order */
    size_t count, depth;
    atomic_size_t next;
    atomic_size_t first_found; /* the count of subtrees, until one has a solution */
    _Atomic uint64_t nodes;    /* that the watch has not had yet */
    atomic_bool watching, stopped, out_of_memory;
    Watch *watch;
    Mutex lock; /* for `moves` */
    char *moves;
    size_t length;
} Search;

typedef struct {
    Watch watch;
    Search *search;
    size_t subtree;
    uint64_t reported;
} Worker;

/* Replaces each subtree by its children. False if out of memory. */
static bool split(Search *search)
{
    Subtree *children = malloc(MOVE_COUNT * search->count * sizeof *children), *child = children;
    if (!children)
        return false;
    for (size_t i = 0; i < search->count; i++)
        for (int move = 0; move < MOVE_COUNT; move++) {
            *child = search->subtrees[i];
            child->moves[search->depth] = MOVE_LETTERS[move];
            child += fw_move_node(search->guide, &child->node, (Move)move);
        }
    search->nodes += (uint64_t)(child - children);
    free(search->subtrees);
    search->subtrees = children;
    search->count = (size_t)(child - children);
    search->depth++;
    return true;
}

/* A solution ends only the subtrees after its own: an earlier one may hold a solution that comes first. */
static bool go_on(Watch *watch)
{
    Worker *worker = (Worker *)watch;
    Search *search = worker->search;
    search->nodes += watch->nodes - worker->reported;
    worker->reported = watch->nodes;
    if (!atomic_exchange(&search->watching, true)) {
        size_t begun = search->next, count = search->count;
        search->watch->fraction = (double)((begun < count ? begun : count) - 1) / (double)count;
        if (!search->stopped && !fw_watch(search->watch, atomic_exchange(&search->nodes, 0)))
            search->stopped = true;
        search->watching = false;
    }
    return !search->stopped && worker->subtree < search->first_found;
}

static void work(void *context, int number)
{
    (void)number;
    Search *search = context;
    Worker worker = {.watch = {.go_on = go_on, .next_look = WATCH_INTERVAL}, .search = search};
    Stack stack = {0};
    char *moves = malloc(search->length + 1);
    Outcome outcome = moves ? SEARCH_EXHAUSTED : SEARCH_NO_MEMORY;
    while (outcome == SEARCH_EXHAUSTED && (worker.subtree = search->next++) < search->first_found)
        outcome = fw_first_solution(search->guide, &stack, &search->subtrees[worker.subtree].node,
                                    &worker.watch, moves);
    fw_lock(&search->lock);
    if (outcome == SEARCH_FOUND && worker.subtree < search->first_found) {
        search->first_found = worker.subtree;
        memcpy(search->moves, search->subtrees[worker.subtree].moves, search->depth);
        memcpy(search->moves + search->depth, moves, search->length - search->depth + 1);
    }
    fw_unlock(&search->lock);
    if (outcome == SEARCH_NO_MEMORY)
        search->stopped = search->out_of_memory = true;
    search->nodes += worker.watch.nodes - worker.reported;
    free(moves);
    fw_stack_free(&stack);
}

Outcome fw_share_search(const Guide *guide, const Node *root, uint64_t nodes, int threads, Watch *watch,
                        char *moves)
{
    Search search = {.guide = guide, .watch = watch, .moves = moves, .length = (size_t)fw_budget(root)};
    uint64_t wanted = nodes / NODES_IN_A_SUBTREE, least = (uint64_t)LEAST_SUBTREES * (uint64_t)threads;
    wanted = wanted < MOST_SUBTREES ? wanted : MOST_SUBTREES;
    if (!(search.subtrees = malloc(sizeof *search.subtrees)))
        return SEARCH_NO_MEMORY;
    search.subtrees[search.count++] = (Subtree){.node = *root};
    Outcome outcome = SEARCH_EXHAUSTED;
    while (outcome == SEARCH_EXHAUSTED && search.count && (search.count < wanted || search.count < least) &&
           search.depth < DEEPEST_SPLIT && search.depth < search.length)
        outcome = split(&search) ? outcome : SEARCH_NO_MEMORY;
    if (outcome == SEARCH_EXHAUSTED) {
        search.first_found = search.count;
        fw_mutex_init(&search.lock);
        fw_parallel(threads, work, &search);
        fw_mutex_destroy(&search.lock);
        watch->nodes += search.nodes;
        watch->fraction = -1;
        if (search.stopped)
            outcome = search.out_of_memory ? SEARCH_NO_MEMORY : SEARCH_STOPPED;
        else if (search.first_found < search.count)
            outcome = SEARCH_FOUND;
    }
    free(search.subtrees);
    return outcome;
}
