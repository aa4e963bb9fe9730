/* The keeper: a process that stands between fewest and the user's program, for one run.
 *
 * Orphans among the program's descendants become its children, so it finds even those that left their
 * process group, and it has no other children to mistake for them. It is in a process group of its own,
 * and so lives to clean up when fewest is killed outright. */
#ifndef FEWEST_CLI_JUDGE_KEEPER_H
#define FEWEST_CLI_JUDGE_KEEPER_H

#include "judge/process.h"

#include <sys/types.h>

/* Call it in a new child of `parent`, with all signals blocked and `run` in shared memory. It fills `run`
 * and exits. SIGTERM, or the death of `parent`, makes it end the run early. */
_Noreturn void keeper_main(pid_t parent, const Program *program, Span input, ProgramRun *run);

#endif
