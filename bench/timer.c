/* bench_timer REPORT COMMAND...: runs the command, and writes its seconds and peak kilobytes to REPORT.
 * A child's peak starts from its parent's size, so this small program stands between it and Python. */
#include <stdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>

#include <spawn.h>
#include <unistd.h>

int main(int argc, char **argv)
{
    struct timespec start, end;
    struct rusage usage;
    pid_t child;
    int status;
    clock_gettime(CLOCK_MONOTONIC, &start);
    if (argc < 3 || posix_spawnp(&child, argv[2], NULL, NULL, argv + 2, environ) ||
        wait4(child, &status, 0, &usage) < 0) {
        fputs("bench_timer: cannot run the command\n", stderr);
        return 127;
    }
    clock_gettime(CLOCK_MONOTONIC, &end);
    FILE *report = fopen(argv[1], "w");
    if (!report)
        return 127;
    fprintf(report, "%.6f %ld\n",
            (double)(end.tv_sec - start.tv_sec) + (double)(end.tv_nsec - start.tv_nsec) * 1e-9,
            usage.ru_maxrss);
    return fclose(report) || !WIFEXITED(status) ? 127 : WEXITSTATUS(status);
}
