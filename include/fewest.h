/* fewest: the fewest moves, exactly, for sliding-tile puzzles and for a knight on a board.
 *
 * What holds for every function here:
 *  - It never prints, exits or keeps global state.
 *  - If it can fail it returns a fewest_status, and takes a fewest_error last, which may be NULL.
 *    Its comment lists the results other than FEWEST_OK and FEWEST_NO_RESOURCES.
 *  - An options struct starts with its own size, and zero in any other field means the default:
 *        fewest_solve_options options = {.size = sizeof options, .time_limit = 2};
 *    A NULL pointer to one means all the defaults. Later versions only add fields at the end.
 *  - A callback returns true to go on. If it returns false the call ends with FEWEST_CANCELLED,
 *    unless its comment says otherwise. What it is given lasts until it returns.
 *  - A function that frees accepts NULL. */
#ifndef FEWEST_H
#define FEWEST_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#define FEWEST_API __attribute__((visibility("default")))
#else
#define FEWEST_API
#endif

/* ---- Results and callbacks ---- */

typedef enum {
    FEWEST_OK = 0,
    FEWEST_END = 1,          /* a reader or a search has nothing more to give; not a fault */
    FEWEST_BAD_INPUT = 2,    /* the caller's text, board or option is wrong, or past a limit */
    FEWEST_NO_RESOURCES = 3, /* out of memory or disk, or a file could not be read or written */
    FEWEST_CANCELLED = 4     /* a callback asked to stop */
} fewest_status;

typedef struct {
    uint64_t line;     /* of the text that was being read, from 1; 0 if there is none */
    char message[248]; /* the cause, in UTF-8, with no capital at the start and no full stop */
} fewest_error;

typedef struct {
    const char *stage; /* such as "building tables" */
    double fraction;   /* of the stage, from 0 to 1; negative if unknown */
} fewest_progress;

/* Called many times a second during long work. Within one call of the library it is never called
 * by two threads at once. */
typedef bool (*fewest_progress_fn)(void *user, const fewest_progress *progress);

/* Gives up to `capacity` bytes, as read(2) does: their count, 0 at the end, or -1 with errno set. */
typedef ptrdiff_t (*fewest_read_fn)(void *user, char *bytes, size_t capacity);

/* Takes the next bytes of a stream of text. */
typedef bool (*fewest_write_fn)(void *user, const char *bytes, size_t count);

/* The library's version, as "MAJOR.MINOR.PATCH". */
FEWEST_API const char *fewest_version(void);

/* ---- Boards ---- */

enum { FEWEST_MIN_SIDE = 2, FEWEST_MAX_SIDE = 256 };

/* A sliding puzzle, row by row: each of 1 to width * height - 1 once, and 0 for the blank.
 * Wherever a function takes a goal, NULL means FEWEST_GOAL_ORDERED at the board's size.
 * Moves are a string of the letters d, l, r and u, which name where the blank goes. */
typedef struct {
    int width, height;
    const uint16_t *tiles;
} fewest_board;

typedef enum {
    FEWEST_GOAL_ORDERED = 0,     /* 1, 2, ..., and the blank last */
    FEWEST_GOAL_BLANK_FIRST = 1, /* the blank, then 1, 2, ... */
    FEWEST_GOAL_SPIRAL = 2       /* clockwise and inwards from the top left, the blank last */
} fewest_goal_name;

/* Fills width * height `tiles` with a named goal.
 * FEWEST_BAD_INPUT: a side is past the limits, or there is no such name. */
FEWEST_API fewest_status fewest_named_goal(fewest_goal_name name, int width, int height, uint16_t *tiles,
                                           fewest_error *error);

/* A move swaps two cells and takes the blank one step, so a board reaches its goal exactly when
 * these two counts are both even or both odd. */
typedef struct {
    int swaps;       /* the fewest swaps of any two cells that turn the board into the goal */
    int blank_steps; /* rows plus columns from the blank to its place in the goal */
    bool solvable;
} fewest_parity;

/* Tells, with no search, whether `board` can reach `goal`.
 * FEWEST_BAD_INPUT: either is no board, or their sizes differ. */
FEWEST_API fewest_status fewest_check(const fewest_board *board, const fewest_board *goal,
                                      fewest_parity *parity, fewest_error *error);

/* Makes `moves` on `board`, and leaves the result in `tiles`, which may be the board's own.
 * FEWEST_BAD_INPUT: it is no board; or a move is illegal, and `tiles` is the board before it. */
FEWEST_API fewest_status fewest_replay(const fewest_board *board, const char *moves, uint16_t *tiles,
                                       fewest_error *error);

#include "parts/reader.h"

#include "parts/solver.h"

#include "parts/shuffle.h"

#include "parts/tables.h"

#include "parts/search.h"

#include "parts/census.h"

#include "parts/knight.h"

#ifdef __cplusplus
}
#endif
#endif
