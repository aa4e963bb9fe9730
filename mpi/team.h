/* The census's Team, on MPI. MPI's own handler ends the whole job, with a message, if a call fails. */
#ifndef FEWEST_MPI_TEAM_H
#define FEWEST_MPI_TEAM_H

#include "census/team.h"

/* Every rank of the job. All must call it. */
Team team_of_world(void);

#endif
