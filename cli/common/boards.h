/* The boards that a command is given: from the files named, else from its arguments together, else
 * from standard input. */
#ifndef FEWEST_CLI_BOARDS_H
#define FEWEST_CLI_BOARDS_H

#include "common/args.h"

/* clang-format off */
#define SIZE_OPTION {"size", "WxH", "columns and rows of the boards, if they do not show them"}
/* clang-format on */

typedef struct Boards Boards;

typedef struct {
    fewest_board board; /* lasts until the next call */
    const char *file;   /* NULL for the arguments, and for standard input alone; lasts until the close */
    uint64_t line;      /* 0 for the arguments */
    const char *fault;  /* NULL, or why there is no board here; not yet reported */
} BoardEntry;

/* The command must have SIZE_OPTION. `before_waiting`, which may be NULL, is called before a read
 * that would block, so that the caller can answer what it has. */
Boards *boards_open(const Args *args, void (*before_waiting)(void *context), void *context);
void boards_close(Boards *boards);

/* False at the end. A file that is missing, unreadable or empty gives one entry with a fault. */
bool boards_next(Boards *boards, BoardEntry *entry);

/* As fewest_read_packed; `first` gets the file and line of the first. */
size_t boards_next_packed(Boards *boards, uint64_t *packed, size_t capacity, BoardEntry *first);

/* Whether more than one file was named, so that output must tell them apart. */
bool boards_from_several_files(const Boards *boards);

/* For a command that takes exactly one board: anything else ends the program. Free its tiles. */
fewest_board read_one_board(const Args *args);

/* Free its tiles. */
fewest_board copy_board(const fewest_board *board);

#endif
