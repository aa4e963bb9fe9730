/* Estimates of the moves that remain. Each is admissible: it never exceeds the true number. Each is also
 * consistent: one move changes it by at most 1. None counts the blank as a tile. */
#ifndef FEWEST_TEXTBOOK_HEURISTIC_H
#define FEWEST_TEXTBOOK_HEURISTIC_H

#include "textbook/pattern.h"

typedef struct {
    uint8_t row, column;
} Home;

typedef struct {
    fewest_heuristic kind;
    fewest_board goal;
    Home *home; /* for each tile, where the goal has it */
    PatternDatabase patterns;
} Heuristic;

/* The goal's tiles must outlast it. False if there is no room; free it either way. */
bool fw_heuristic_init(Heuristic *heuristic, fewest_heuristic kind, const fewest_board *goal, Budget *budget);
void fw_heuristic_free(Heuristic *heuristic);

/* For a board that can reach the goal. With FEWEST_HEURISTIC_NONE it is 0. */
int fw_heuristic_estimate(const Heuristic *heuristic, const uint16_t *tiles);

#endif
