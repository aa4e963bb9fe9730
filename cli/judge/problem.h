/* A judge's problem: what it asks, how its input is laid out, and which outputs it accepts. */
#ifndef FEWEST_CLI_JUDGE_PROBLEM_H
#define FEWEST_CLI_JUDGE_PROBLEM_H

#include "fewest.h"

enum { MOST_CELLS = 16 };

/* One question of an input. What its problem does not use is zero. */
typedef struct {
    uint16_t start[MOST_CELLS], goal[MOST_CELLS];
    int64_t rows, cols;
    fewest_square from, to;
} Case;

typedef enum {
    TILES,      /* from `start` to `goal` */
    KNIGHT_MAP, /* from `from` to every square */
    KNIGHT_TRIP /* from `from` to `to` */
} Question;

typedef enum { ONE_CASE, COUNTED, TO_THE_END } Batch;

typedef enum { NO_MOVES, ANY_MOVES, SHORTEST_MOVES, FIRST_SHORTEST_MOVES } MovesRule;

typedef struct {
    const char *name, *summary;
    const char *sample; /* an input */
    Question question;

    /* The input. A case follows `form`, in which each of these stands for a value, and all else is
     * written as it is and read as any spacing:
     *   {start} {goal}   a board, with `between_cells` and `between_rows`, and `blank` for the blank
     *   {rows} {cols}    the knight's board; or {side} for both; with neither, it is `most_side`
     *   {from} {to}      a square, as `squares` says; with no {from}, it is the top left corner */
    const char *form;
    Batch batch;
    int most_cases; /* 0 if the problem states no limit */
    bool gaps;      /* an empty line between cases, and between their answers */
    const char *between_cells, *between_rows, *blank;
    enum { FROM_ONE, FROM_ZERO, CHESS } squares;

    /* The limits. */
    int side; /* of a puzzle: 3 or 4 */
    fewest_goal_name goal;
    int most_moves; /* that a solvable board needs; 0 for no limit */
    int least_side, most_side;

    /* The answer to a case: a map; or `count_line`, then a line of moves, where it has them. In
     * `count_line`, {n} is the count and {k} the case's number, and the names above hold too. */
    const char *count_line;
    MovesRule moves;
    bool capitals;
    int longest_moves;       /* 0 for no limit */
    const char *no_solution; /* the whole answer; NULL if every case has a solution */
    int cell_width;          /* of a map; 0 for single spaces */
} Problem;

/* Ends with {0}. */
extern const Problem judge_problems[];

#endif
