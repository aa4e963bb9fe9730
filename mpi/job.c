#include "job.h"

#include "census/census.h"
#include "census/space.h"
#include "os/files.h"
#include "os/machine.h"
#include "team.h"

#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    int width, height; /* 0 if there is no job */
    uint16_t goal[MAX_CENSUS_CELLS];
    int threads;
    uint64_t memory;
    bool save_every_layer;
    char checkpoint[MAX_PATH_BYTES]; /* "" for none */
} Job;

static enum { NOT_SENT, WORKING, DONE } state;

static void share_job(Job *job)
{
    MPI_Bcast(job, sizeof *job, MPI_BYTE, 0, MPI_COMM_WORLD);
}

/* A rank that mpirun has bound to some cores uses them all. Ranks that are not bound share the machine's. */
static int default_threads(const Team *team)
{
    int own = fw_thread_count(0), fair = (int)sysconf(_SC_NPROCESSORS_ONLN) / team->ranks_here;
    return fair < 1 ? 1 : fair < own ? fair : own;
}

static fewest_status work(const Job *job, fewest_census_options options, fewest_census **census,
                          uint64_t *bytes_sent, fewest_error *error)
{
    Team team = team_of_world();
    options.size = sizeof options;
    options.threads = job->threads ? job->threads : default_threads(&team);
    options.memory = job->memory;
    options.checkpoint = job->checkpoint[0] ? job->checkpoint : NULL;
    options.save_every_layer = job->save_every_layer;
    return fw_take_census(&team, &(fewest_board){job->width, job->height, job->goal}, &options, census,
                          bytes_sent, error);
}

/* In the midst of the work the others would wait for ever; without MPI_Finalize, mpirun ends them. */
static void leave(void)
{
    if (state == NOT_SENT)
        share_job(&(Job){0});
    if (state != WORKING)
        MPI_Finalize();
}

int job_join(int *argc, char ***argv)
{
    int provided, rank, ranks;
    MPI_Init_thread(argc, argv, MPI_THREAD_FUNNELED, &provided);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    if (rank == 0) {
        atexit(leave);
        return ranks;
    }
    Job job;
    share_job(&job);
    fewest_census *census = NULL;
    if (job.width)
        work(&job, (fewest_census_options){0}, &census, NULL, NULL); /* rank 0 reports any failure */
    fewest_census_free(census);
    MPI_Finalize();
    return 0;
}

fewest_status job_take_census(const fewest_board *goal, const fewest_census_options *options,
                              fewest_census **census, uint64_t *bytes_sent, fewest_error *error)
{
    const char *folder = options->checkpoint;
    /* What a Job cannot hold, the library refuses in its own words, before any work. */
    if (goal->width * goal->height > MAX_CENSUS_CELLS || (folder && !*folder))
        return fewest_take_census(goal, options, census, error);
    Job job = {goal->width, goal->height, .threads = options->threads, .memory = options->memory,
               .save_every_layer = options->save_every_layer};
    memcpy(job.goal, goal->tiles, (size_t)(goal->width * goal->height) * sizeof *job.goal);
    /* A name that is cut here leaves no room for a file's, so it is refused too. */
    snprintf(job.checkpoint, sizeof job.checkpoint, "%s", folder ? folder : "");
    share_job(&job);
    state = WORKING;
    fewest_status status = work(&job, *options, census, bytes_sent, error);
    state = DONE;
    return status;
}
