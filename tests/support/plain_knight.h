/* A leaping piece, searched with a queue, to check the library against. It shares no code with it. */
#ifndef FEWEST_TESTS_PLAIN_KNIGHT_H
#define FEWEST_TESTS_PLAIN_KNIGHT_H

#include "fewest.h"

typedef struct {
    fewest_knight_board board;
    int a, b;
    bool horse;
} PlainKnight;

/* Counts of routes are kept modulo this prime. */
#define PLAIN_MODULUS UINT64_C(1000000000000000003)

/* Fills rows * cols distances, and as many counts of shortest routes unless `routes` is NULL. */
void plain_knight_search(const PlainKnight *knight, int64_t *distances, uint64_t *routes);

/* Whether the piece may go from one square to the other in one move. */
bool plain_knight_can_move(const PlainKnight *knight, fewest_square from, fewest_square to);

#endif
