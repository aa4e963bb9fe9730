/* The tester's result, as text or JSON. */
#ifndef FEWEST_CLI_JUDGE_SHOW_H
#define FEWEST_CLI_JUDGE_SHOW_H

#include "common/args.h"
#include "judge/suite.h"
#include "judge/trial.h"

typedef struct {
    const Suite *suite;
    const Program *program;
    const char *options; /* those of the command that chose the inputs and the time, each after a space */
    size_t passed;       /* inputs */
    double slowest;      /* seconds, among those */
    size_t failed;       /* the number of the input that failed, from 1; 0 if none did */
    Trial trial;         /* on that input, shrunk */
    bool fully_shrunk;
} TestResult;

void show_test_result(const TestResult *result, Format format);

#endif
