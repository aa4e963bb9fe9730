/* Numbers on top of boards: a count of them, or the side, size, serial number or columns of the next. */
#ifndef FEWEST_READ_HEADING_H
#define FEWEST_READ_HEADING_H

#include "read/match.h"

typedef struct {
    uint64_t entries; /* boards so far, good or bad */
    uint64_t headed;  /* the number of the last one that had a number on top */

    /* A number that is the count, unless it is the side of a single board. */
    bool counting;
    uint32_t count;
    uint64_t line, entries_before;
    bool may_be_side;
    Shape first_shape; /* of the board under it; 0x0 for a bad one */
} Headings;

/* If `row`, the first in the queue, is such a number, takes note of it. `match` is what starts there. */
bool fw_take_heading(Headings *headings, Matcher *matcher, const Row *row, const Match *match);

/* Counts boards of this shape; 0x0 for a bad one. */
void fw_count_entries(Headings *headings, Shape shape, uint64_t count);

/* At the end of the input. FEWEST_BAD_INPUT, once: the number on top does not fit. */
fewest_status fw_check_count(Headings *headings, fewest_error *error);

#endif
