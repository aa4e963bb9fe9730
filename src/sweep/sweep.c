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

/* A merge waits until the next is known, so that it can fetch that one's memory as it works. */
struct SweepWorker {
    Sweep *sweep;
    uint64_t *marks;
    uint64_t found;
    MergeFunction *run;
    Merge merges[2], *waiting, *next;
    uint64_t waiting_block;
};

static void run_waiting(SweepWorker *worker, const Merge *next)
{
    Sweep *sweep = worker->sweep;
    int found = worker->waiting->source_count ? worker->run(worker->waiting, next, sweep->words) : 0;
    if (found) {
        sweep->counts[worker->waiting_block] += found;
        sweep->stamps[worker->waiting_block] = (uint8_t)(sweep->depth + 1);
        worker->found += (uint64_t)found;
    }
    worker->waiting->source_count = 0;
}

/* The sources are in worker->next already. */
static inline void queue(SweepWorker *worker, uint64_t block, int source_count)
{
    uint64_t start = block * (uint64_t)worker->sweep->words;
    Merge *merge = worker->next;
    merge->source_count = source_count;
    merge->block = worker->sweep->seen + start;
    merge->marks = worker->marks ? worker->marks + start : NULL;
    run_waiting(worker, merge);
    worker->next = worker->waiting;
    worker->waiting = merge;
    worker->waiting_block = block;
}

void fw_sweep_pull(SweepWorker *worker, uint64_t block, const SweepEdge *edges, int count)
{
    const Sweep *sweep = worker->sweep;
    int fresh = 0;
    for (int i = 0; i < count; i++) {
        worker->next->sources[fresh] =
            (MergeSource){sweep->seen + edges[i].block * (uint64_t)sweep->words, edges[i].move};
        fresh += fw_sweep_is_fresh(sweep, edges[i].block);
    }
    if (fresh && !fw_sweep_is_full(sweep, block))
        queue(worker, block, fresh);
}

void fw_sweep_push(SweepWorker *worker, uint64_t block, const uint64_t *words, const BlockMove *move)
{
    worker->next->sources[0] = (MergeSource){words, move};
    if (!fw_sweep_is_full(worker->sweep, block))
        queue(worker, block, 1);
}

static void work(void *context, int number)
{
    Shared *shared = context;
    const SweepPass *pass = shared->pass;
    SweepWorker worker = {shared->sweep, pass->marks, .run = fw_merge_function(shared->sweep->level)};
    worker.waiting = &worker.merges[0];
    worker.next = &worker.merges[1];
    for (uint64_t part; !shared->cancelled && (part = shared->next_part++) < pass->parts;) {
        pass->visit(pass->context, &worker, part);
        run_waiting(&worker, worker.waiting);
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
