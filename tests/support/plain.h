/* The oracle for sliding puzzles: a plain breadth-first search that shares no code with the library. */
#ifndef FEWEST_TESTS_PLAIN_H
#define FEWEST_TESTS_PLAIN_H

#include "base/random.h"
#include "fewest.h"

typedef struct Plain Plain;

/* Searches outwards from a goal of up to 16 cells, as far as `max_depth`; -1 for no limit. */
Plain *plain_search(const fewest_board *goal, int max_depth);
void plain_free(Plain *plain);

/* How many boards it reached, and each of them, the nearest first. Returns that board's distance. */
size_t plain_count(const Plain *plain);
int plain_board(const Plain *plain, size_t index, uint16_t *tiles);

/* -1 if it was not reached. */
int plain_distance(const Plain *plain, const uint16_t *tiles);

/* The alphabetically first shortest solution of a board that was reached. */
void plain_first_solution(const Plain *plain, const uint16_t *tiles, char *moves);

/* Makes one move; false, with nothing changed, if it is illegal. For any size. */
bool plain_move(int width, int height, uint16_t *tiles, char move);

/* Whether `moves` are all legal, and end on the goal. For any size. */
bool plain_solves(const fewest_board *board, const fewest_board *goal, const char *moves);

/* A uniform arrangement, solvable or not. */
void random_tiles(Random *random, int cells, uint16_t *tiles);

#endif
