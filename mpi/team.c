#include "team.h"

#include <mpi.h>

static void sum(void *unused, uint64_t *values, size_t count)
{
    (void)unused;
    MPI_Allreduce(MPI_IN_PLACE, values, (int)count, MPI_UINT64_T, MPI_SUM, MPI_COMM_WORLD);
}

/* Receiving from MPI_PROC_NULL gives a count of 0. */
static size_t swap(void *unused, int to, const uint64_t *sent, size_t count, int from, uint64_t *received,
                   size_t capacity)
{
    (void)unused;
    MPI_Status status;
    MPI_Sendrecv(sent, (int)count, MPI_UINT64_T, to == NO_RANK ? MPI_PROC_NULL : to, 0, received,
                 (int)capacity, MPI_UINT64_T, from == NO_RANK ? MPI_PROC_NULL : from, 0, MPI_COMM_WORLD,
                 &status);
    int words;
    MPI_Get_count(&status, MPI_UINT64_T, &words);
    return (size_t)words;
}

Team team_of_world(void)
{
    Team team = {.sum = sum, .swap = swap};
    MPI_Comm_rank(MPI_COMM_WORLD, &team.rank);
    MPI_Comm_size(MPI_COMM_WORLD, &team.ranks);
    MPI_Comm machine;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &machine);
    MPI_Comm_size(machine, &team.ranks_here);
    MPI_Comm_free(&machine);
    return team;
}
