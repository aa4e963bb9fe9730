/* Tries a program on one input. */
#ifndef FEWEST_CLI_JUDGE_TRIAL_H
#define FEWEST_CLI_JUDGE_TRIAL_H

#include "judge/checker.h"
#include "judge/process.h"

typedef enum { VERDICT_PASSED, VERDICT_WRONG, VERDICT_CRASH, VERDICT_TOO_SLOW, VERDICT_TOO_MUCH } Verdict;

typedef struct {
    Case *cases; /* its own copy */
    size_t count;
    Text input;
    ProgramRun *run;
    Verdict verdict;
    Complaint complaint;
    const char *hint; /* the likely cause of a run that had to be stopped; or NULL */
} Trial;

Trial trial_run(const Judge *judge, const Program *program, const Case *cases, size_t count);
void trial_free(Trial *trial);

#endif
