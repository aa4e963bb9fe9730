#include "read/json.h"

#include <stdlib.h>
#include <string.h>

/* Past this many lines a list is one of many boards, which must not all be kept. */
enum { MAX_HELD_LINES = 2 * MAX_CELLS, MAX_DEPTH = 1000 };

static bool is_quote(char c)
{
    return c == '"' || c == '\'';
}

/* The closing quote of the string that opens at `at`, or `end`. */
static const char *string_end(const char *at, const char *end)
{
    for (char quote = *at++; at < end && *at != quote; at++)
        at += *at == '\\' && at + 1 < end;
    return at;
}

static bool is_key(const char *at, const char *end)
{
    if (at == end || !is_quote(*at) || (at = string_end(at, end)) == end)
        return false;
    at = fw_skip(at + 1, end, " \t");
    return at < end && *at == ':';
}

bool fw_starts_record(const RowMaker *maker, Span text)
{
    const char *key = fw_skip(text.at, text.end, " \t,[{");
    return is_key(key, text.end) && (maker->bracket == '{' || memchr(text.at, '{', (size_t)(key - text.at)));
}

/* Adds cells, and holds back the rows that they make. */
static void add_cells(Record *record, RowMaker *maker, Span text, bool last)
{
    Row *before = maker->first ? maker->last : NULL;
    fw_add_cells(maker, text);
    if (last)
        fw_end_board(maker);
    if (!record->held)
        record->held = before ? before->next : maker->first;
    record->has_board |= record->held != NULL;
}

/* Lets the held rows go, with what the record has said of them. */
static void release(Record *record, Fault fault)
{
    for (Row *row = record->held; row; row = row->next) {
        row->stated = record->stated;
        row->fault = fault ? fault : record->has_goal ? FAULT_OWN_GOAL : row->fault;
    }
    record->held = NULL;
    record->held_lines = 0;
}

void fw_abandon_record(Record *record, RowMaker *maker, Fault fault, bool forgiven)
{
    if (!record->depth)
        return;
    forgiven &= !record->list_depth;
    add_cells(record, maker, (Span){NULL, NULL}, true);
    if (record->held)
        release(record, forgiven ? FAULT_NONE : fault);
    else
        fw_add_fault(maker, fault, record->line);
    *record = (Record){0};
}

bool fw_continues_record(Record *record, RowMaker *maker, Span line)
{
    bool unindented = line.at < line.end && fw_skip(line.at, line.end, " \t]}\"'") == line.at;
    bool takes_record = record->depth > 1 && !maker->row.count && !(record->list_depth && record->held);
    if (record->depth && unindented && (*line.at == '{' ? !takes_record : record->compact))
        fw_abandon_record(record, maker, FAULT_OPEN_RECORD, false);
    if (record->held && ++record->held_lines > MAX_HELD_LINES / (1 + (int)(line.end - line.at) / 4))
        release(record, FAULT_NONE);
    return record->depth > 0;
}

/* Reads on in a list that is a board, up to its end, the line's, or a record within it. */
static const char *add_list(Record *record, RowMaker *maker, Span text)
{
    const char *at = text.at;
    for (; at < text.end && record->depth >= record->list_depth && *at != '{' && *at != '}'; at++)
        record->depth += *at == '[' || *at == '('   ? record->depth < MAX_DEPTH
                         : *at == ']' || *at == ')' ? -1
                                                    : 0;
    bool last = at < text.end || record->depth < record->list_depth;
    add_cells(record, maker, (Span){text.at, at}, last);
    if (last)
        record->list_depth = 0;
    else
        fw_end_line(maker);
    return at;
}

static void add_string(Record *record, RowMaker *maker, Span text)
{
    if (!fw_find_cells(text))
        return;
    for (const char *escape;
         (escape = memchr(text.at, '\\', (size_t)(text.end - text.at))) && escape + 1 < text.end;) {
        const char *meant = escape[1] == 'n' || escape[1] == '/' ? "/"
                            : strchr("rt\"", escape[1])          ? " "
                                                                 : "?";
        add_cells(record, maker, (Span){text.at, escape}, false);
        add_cells(record, maker, (Span){meant, meant + 1}, false);
        text.at = escape + 2;
    }
    add_cells(record, maker, text, true);
}

/* A string or a number. */
static void add_value(Record *record, RowMaker *maker, Span value, bool quoted)
{
    Span rest = value;
    Token token = fw_next_token(&rest);
    if (record->key == NAMES_BOARD && (quoted || value.end - value.at >= 8))
        add_string(record, maker, value);
    else if (record->key == NAMES_GOAL)
        record->has_goal |= token.kind != TOKEN_BLANK || rest.at < rest.end;
    else if (record->key == NAMES_WIDTH && token.kind == TOKEN_NUMBER)
        record->stated.width = (int)token.value;
    else if (record->key == NAMES_HEIGHT && token.kind == TOKEN_NUMBER)
        record->stated.height = (int)token.value;
    record->key = NAMES_OTHER;
}

static void close_nesting(Record *record, RowMaker *maker, char bracket)
{
    record->depth--;
    if (record->held && (bracket == '}' || !record->depth)) {
        release(record, FAULT_NONE);
        record->stated = (Shape){0, 0};
    }
    if (!record->depth && !record->has_board)
        fw_add_fault(maker, FAULT_NO_BOARD, record->line);
}

const char *fw_add_record(Record *record, RowMaker *maker, Span text)
{
    const char *at = text.at, *end = text.end;
    if (!record->depth) {
        at = fw_skip(at, end, " \t,[{");
        *record = (Record){
            .depth = 1, .line = maker->line, .compact = memchr(text.at, '{', (size_t)(at - text.at))};
        fw_end_board(maker);
    }
    while (at < end && record->depth) {
        if (record->list_depth) {
            at = add_list(record, maker, (Span){at, end});
        } else if (is_quote(*at)) {
            Span string = {at + 1, string_end(at, end)};
            if (is_key(at, end))
                record->key = fw_naming(string);
            else
                add_value(record, maker, string, true);
            at = string.end + (string.end < end);
        } else if (*at == '[' || *at == '(' || *at == '{') {
            record->depth += record->depth < MAX_DEPTH;
            record->has_goal |= record->key == NAMES_GOAL;
            if (record->key == NAMES_BOARD && *at != '{') {
                record->list_depth = record->depth;
                add_cells(record, maker, (Span){at, at + 1}, false);
            }
            record->key = NAMES_OTHER;
            at++;
        } else if (*at == ']' || *at == ')' || *at == '}') {
            close_nesting(record, maker, *at++);
        } else {
            Span rest = {at, end};
            Token token = fw_next_token(&rest);
            if (token.kind != TOKEN_END && token.kind <= TOKEN_WORD)
                add_value(record, maker, (Span){token.start, token.end}, false);
            at = token.start > at && token.kind > TOKEN_WORD ? token.start : rest.at;
        }
    }
    return at;
}
