/* A board at an exact distance, by a random walk from the goal.
 *
 * Users keep seeds, so a walk may depend on true distances and on Manhattan distance, which are facts,
 * but on nothing that a better solver would change. */
#ifndef FEWEST_SHUFFLE_WALK_H
#define FEWEST_SHUFFLE_WALK_H

#include "base/random.h"
#include "fewest.h"

/* Up to this size a walk needs `options->solver`. Above it, Manhattan distance is the proof. */
enum { WALK_MAX_SOLVED_CELLS = 25 };

/* The distance must be within fewest_shuffle_limit, so that such boards are plentiful.
 * FEWEST_CANCELLED: by `options->progress`. */
fewest_status fw_walk(const fewest_board *goal, const fewest_shuffle_options *options, Random *random,
                      uint16_t *tiles, fewest_error *error);

#endif
