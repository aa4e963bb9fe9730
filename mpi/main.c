/* fewest-mpi: the census command, shared by the ranks of an MPI job. */
#include "census/census.h"
#include "commands.h"
#include "common/help.h"
#include "common/output.h"
#include "common/progress.h"
#include "common/report.h"
#include "job.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const double SECONDS_BETWEEN_LINES = 10;

/* mpirun gives a rank's standard error a pipe, on which no bar is drawn: so a line, now and then. */
static bool show_progress(void *next_line, const fewest_progress *progress)
{
    if (!isatty(STDERR_FILENO) && now() >= *(double *)next_line) {
        *(double *)next_line = now() + SECONDS_BETWEEN_LINES;
        report("%s, %d%% done", progress->stage, (int)(progress->fraction * 100));
    }
    return progress_show(NULL, progress);
}

static int ranks;

static fewest_status take(const fewest_board *goal, const fewest_census_options *given,
                          fewest_census **census, fewest_error *error)
{
    /* Another MPI's launcher starts many jobs of one rank each, and only this line shows it. */
    report("census on %d rank%s", ranks, ranks == 1 ? "" : "s");
    double next_line = now() + SECONDS_BETWEEN_LINES;
    fewest_census_options options = *given;
    options.progress = show_progress;
    options.user = &next_line;
    uint64_t bytes_sent = 0;
    fewest_status status = job_take_census(goal, &options, census, &bytes_sent, error);
    if (bytes_sent)
        report("the ranks exchanged %" PRIu64 " bytes", bytes_sent);
    return status;
}

int main(int argc, char **argv)
{
    if (!(ranks = job_join(&argc, &argv)))
        return EXIT_SUCCESS;
    out_start();
    bool named = argc > 1 && strcmp(argv[1], "census") == 0;
    if (!named && (argc != 2 || argv[1][0] != '-'))
        die(EXIT_BAD_INPUT, "fewest-mpi has one command, as in 'mpirun -n 2 fewest-mpi census 4x3'");
    Args args;
    args_parse(&args, &census_command, argc - named, argv + named);
    return out_finish(run_census(&args, take));
}
