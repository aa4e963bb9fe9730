/* The queue of rows, which is filled from the text only as far as it is looked at. */
#ifndef FEWEST_READ_ROWS_H
#define FEWEST_READ_ROWS_H

#include "read/columns.h"
#include "read/json.h"

typedef struct {
    TextStream stream;
    bool (*would_wait)(void *user);
    RowMaker maker;
    Record record;
    Columns columns;
    bool cut_line_stood; /* the last line was too long, but began with a whole record */
    bool ended;
    fewest_status failure; /* that ended it, not yet reported */
    fewest_error error;
} Rows;

/* How long to wait for a row that has not been sent yet. */
typedef enum {
    WAIT_NEVER,
    WAIT_ONE_LINE, /* an empty line ends the wait */
    WAIT_ALWAYS
} Patience;

void fw_rows_close(Rows *rows);

/* The row after `row`, or the first for NULL. NULL if none came. A row lasts until it is dropped. */
const Row *fw_row_after(Rows *rows, const Row *row, Patience patience);

/* Likewise, but only a row that may be of the same board. Within brackets it always waits. */
const Row *fw_row_below(Rows *rows, const Row *row, Patience patience);

/* Drops the rows up to and including `last`. */
void fw_drop_rows(Rows *rows, const Row *last);

/* Whether the next line would be read without regard to those before it. */
bool fw_rows_between_lines(const Rows *rows);

#endif
