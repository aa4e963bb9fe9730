/* Runs a user's program once, and leaves none of its processes behind. */
#ifndef FEWEST_CLI_JUDGE_PROCESS_H
#define FEWEST_CLI_JUDGE_PROCESS_H

#include "judge/text.h"

enum { OUTPUT_LIMIT = 32 << 20, ERRORS_KEPT = 8 << 10 };

typedef enum {
    RUN_LOST,       /* the process that watched it was killed */
    RUN_NO_MEANS,   /* `code` is the errno of a pipe or the like that could not be had */
    RUN_NO_PROGRAM, /* `code` is the errno of the failure to start it */
    RUN_EXITED,     /* `code` is its status */
    RUN_SIGNALLED,  /* `code` is the signal */
    RUN_TOO_SLOW,
    RUN_TOO_MUCH_OUTPUT
} RunEnding;

typedef struct {
    RunEnding ending;
    int code;
    double seconds, processor_seconds;
    size_t output_length, errors_length;
    char errors[ERRORS_KEPT];      /* the end of its standard error */
    char output[OUTPUT_LIMIT + 1]; /* only the pages that are used take memory */
} ProgramRun;

typedef struct {
    char *const *command; /* ends with NULL */
    double time_limit;
} Program;

/* Gives a run that ended as RUN_EXITED or one of those after it; any other ends this program. */
ProgramRun *program_run(const Program *program, Span input);
void program_run_free(ProgramRun *run);

#endif
