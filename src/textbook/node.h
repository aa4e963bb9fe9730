/* The nodes of a search tree, and the pool that they come from. */
#ifndef FEWEST_TEXTBOOK_NODE_H
#define FEWEST_TEXTBOOK_NODE_H

#include "textbook/budget.h"
#include "tiles/board.h"

typedef struct Node {
    uint64_t id;
    struct Node *parent; /* NULL for a root */
    struct Node *next;   /* breadth-first: the next in the queue; depth-first: room for one child */
    int g, h;            /* moves from the root, and the estimate of the moves that remain */
    Move move;           /* from the parent */
    uint16_t blank;      /* its cell */
    bool backward;       /* its root is the goal */
    bool expanded;
    uint16_t tiles[];
} Node;

/* Nodes never move, and are all freed together. */
typedef struct {
    struct Block *newest;
    size_t node_bytes, unused; /* `unused` nodes are left in the newest block */
} NodePool;

NodePool fw_pool_new(int cells);
void fw_pool_free(NodePool *pool);

/* A zeroed node; NULL if there is no room. */
Node *fw_pool_take(NodePool *pool, Budget *budget);

#endif
