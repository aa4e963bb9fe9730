/* Making rows from cells, separators and brackets. */
#ifndef FEWEST_READ_CELLS_H
#define FEWEST_READ_CELLS_H

#include "read/row.h"

/* The rows made so far, and the one in the making. */
typedef struct {
    Row *first, *last;
    bool out_of_memory;
    uint64_t line; /* the one being read */
    Join join;     /* of the next row */
    Shape stated;  /* for the next row */
    bool numbered; /* a header has said that rows start with a serial number */
    bool goal;     /* a label or title has called the next row one */
    bool indexed;  /* rows start with `index`, which counts them, and is left out */
    uint32_t index;

    Row row; /* its `cells` have room for `capacity` */
    size_t capacity;
    int depth;       /* of brackets */
    char bracket;    /* the last one, if no cell has come since; or 0 */
    bool enclosed;   /* a bracket has opened the row, so it may go on over line ends */
    bool comma_last; /* nothing has come since a comma or an opening bracket */
    int line_start;  /* the row's cells on earlier lines */
    int slashes;     /* on this line */

    /* The separators since the last cell. */
    int fields, tabs;
    unsigned marks, first_marks; /* a bit for each kind; and those after the first cell */
    unsigned all_marks;          /* between the row's cells */
    bool spaced;                 /* two of its cells have only spaces between them */
} RowMaker;

/* How many separators have come since the last cell. Beside others, a tab only pads. */
static inline int fw_separators(const RowMaker *maker)
{
    return maker->fields ? maker->fields : maker->tabs;
}

/* Adds the cells of a line, or of a part of one. */
void fw_add_cells(RowMaker *maker, Span text);

/* Adds a line such as "[1] [ ] [3]", with each cell in brackets of its own. False if it is not one. */
bool fw_add_boxed_cells(RowMaker *maker, Span line);

/* Leaves out the first cell of `row` and of those after it, for as long as they count up from 0. */
void fw_drop_indexes(RowMaker *maker, const Row *row);

/* Ends the row, unless it is in brackets that are still open. */
void fw_end_line(RowMaker *maker);

/* Whether this line goes on with a row that the last left open. If not, that row is ended. */
bool fw_continues_row(RowMaker *maker, Span line);

/* Ends the row and any brackets. No board has rows on both sides of this. */
void fw_end_board(RowMaker *maker);

/* Adds a row, a board by itself, that has only a fault. */
void fw_add_fault(RowMaker *maker, Fault fault, uint64_t line);

#endif
