/* Decides whether a problem accepts an output. */
#ifndef FEWEST_CLI_JUDGE_CHECKER_H
#define FEWEST_CLI_JUDGE_CHECKER_H

#include "judge/answer.h"

/* Where the output first goes wrong. Starts as {0}; free `why.bytes`. */
typedef struct {
    Text why;           /* in plain words */
    size_t case_number; /* from 1; 0 if no one case is to blame */
    int64_t row, col;   /* in a map, from 0 */
} Complaint;

/* Returns whether `output` is accepted; if not, fills `complaint`. */
bool checker_accepts(const Judge *judge, const Case *cases, size_t count, Span output, Complaint *complaint);

#endif
