#include "judge/keeper.h"

#include "common/progress.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT, ERRORS, SIGNALS, WATCHED };

static _Noreturn void give_up(ProgramRun *run, RunEnding ending, int code)
{
    run->ending = ending;
    run->code = code;
    _exit(EXIT_SUCCESS);
}

/* A file, as on a judge: nobody has to feed it, and the program may seek in it or never read it. */
static int input_file(Span input)
{
    int file = memfd_create("input", MFD_CLOEXEC);
    for (size_t done = 0; file >= 0 && done < input.length;) {
        ssize_t count = pwrite(file, input.at + done, input.length - done, (off_t)done);
        if (count < 0)
            return -1;
        done += (size_t)count;
    }
    return file;
}

/* Unlike execvp, posix_spawnp hands nothing to a shell. Returns 0 or an errno. */
static int spawn(char *const *command, const int streams[3], pid_t *child)
{
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    int fault = posix_spawn_file_actions_init(&actions);
    for (int i = 0; i < 3 && !fault; i++)
        fault = posix_spawn_file_actions_adddup2(&actions, streams[i], i);
    if (fault || (fault = posix_spawnattr_init(&attributes)))
        return fault;
    sigset_t none, all;
    sigemptyset(&none);
    sigfillset(&all);
    posix_spawnattr_setsigmask(&attributes, &none);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes,
                             POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    return posix_spawnp(child, command[0], &actions, &attributes, command, environ);
}

static pid_t start(const Program *program, Span input, struct pollfd watched[WATCHED], ProgramRun *run)
{
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGCHLD);
    sigaddset(&signals, SIGTERM);
    int file = input_file(input), output[2], errors[2];
    if (file < 0 || pipe2(output, O_CLOEXEC) || pipe2(errors, O_CLOEXEC) ||
        fcntl(output[0], F_SETFL, O_NONBLOCK) || fcntl(errors[0], F_SETFL, O_NONBLOCK) ||
        (watched[SIGNALS].fd = signalfd(-1, &signals, SFD_CLOEXEC | SFD_NONBLOCK)) < 0)
        give_up(run, RUN_NO_MEANS, errno);
    pid_t child;
    int fault = spawn(program->command, (int[]){file, output[1], errors[1]}, &child);
    if (fault)
        give_up(run, RUN_NO_PROGRAM, fault);
    /* The writing ends stay open here, so a pipe is ready only when it holds something. */
    watched[OUTPUT].fd = output[0];
    watched[ERRORS].fd = errors[0];
    return child;
}

/* This and the next return whether they read anything. */
static bool read_output(int pipe, ProgramRun *run)
{
    ssize_t count = read(pipe, run->output + run->output_length, sizeof run->output - run->output_length);
    run->output_length += count > 0 ? (size_t)count : 0;
    return count > 0;
}

static bool read_errors(int pipe, ProgramRun *run)
{
    enum { HALF = ERRORS_KEPT / 2 };
    if (run->errors_length == ERRORS_KEPT) {
        memcpy(run->errors, run->errors + HALF, HALF);
        run->errors_length = HALF;
    }
    ssize_t count = read(pipe, run->errors + run->errors_length, ERRORS_KEPT - run->errors_length);
    run->errors_length += count > 0 ? (size_t)count : 0;
    return count > 0;
}

/* Waits until the run is over, and tells why. The child is not reaped, so that its number still names
 * its process group and no other. */
static RunEnding watch(pid_t child, double deadline, struct pollfd watched[WATCHED], ProgramRun *run)
{
    for (;;) {
        double left = deadline - now();
        poll(watched, WATCHED, left <= 0 ? 0 : left > 60 ? 60000 : (int)(left * 1000) + 1);
        read_output(watched[OUTPUT].fd, run);
        read_errors(watched[ERRORS].fd, run);
        if (run->output_length > OUTPUT_LIMIT)
            return RUN_TOO_MUCH_OUTPUT;
        struct signalfd_siginfo signal;
        if (read(watched[SIGNALS].fd, &signal, sizeof signal) > 0 && signal.ssi_signo == SIGTERM)
            return RUN_LOST;
        siginfo_t end = {0};
        if (waitid(P_PID, (id_t)child, &end, WEXITED | WNOHANG | WNOWAIT) == 0 && end.si_pid) {
            run->code = end.si_status;
            return end.si_code == CLD_EXITED ? RUN_EXITED : RUN_SIGNALLED;
        }
        if (left <= 0)
            return RUN_TOO_SLOW;
    }
}

/* Returns whether it killed any. waitid succeeds only for a child, whose number cannot pass to another
 * process until it is reaped here. */
static bool kill_children(void)
{
    DIR *processes = opendir("/proc");
    if (!processes)
        return false;
    bool any = false;
    for (const struct dirent *entry; (entry = readdir(processes));) {
        pid_t process = (pid_t)strtol(entry->d_name, NULL, 10);
        siginfo_t unused;
        if (process > 0 && waitid(P_PID, (id_t)process, &unused, WEXITED | WNOHANG | WNOWAIT) == 0)
            any |= kill(process, SIGKILL) == 0;
    }
    closedir(processes);
    return any;
}

/* Each death hands the next generation to the keeper, until there is none. */
static void end_descendants(pid_t child)
{
    if (kill(-child, SIGKILL) == 0)
        waitpid(child, NULL, 0);
    for (pid_t reaped; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped)
            continue;
        if (!kill_children())
            return; /* those left run as another user */
        waitpid(-1, NULL, 0);
    }
}

static double processor_seconds_of_children(void)
{
    struct rusage usage = {0};
    getrusage(RUSAGE_CHILDREN, &usage);
    return (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
           (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
}

void keeper_main(pid_t parent, const Program *program, Span input, ProgramRun *run)
{
    const struct rlimit no_core_files = {0, 0};
    if (setpgid(0, 0) || prctl(PR_SET_CHILD_SUBREAPER, 1UL) ||
        prctl(PR_SET_PDEATHSIG, (unsigned long)SIGTERM) || setrlimit(RLIMIT_CORE, &no_core_files))
        give_up(run, RUN_NO_MEANS, errno);
    if (getppid() != parent)
        give_up(run, RUN_LOST, 0);

    struct pollfd watched[WATCHED] = {{.events = POLLIN}, {.events = POLLIN}, {.events = POLLIN}};
    double began = now();
    pid_t child = start(program, input, watched, run);
    RunEnding ending = watch(child, began + program->time_limit, watched, run);
    run->seconds = now() - began;
    end_descendants(child);
    run->processor_seconds = processor_seconds_of_children();
    while (read_output(watched[OUTPUT].fd, run) || read_errors(watched[ERRORS].fd, run))
        continue;
    run->ending = ending != RUN_LOST && run->output_length > OUTPUT_LIMIT ? RUN_TOO_MUCH_OUTPUT : ending;
    _exit(EXIT_SUCCESS);
}
