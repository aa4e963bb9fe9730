/* Breadth-first search over a field, 64 squares at a time. */
#ifndef FEWEST_KNIGHT_FLOOD_H
#define FEWEST_KNIGHT_FLOOD_H

#include "knight/field.h"

/* Gives a new field the distance of every square from `start`, which is vacant. FEWEST_CANCELLED. */
fewest_status fw_flood(Field *field, const Piece *piece, fewest_square start,
                       const fewest_knight_options *options, fewest_error *error);

#endif
