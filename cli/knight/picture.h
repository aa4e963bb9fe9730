/* Boards drawn for the eye: aligned text, and SVG. */
#ifndef FEWEST_CLI_KNIGHT_PICTURE_H
#define FEWEST_CLI_KNIGHT_PICTURE_H

#include "knight/task.h"

enum { MAX_TEXT_SIDE = 100, MAX_SVG_SIDE = 500, MAX_ALIGNED_SQUARES = 1 << 20 };

/* In place of a distance. */
enum { UNREACHED = -1, BLOCKED = -2 };

typedef struct {
    fewest_square corner; /* at the top left */
    int rows, cols;
    fewest_square *route; /* NULL if there is none */
    int route_length;     /* in squares */
    int64_t *cells;       /* row by row: BLOCKED, and UNREACHED until they are filled */
    int64_t farthest;
} Picture;

/* FEWEST_BAD_INPUT: a picture was asked for, and the board is too large for one. It needs no search. */
fewest_status check_picture_size(Task *task);

/* Frames the whole board or, if that is unbounded, the route; and finds the route, if there is a target.
 * FEWEST_BAD_INPUT: the route is too wide to draw. */
fewest_status picture_frame(Picture *picture, Task *task);

/* Fills in the distances, and the farthest. */
fewest_status picture_fill(Picture *picture, Task *task);

void picture_free(Picture *picture);

/* The board with the route's squares numbered. */
void print_route_board(const Task *task, Picture *picture);

/* The map, once it has been searched, in aligned columns; in colour if that is allowed. */
void print_aligned_map(Task *task);

/* One SVG document. `paths` is the number of shortest routes, or NULL. */
fewest_status print_heat_map(Task *task, const char *paths);

#endif
