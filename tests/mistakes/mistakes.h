/* What the programs share. Each takes the name of its problem as its argument. */
#ifndef FEWEST_TESTS_MISTAKES_H
#define FEWEST_TESTS_MISTAKES_H

#include <stdbool.h>

typedef enum {
    NONE,
    WRAPS_ROUND,       /* checks the blank's index, and not its column */
    MISSES_SOLVED,     /* tests for the goal only after a move */
    MISSES_UNSOLVABLE, /* prints 0 when the search runs dry */
    KEEPS_MARKS,       /* does not clear what was seen between cases */
    PATH_BACKWARDS,    /* prints the moves as it follows the parents */
    NAMES_THE_TILE,    /* its letters say where the tile goes */
    OTHER_ORDER,       /* does not try the moves in alphabetical order */
    NO_EMPTY_LINE,     /* prints nothing between answers */
    STOPS_AT_THIRTY,   /* believes that no board needs more */
    COUNTS_THE_BLANK,  /* in the Manhattan distance */
    ODD_WIDTH_PARITY,  /* counts inversions, and not the blank's row */
    OVERWEIGHTS,       /* doubles the heuristic, for speed */
    SWAPS_SIDES,       /* reads columns, then rows */
    SEVEN_MOVES,       /* has a slip in its table of moves */
    BYTE_DISTANCES,    /* keeps distances in an unsigned char */
    SHORT_ARRAY,       /* counts from 1 in an array whose length is the largest side */
    LEAVES_THE_BOARD,  /* lets the knight use row and column 0 */
    SINGULAR           /* corrects the problem's "1 knight moves" */
} Mistake;

/* Whether this program makes that mistake. */
bool makes(Mistake mistake);

bool problem_is(const char *name);

/* The next number of the input. */
int read_number(void);

/* Reads the whole input and answers it. */
void solve(void);

#endif
