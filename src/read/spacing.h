/* Grids that are lined up with spaces, and leave the blank as more of them. */
#ifndef FEWEST_READ_SPACING_H
#define FEWEST_READ_SPACING_H

#include "read/tokens.h"

/* The runs of spaces on a line that holds nothing else but digits. All 0 for any other line. */
typedef struct {
    int length;
    int before, after;
    int widest, second_widest; /* among its numbers */
    int place;                 /* of the number after the widest */
} Spacing;

Spacing fw_measure_spacing(Span line);

/* Where a row of `count` numbers has room for one more, as `model` has; or -1 if that is in doubt. */
int fw_spaced_blank(const Spacing *row, int count, const Spacing *model);

#endif
