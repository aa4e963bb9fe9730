/* Which tables serve a puzzle. Turning or mirroring a puzzle keeps its distances, so one set of tables
 * serves every size and goal that can be brought to the same shape. */
#ifndef FEWEST_TABLES_SHAPE_H
#define FEWEST_TABLES_SHAPE_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_TABLE_CELLS = 25, MAX_VIEWS = 2 };

/* No wider than high, and with the goal's blank in the first cell that a symmetry can bring it to. */
typedef struct {
    int width, height, goal_blank;
} Shape;

/* The ways to lay a puzzle on its shape. Each gives its own estimate from the same tables. There are two
 * if a symmetry leaves the goal's blank where it is. */
typedef struct {
    Shape shape;
    int count;
    uint8_t cell[MAX_VIEWS][MAX_TABLE_CELLS]; /* where each cell of the puzzle lies in the shape */
} Views;

/* For up to MAX_TABLE_CELLS cells. */
Views fw_views_of(int width, int height, int goal_blank);

static inline bool fw_same_shape(Shape a, Shape b)
{
    return a.width == b.width && a.height == b.height && a.goal_blank == b.goal_blank;
}

#endif
