/* The tables that a prover holds, and when it gets better ones. Any number of threads may share a shelf. */
#ifndef FEWEST_PROVE_SHELF_H
#define FEWEST_PROVE_SHELF_H

#include "prove/node.h"
#include "tables/build.h"

typedef struct Shelf Shelf;

/* What a shelf keeps for the puzzles of one size and goal_blank. It lasts as long as the shelf. */
typedef struct Rack Rack;

enum { NO_TIER = -1 };

/* One tier, ready for searching. */
typedef struct {
    Guide guide;
    int tier;
    int users; /* its rack counts as one */
    uint64_t bytes;
} Kit;

/* `memory` and `cache` are as in fewest_solver_options. NULL if out of memory. */
Shelf *fw_shelf_new(uint64_t memory, const char *cache);
void fw_shelf_free(Shelf *shelf);

/* NULL if the puzzle is too large for tables, or there is no memory. */
Rack *fw_rack_for(Shelf *shelf, const Puzzle *puzzle);

/* The rack's best kit, which lasts until it is given back; NULL if it has none. Both accept NULL. */
Kit *fw_take_kit(Rack *rack);
void fw_give_back_kit(Rack *rack, Kit *kit);

typedef struct {
    int tier;        /* that the search is using */
    uint64_t nodes;  /* searched since the last report */
    double foreseen; /* nodes that this iteration and the rest of the batch are likely to take */
    double seconds;  /* that can be spent on tables now */
    int threads;
} Demand;

/* Takes note of the work, and returns a better tier if that is now worth getting; else NO_TIER. */
int fw_better_tier(Rack *rack, const Demand *demand);

/* Tries to get a tier. `progress` must stop it at the deadline, by fw_seconds. A tier that fails for want of
 * time or memory is not advised again on the same terms; the search can always go on without it. */
void fw_stock(Rack *rack, int tier, const TableWork *work, double deadline);

#endif
