#include "textbook/seen.h"

#include "base/random.h"

#include <string.h>

/* The slot that holds these tiles, or else the empty one where they belong. */
static Node **find_slot(const Seen *seen, const uint16_t *tiles)
{
    uint64_t hash = 0;
    for (int cell = 0; cell < seen->cells; cell++)
        hash = hash * 65599 + tiles[cell];
    size_t bytes = (size_t)seen->cells * sizeof *tiles, mask = seen->capacity - 1;
    size_t slot = (size_t)fw_mix(hash) & mask;
    while (seen->slots[slot] && memcmp(seen->slots[slot]->tiles, tiles, bytes) != 0)
        slot = (slot + 1) & mask;
    return &seen->slots[slot];
}

static bool grow(Seen *seen, Budget *budget)
{
    Seen larger = *seen;
    larger.capacity = seen->capacity ? 2 * seen->capacity : 64;
    larger.slots = fw_budget_alloc(budget, larger.capacity, sizeof(Node *));
    if (!larger.slots)
        return false;
    for (size_t slot = 0; slot < seen->capacity; slot++)
        if (seen->slots[slot])
            *find_slot(&larger, seen->slots[slot]->tiles) = seen->slots[slot];
    fw_budget_free(budget, seen->slots, seen->capacity, sizeof(Node *));
    seen->slots = larger.slots;
    seen->capacity = larger.capacity;
    return true;
}

Node *fw_seen_find(const Seen *seen, const uint16_t *tiles)
{
    return seen->count ? *find_slot(seen, tiles) : NULL;
}

bool fw_seen_add(Seen *seen, Node *node, Budget *budget)
{
    /* At most half full, so that runs of full slots stay short. */
    if (seen->count >= seen->capacity / 2 && !grow(seen, budget))
        return false;
    *find_slot(seen, node->tiles) = node;
    seen->count++;
    return true;
}
