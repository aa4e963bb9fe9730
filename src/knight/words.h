/* The numbers and squares on a line of text. */
#ifndef FEWEST_KNIGHT_WORDS_H
#define FEWEST_KNIGHT_WORDS_H

#include "fewest.h"

enum { MAX_VALUES = 6 };

typedef struct {
    int64_t number; /* for a chess square, its rank */
    int file;       /* of a chess square, from 1 for a; 0 for a number */
} Value;

typedef struct {
    Value values[MAX_VALUES]; /* the first so many */
    size_t count, chess;      /* all values, and the chess squares among them */
    size_t others;            /* words that are neither */
    bool opens_with_other;
    bool misordered; /* it names the rows, columns, row and column, in some other order */
    bool faulty;     /* it is not all values, and `fault` says why */
    fewest_error fault;
} Words;

/* `text` has been folded, and has a NUL after its `length` bytes. */
void fw_split_words(const char *text, size_t length, Words *words);

/* Takes a square of `board` from `*next` on: a chess square, or two numbers. `role` names it in messages.
 * FEWEST_BAD_INPUT: there is none there, or it is off the board. */
fewest_status fw_take_square(const Words *words, size_t *next, const fewest_knight_board *board,
                             const char *role, fewest_square *square, fewest_error *error);

#endif
