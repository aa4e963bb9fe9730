/* What the readers of queries and of grids keep between calls. */
#ifndef FEWEST_KNIGHT_READER_H
#define FEWEST_KNIGHT_READER_H

#include "base/text.h"

/* Past so many, lines of words are no heading, but the wrong file. */
enum { MAX_TITLES = 32 };

struct fewest_knight_reader {
    TextStream stream;
    TextLine line;
    bool held;    /* `line` ended the last query, and begins the next */
    bool stopped; /* what follows could only be misread */
    int titles;
    int64_t queries;     /* so far, good or bad */
    int64_t promised;    /* by a count on top, which stood on */
    uint64_t count_line; /* this line; 0 if there was none */
    uint8_t *blocked;    /* of the last grid */
};

#endif
