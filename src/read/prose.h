/* Telling the words around boards from boards with a typing error. */
#ifndef FEWEST_READ_PROSE_H
#define FEWEST_READ_PROSE_H

#include "read/tokens.h"

/* The line up to its comment, if it has one. */
Span fw_without_comment(Span line);

/* Whether the line only draws a border, or a line across the page. */
bool fw_is_rule(Span line);

/* NULL if the line is a title, to be skipped. Otherwise where its cells start: after its label, if it
 * has one. A line that is mostly cells is never a title, whatever else it holds. */
const char *fw_find_cells(Span line);

/* Whether text that follows a whole board is words about it. */
bool fw_is_remark(Span text);

/* Whether a title or a label says only that the next board is a goal. */
bool fw_announces_goal(Span label);

/* What a key of a record, or the head of a column, names. */
typedef enum {
    NAMES_OTHER,
    NAMES_BOARD,
    NAMES_GOAL,
    NAMES_WIDTH,
    NAMES_HEIGHT,
    NAMES_ID,
    NAMES_ERROR
} Naming;
Naming fw_naming(Span name);

#endif
