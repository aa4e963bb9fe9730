#include "judge/process.h"

#include "common/progress.h"
#include "common/report.h"
#include "judge/keeper.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
enum { FATAL_COUNT = sizeof fatal_signals / sizeof *fatal_signals };

static volatile sig_atomic_t keeper, caught;

static void stop_keeper(int number)
{
    int saved = errno;
    caught = number;
    kill(keeper, SIGTERM);
    errno = saved;
}

/* Waits for the keeper with `mask` in force. A signal that would end fewest does so only once the
 * keeper has cleaned up. */
static void await_keeper(const sigset_t *mask)
{
    struct sigaction before[FATAL_COUNT], action = {.sa_handler = stop_keeper};
    for (int i = 0; i < FATAL_COUNT; i++) {
        sigaction(fatal_signals[i], NULL, &before[i]);
        if (before[i].sa_handler != SIG_IGN)
            sigaction(fatal_signals[i], &action, NULL);
    }
    pthread_sigmask(SIG_SETMASK, mask, NULL);
    siginfo_t unused;
    while (waitid(P_PID, (id_t)keeper, &unused, WEXITED | WNOWAIT) && errno == EINTR)
        continue;
    for (int i = 0; i < FATAL_COUNT; i++)
        sigaction(fatal_signals[i], &before[i], NULL);
    waitpid(keeper, NULL, 0); /* only now, when no handler can use its number */
    if (caught) {
        progress_clear();
        raise(caught);
    }
}

static _Noreturn void cannot_start(const char *name, int fault)
{
    if (fault == EAGAIN || fault == ENOMEM)
        die(EXIT_NO_RESOURCES, "cannot start '%s': %s", name, strerror(fault));
    bool exists = access(name, F_OK) == 0;
    if (fault == ENOENT && exists && !strchr(name, '/'))
        die(EXIT_BAD_INPUT, "cannot start '%s': it is not on the PATH; for the file here, write ./%s", name,
            name);
    const char *hint = "";
    if (exists && fault == ENOENT)
        hint = "; the file is there, so check its #! line";
    else if (exists)
        hint = "; compile a source file first, or name its interpreter, as in '-- python3 main.py'";
    else if (strchr(name, ' '))
        hint = "; no shell is used, so give the program and its arguments as separate words";
    die(EXIT_BAD_INPUT, "cannot start '%s': %s%s", name, strerror(fault), hint);
}

ProgramRun *program_run(const Program *program, Span input)
{
    ProgramRun *run = mmap(NULL, sizeof *run, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    run = need(run == MAP_FAILED ? NULL : run);
    signal(SIGCHLD, SIG_DFL); /* if it came ignored, children would vanish with their statuses */
    sigset_t all, mask;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &mask);
    pid_t self = getpid();
    keeper = fork();
    if (keeper == 0)
        keeper_main(self, program, input, run);
    if (keeper < 0)
        cannot_start(program->command[0], errno);
    await_keeper(&mask);

    if (run->ending == RUN_NO_PROGRAM)
        cannot_start(program->command[0], run->code);
    if (run->ending == RUN_NO_MEANS)
        die(EXIT_NO_RESOURCES, "cannot prepare to run the program: %s", strerror(run->code));
    if (run->ending == RUN_LOST)
        die(EXIT_NO_RESOURCES, "the process that watched the program was killed");
    return run;
}

void program_run_free(ProgramRun *run)
{
    if (run)
        munmap(run, sizeof *run);
}
