/* Words that follow a board on its line. */
#ifndef FEWEST_READ_REMARK_H
#define FEWEST_READ_REMARK_H

#include "read/cells.h"

/* Whether `token` and the `rest` of the line are only words about the board before them. Takes note of a
 * size that they give. */
bool fw_take_remark(RowMaker *maker, const Token *token, Span rest);

#endif
