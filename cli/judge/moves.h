/* Checks a line of moves by replaying it. */
#ifndef FEWEST_CLI_JUDGE_MOVES_H
#define FEWEST_CLI_JUDGE_MOVES_H

#include "judge/answer.h"

/* Adds to `why` what is wrong with `line` as the solution of a solvable case, if anything is. */
void moves_check(const Problem *problem, const Case *one, const CaseAnswer *answer, Span line, Text *why);

#endif
