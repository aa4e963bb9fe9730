/* The right answer to a case. */
#ifndef FEWEST_CLI_JUDGE_ANSWER_H
#define FEWEST_CLI_JUDGE_ANSWER_H

#include "judge/problem.h"
#include "judge/text.h"

typedef struct {
    const Problem *problem;
    fewest_solver *solver;
} Judge;

typedef struct {
    int64_t length; /* the fewest moves, or -1 */
    char *moves;    /* of a puzzle: its first shortest solution, in the problem's letters */
    int64_t *map;   /* row by row */
} CaseAnswer;

CaseAnswer answer_case(const Judge *judge, const Case *one);
void answer_free(CaseAnswer *answer);

/* Only the fewest moves, or -1. */
int64_t answer_length(const Judge *judge, const Case *one);

/* Writes the answer to the case with this `number`, from 1, with whatever parts it from the one before. */
void answer_write(Text *text, const Problem *problem, const Case *one, size_t number,
                  const CaseAnswer *answer);

/* Writes an accepted output for a whole input. */
void answer_write_all(Text *text, const Judge *judge, const Case *cases, size_t count);

#endif
