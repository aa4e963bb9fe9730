/* One long search, cut into subtrees that threads share. */
#ifndef FEWEST_PROVE_SHARE_H
#define FEWEST_PROVE_SHARE_H

#include "prove/wave.h"

/* As fw_first_solution, for a search that is expected to take `nodes`. The answer does not depend on the
 * threads. They take turns at the watch, and keep its fraction up to date. */
Outcome fw_share_search(const Guide *guide, const Node *root, uint64_t nodes, int threads, Watch *watch,
                        char *moves);

#endif
