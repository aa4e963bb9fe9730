#include "read/columns.h"

#include "read/prose.h"

#include <string.h>

/* Splits a line at separators outside quotes, and returns the count of fields. */
static int split(Span line, char separator, Span fields[MAX_COLUMNS])
{
    int count = 0;
    bool quoted = false;
    for (const char *at = line.at; count < MAX_COLUMNS; at++) {
        if (at == line.end || (*at == separator && !quoted)) {
            fields[count++] = (Span){line.at, at};
            if (at == line.end)
                break;
            line.at = at + 1;
        }
        quoted ^= *at == '"';
    }
    return count;
}

void fw_note_header(Columns *columns, RowMaker *maker, Span title)
{
    for (const char *separator = "\t,;|"; *separator; separator++) {
        Span fields[MAX_COLUMNS];
        Columns header = {.count = split(title, *separator, fields)};
        if (header.count < 2)
            continue;
        for (int i = 0; i < header.count; i++) {
            header.namings[i] = (uint8_t)fw_naming(fields[i]);
            if (header.namings[i] == NAMES_BOARD)
                header.separator = *separator;
        }
        maker->numbered = header.namings[0] == NAMES_ID && !header.separator;
        if (header.separator) {
            *columns = header;
            return;
        }
    }
}

static bool is_empty(Span field)
{
    return fw_skip(field.at, field.end, " \"") == field.end;
}

/* Whether a field holds more than one tile or one number, as it would if the header were only a title. */
static bool holds_board(Span field)
{
    int cells = 0;
    Span rest = field;
    for (Token token; (token = fw_next_token(&rest)).kind != TOKEN_END;)
        cells += fw_is_cell(token.kind) && token.end - token.start >= 6 ? 4 : token.kind <= TOKEN_WORD;
    return cells >= 3 && fw_find_cells(field);
}

static int side_in(Span field)
{
    field.at = fw_skip(field.at, field.end, " \"");
    Token token = fw_next_token(&field);
    return token.kind == TOKEN_NUMBER ? (int)token.value : 0;
}

bool fw_add_table_line(const Columns *columns, RowMaker *maker, Span line, bool cut)
{
    if (!columns->separator)
        return false;
    Span fields[MAX_COLUMNS] = {{NULL, NULL}}, board = {NULL, NULL};
    int count = split(line, columns->separator, fields) - cut, filled = 0;
    bool has_goal = false, has_error = false;
    Shape stated = {0, 0};
    for (int i = 0; i < count && i < columns->count; i++) {
        Naming naming = (Naming)columns->namings[i];
        if (naming == NAMES_BOARD && !board.at && holds_board(fields[i]))
            board = fields[i];
        stated.width = naming == NAMES_WIDTH ? side_in(fields[i]) : stated.width;
        stated.height = naming == NAMES_HEIGHT ? side_in(fields[i]) : stated.height;
        has_goal |= naming == NAMES_GOAL && !is_empty(fields[i]);
        has_error |= naming == NAMES_ERROR && !is_empty(fields[i]);
        filled += !is_empty(fields[i]) && fw_naming(fields[i]) == NAMES_OTHER;
    }
    if (board.at && !has_goal) {
        fw_end_board(maker);
        maker->stated = stated;
        fw_add_cells(maker, board);
        fw_end_board(maker);
        return true;
    }
    /* A line of the table that lacks its board must not pass for a title. */
    bool lacks_board = count == columns->count && filled > 1 && (has_error || !fw_find_cells(line));
    for (int i = 0; i < count && i < columns->count; i++)
        lacks_board &= columns->namings[i] != NAMES_BOARD || fw_naming(fields[i]) != NAMES_BOARD;
    if (board.at || lacks_board)
        fw_add_fault(maker, board.at ? FAULT_OWN_GOAL : FAULT_NO_BOARD, maker->line);
    return board.at || lacks_board;
}
