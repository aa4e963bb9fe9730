/* The inputs that a program is tried on. They depend on the problem, the count and the seed alone. */
#ifndef FEWEST_CLI_JUDGE_SUITE_H
#define FEWEST_CLI_JUDGE_SUITE_H

#include "judge/answer.h"

typedef struct {
    Case *cases;
    size_t count;
    const char *aim; /* what it tests */
    int64_t effort;  /* of its hardest case */
    size_t made;     /* how many were made before it */
} SuiteInput;

typedef struct {
    const Judge *judge;
    SuiteInput *inputs;
    size_t count, wanted;
    SuiteInput draft;
    unsigned short random[3];
} Suite;

/* Makes `wanted` inputs, and puts the easiest first. */
void suite_make(Suite *suite, const Judge *judge, size_t wanted, uint64_t seed);
void suite_free(Suite *suite);

/* For the makers of cases: */

/* A number from `least` to `most`. C leaves the order of arguments and initialisers open, so never draw
 * twice in one expression. */
int suite_random(Suite *suite, int least, int most);

/* Adds a case to the input that is being drafted. */
void suite_add(Suite *suite, Case one);

/* Ends that input. It is dropped if it is empty, is there already, or is more than was wanted; or if the
 * problem has one case to a file and this has more. */
void suite_end_input(Suite *suite, const char *aim);

/* Both of those. */
void suite_add_alone(Suite *suite, Case one, const char *aim);

/* For each puzzle: all the inputs that aim at a mistake, the most telling first; one random case. */
void add_tile_traps(Suite *suite);
Case random_tile_case(Suite *suite, bool quick);
void add_knight_traps(Suite *suite);
Case random_knight_case(Suite *suite, bool quick);

#endif
