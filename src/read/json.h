/* Finding boards in JSON objects and Python dictionaries, on one line or many. It follows only strings
 * and nesting; the board's own checks find whatever else matters. */
#ifndef FEWEST_READ_JSON_H
#define FEWEST_READ_JSON_H

#include "read/cells.h"
#include "read/prose.h"

typedef struct {
    int depth;      /* of braces and brackets; 0 outside a record */
    uint64_t line;  /* where it began */
    bool compact;   /* its first key is on that line too */
    Naming key;     /* of the value that comes next */
    int list_depth; /* of the list that is being read as a board, or 0 */
    Shape stated;
    bool has_board, has_goal;
    Row *held; /* the first row that must wait, since its size may still come */
    int held_lines;
} Record;

/* Whether a record's first key comes next. */
bool fw_starts_record(const RowMaker *maker, Span text);

/* Whether this line goes on with an open record. If not, that is ended with a fault. */
bool fw_continues_record(Record *record, RowMaker *maker, Span line);

/* Reads up to the end of the record or the line, and returns where it stopped. */
const char *fw_add_record(Record *record, RowMaker *maker, Span text);

/* Ends a record that is still open. Its board stands only if it is whole and `forgiven`. */
void fw_abandon_record(Record *record, RowMaker *maker, Fault fault, bool forgiven);

#endif
