#ifndef FEWEST_CENSUS_ROOM_H
#define FEWEST_CENSUS_ROOM_H

#include "census/space.h"
#include "census/team.h"

/* Whether a rank's share fits in `memory` bytes; 0 means its part of the machine's. If not it gives
 * FEWEST_NO_RESOURCES, and says what is needed, and how many such machines would hold it. */
fewest_status fw_census_fits(const Space *space, const Team *team, uint64_t memory, fewest_error *error);

#endif
