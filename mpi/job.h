/* Rank 0 alone reads the command line and writes the result. It sends the other ranks at most one job. */
#ifndef FEWEST_MPI_JOB_H
#define FEWEST_MPI_JOB_H

#include "fewest.h"

/* Starts MPI. On rank 0 it returns the number of ranks, and sees to it that they end when this program
 * exits. On any other it does that rank's share of the job, ends MPI, and returns 0. */
int job_join(int *argc, char ***argv);

/* As fewest_take_census, on all the ranks. */
fewest_status job_take_census(const fewest_board *goal, const fewest_census_options *options,
                              fewest_census **census, uint64_t *bytes_sent, fewest_error *error);

#endif
