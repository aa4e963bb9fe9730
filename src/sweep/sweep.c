#include "sweep/sweep.h"

#include "os/memory.h"
#include "os/threads.h"
#include "sweep/merge.h"

#include <stdatomic.h>

uint64_t fw_sweep_bytes(uint64_t blocks, int words)
{
    return blocks * ((uint64_t)words * sizeof(uint64_t) + sizeof(uint16_t) + sizeof(uint8_t));
}

bool fw_sweep_init(Sweep *sweep, uint64_t blocks, int words)
{
    *sweep = (Sweep){.words = words, .blocks = blocks, .level = fw_cpu_level()};
    sweep->seen = fw_large_alloc(fw_sweep_bytes(blocks, words));
    if (!sweep->seen)
        return false;
    sweep->counts = (uint16_t *)(sweep->seen + blocks * (uint64_t)words);
    sweep->stamps = (uint8_t *)(sweep->counts + blocks);
    return true;
}

void fw_sweep_free(Sweep *sweep)
{
    fw_large_free(sweep->seen, fw_sweep_bytes(sweep->blocks, sweep->words));
    *sweep = (Sweep){0};
}

void fw_sweep_seed(Sweep *sweep, uint64_t block, int word, int bit)
{
    uint64_t *seen = &sweep->seen[block * (uint64_t)sweep->words + (uint64_t)word];
    sweep->counts[block] += !(*seen >> bit & 1);
    *seen |= (uint64_t)1 << bit;
    sweep->stamps[block] = 1;
}

typedef struct {
    Sweep *sweep;
    const SweepPass *pass;
    _Atomic uint64_t next_part, found;
    atomic_bool cancelled;
} Shared;

struct SweepWorker {
    Sweep *sweep;
    uint64_t *marks;
    uint64_t found;
};

void fw_sweep_pull(SweepWorker *worker, uint64_t block, const SweepEdge *edges, int count)
{
    Sweep *sweep = worker->sweep;
    if (fw_sweep_is_full(sweep, block))
        return;
    uint64_t words = (uint64_t)sweep->words;
    Merge merge;
    merge.source_count = 0;
    for (int i = 0; i < count; i++) {
        merge.sources[merge.source_count] =
            (MergeSource){sweep->seen + edges[i].block * words, edges[i].move};
        merge.source_count += fw_sweep_is_fresh(sweep, edges[i].block);
    }
    if (!merge.source_count)
        return;
    merge.block = sweep->seen + block * words;
    merge.marks = worker->marks ? worker->marks + block * words : NULL;
    int found = fw_merge(sweep->level, &merge, sweep->words);
    if (found) {
        sweep->counts[block] += found;
        sweep->stamps[block] = (uint8_t)(sweep->depth + 1);
        worker->found += (uint64_t)found;
    }
}

static void work(void *context, int number)
{
    Shared *shared = context;
    const SweepPass *pass = shared->pass;
    SweepWorker worker = {.sweep = shared->sweep, .marks = pass->marks};
    for (uint64_t part; !shared->cancelled && (part = shared->next_part++) < pass->parts;) {
        pass->visit(pass->context, &worker, part);
        uint64_t found = atomic_fetch_add(&shared->found, worker.found) + worker.found;
        worker.found = 0;
        if (number == 0 && pass->go_on && !pass->go_on(pass->context, part + 1, found))
            shared->cancelled = true;
    }
}

bool fw_sweep_pass(Sweep *sweep, const SweepPass *pass, uint64_t *found)
{
    Shared shared = {.sweep = sweep, .pass = pass};
    fw_parallel((uint64_t)pass->threads < pass->parts ? pass->threads : (int)pass->parts, work, &shared);
    *found += shared.found;
    return !shared.cancelled;
}
