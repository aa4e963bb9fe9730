/* check --moves: replaying someone's moves, and judging them. */
#ifndef FEWEST_CLI_CHECK_MOVES_H
#define FEWEST_CLI_CHECK_MOVES_H

#include "common/args.h"

typedef struct {
    char *moves;
    fewest_notation notation;
    size_t count, legal; /* the second is smaller if a move leaves the board */
    fewest_board end;    /* after the legal ones */
    bool reaches_goal;
    bool other_notation_works;
    int64_t best, lower_bound; /* if they reach it: the shortest solution known, and what is proved */
} Verdict;

/* Reads --moves: the moves themselves, a file of them, or "-". Bad ones end the program. */
Verdict read_given_moves(const Args *args);
void free_verdict(Verdict *verdict);

void judge_moves(Verdict *verdict, const Args *args, const fewest_board *board, const fewest_board *goal);

void print_verdict_text(const Verdict *verdict, bool solvable);

/* The keys that follow the board's, each after a comma. */
void print_verdict_json(const Verdict *verdict);

#endif
