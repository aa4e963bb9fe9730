/* Memory, counted against a search's limit. */
#ifndef FEWEST_TEXTBOOK_BUDGET_H
#define FEWEST_TEXTBOOK_BUDGET_H

#include <stdint.h>
#include <stdlib.h>

typedef struct {
    uint64_t left; /* bytes */
} Budget;

/* Zeroed; NULL if the budget or the machine has no room. */
static inline void *fw_budget_alloc(Budget *budget, size_t count, size_t size)
{
    uint64_t bytes = (uint64_t)count * size;
    void *memory = bytes <= budget->left ? calloc(count, size) : NULL;
    if (memory)
        budget->left -= bytes;
    return memory;
}

/* `count` and `size` are what was asked for. */
static inline void fw_budget_free(Budget *budget, void *memory, size_t count, size_t size)
{
    if (memory)
        budget->left += (uint64_t)count * size;
    free(memory);
}

#endif
