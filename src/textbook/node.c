#include "textbook/node.h"

enum { BLOCK_BYTES = 8192 };

typedef struct Block {
    struct Block *older;
    _Alignas(Node) unsigned char nodes[];
} Block;

NodePool fw_pool_new(int cells)
{
    size_t bytes = sizeof(Node) + (size_t)cells * sizeof(uint16_t), unit = _Alignof(Node);
    return (NodePool){.node_bytes = (bytes + unit - 1) / unit * unit};
}

void fw_pool_free(NodePool *pool)
{
    while (pool->newest) {
        Block *block = pool->newest;
        pool->newest = block->older;
        free(block);
    }
}

Node *fw_pool_take(NodePool *pool, Budget *budget)
{
    if (!pool->unused) {
        size_t count = BLOCK_BYTES / pool->node_bytes + 1;
        Block *block = fw_budget_alloc(budget, 1, sizeof *block + count * pool->node_bytes);
        if (!block)
            return NULL;
        block->older = pool->newest;
        pool->newest = block;
        pool->unused = count;
    }
    return (Node *)(pool->newest->nodes + --pool->unused * pool->node_bytes);
}
