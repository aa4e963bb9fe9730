/* Tables with a header row, in which one column holds whole boards. */
#ifndef FEWEST_READ_COLUMNS_H
#define FEWEST_READ_COLUMNS_H

#include "read/cells.h"

enum { MAX_COLUMNS = 64 }; /* later ones are passed over */

typedef struct {
    char separator; /* 0 if no header has named a column of boards */
    int count;
    uint8_t namings[MAX_COLUMNS];
} Columns;

/* Takes note of what a title says, if it is a header row. */
void fw_note_header(Columns *columns, RowMaker *maker, Span title);

/* Adds the board of a line of the table, of which only the start is given if it is `cut`. False if the
 * line does not fit the header. */
bool fw_add_table_line(const Columns *columns, RowMaker *maker, Span line, bool cut);

#endif
