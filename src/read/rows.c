#include "read/rows.h"

#include "base/error.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

void fw_drop_rows(Rows *rows, const Row *last)
{
    for (bool done = false; rows->maker.first && !done;) {
        Row *row = rows->maker.first;
        rows->maker.first = row->next;
        done = row == last;
        free(row);
    }
}

void fw_rows_close(Rows *rows)
{
    fw_drop_rows(rows, NULL);
    free(rows->maker.row.cells);
    fw_text_close(&rows->stream);
}

static void add_gap(RowMaker *maker)
{
    if (maker->join == JOIN_LINE)
        maker->join = JOIN_GAP;
}

/* Takes a prefix such as "4x4:", as Tatham's Fifteen writes it. False for its seeds, "4x4#123". */
static bool take_size_prefix(RowMaker *maker, Span *line)
{
    const char *start = fw_skip(line->at, line->end, " \t\"'");
    const char *anchor = memchr(start, '#', (size_t)(line->end - start));
    if (anchor && strncmp(start, "http", 4) == 0) /* its links end with the same */
        start = anchor + 1;
    const char *times = fw_skip(start, line->end, "0123456789");
    if (times == start || times == line->end || (*times | 0x20) != 'x')
        return true;
    const char *end = fw_skip(times + 1, line->end, "0123456789");
    if (end == times + 1 || end == line->end || (*end != ':' && *end != '#' && strncmp(end, "%23", 3) != 0))
        return true;
    fw_end_board(maker);
    maker->stated.width = (int)fw_next_token(&(Span){start, times}).value;
    maker->stated.height = (int)fw_next_token(&(Span){times + 1, end}).value;
    line->at = end + 1;
    return *end == ':';
}

static void add_title(Rows *rows, Span title)
{
    static const char inverse[] = "starting positions for each tile";
    const char *start = fw_skip(title.at, title.end, " \t\"");
    if ((size_t)(title.end - start) >= strlen(inverse) && strncasecmp(start, inverse, strlen(inverse)) == 0) {
        fw_add_fault(&rows->maker, FAULT_INVERSE, rows->maker.line);
        rows->ended = true;
        return;
    }
    fw_end_board(&rows->maker);
    rows->maker.goal = fw_announces_goal(title);
    fw_note_header(&rows->columns, &rows->maker, title);
    const char *brackets = title.end; /* as in "board = [" */
    while (brackets > title.at && fw_skip(brackets - 1, brackets, " [({") == brackets)
        brackets--;
    fw_add_cells(&rows->maker, (Span){brackets, title.end});
}

/* A line that is in no record or table. */
static void add_plain_line(Rows *rows, Span line)
{
    RowMaker *maker = &rows->maker;
    if (!fw_only_cells(line)) {
        if (!take_size_prefix(maker, &line)) {
            fw_add_fault(maker, FAULT_SEED, maker->line);
            return;
        }
        Span whole = line;
        line = fw_without_comment(line);
        if (line.end < whole.end && fw_skip(line.at, line.end, " \t") == line.end)
            return;
    }
    if (fw_is_rule(line)) {
        if (!memchr(line.at, '|', (size_t)(line.end - line.at)) &&
            !memchr(line.at, '+', (size_t)(line.end - line.at)))
            add_gap(maker);
        return;
    }
    bool in_list =
        maker->stated.width || (maker->depth && fw_next_token(&(Span){line.at, line.end}).kind == TOKEN_OPEN);
    const char *cells = in_list || fw_only_cells(line) ? line.at : fw_find_cells(line);
    if (!cells) {
        add_title(rows, line);
    } else if (fw_skip(cells, line.end, " \t,;\"") == line.end) {
        add_gap(maker);
    } else if (!fw_add_boxed_cells(maker, (Span){cells, line.end})) {
        maker->goal |= cells > line.at && fw_announces_goal((Span){line.at, cells});
        fw_add_cells(maker, (Span){cells, line.end});
        if (maker->row.count && !maker->enclosed)
            maker->row.spacing = fw_measure_spacing(line);
    }
    fw_end_line(maker);
}

static void add_line(Rows *rows, Span line, bool cut)
{
    RowMaker *maker = &rows->maker;
    Record *record = &rows->record;
    bool in_record = fw_continues_record(record, maker, line);
    if (!in_record && !cut && fw_continues_row(maker, line)) {
        fw_add_cells(maker, fw_without_comment(line));
        fw_end_line(maker);
        return;
    }
    for (; record->depth ? line.at < line.end : fw_starts_record(maker, line); in_record = true)
        line.at = fw_add_record(record, maker, line);
    if (cut && in_record && record->depth == 1 && record->held) {
        /* The moves that solve a large board run to millions. */
        fw_abandon_record(record, maker, FAULT_LONG_LINE, true);
        rows->cut_line_stood = true;
    } else if (cut && record->depth) {
        fw_abandon_record(record, maker, FAULT_LONG_LINE, false);
    } else if (!in_record && fw_add_table_line(&rows->columns, maker, line, cut)) {
        rows->cut_line_stood = cut;
    } else if (cut) {
        fw_add_fault(maker, FAULT_LONG_LINE, maker->line);
    } else if (!record->depth) {
        add_plain_line(rows, line);
    }
}

/* False if no line came. */
static bool read_line(Rows *rows, bool wait)
{
    TextLine line;
    fewest_status status =
        fw_text_line_at_hand(&rows->stream, wait ? NULL : rows->would_wait, &line, &rows->error);
    if (status == FEWEST_CANCELLED)
        return false;
    if (status == FEWEST_OK) {
        rows->maker.line = line.number;
        rows->cut_line_stood = false;
        add_line(rows, (Span){line.text, line.text + line.length}, line.cut);
    } else {
        fw_abandon_record(&rows->record, &rows->maker, FAULT_OPEN_RECORD, false);
        fw_end_board(&rows->maker);
        if (rows->cut_line_stood && rows->stream.in_long_line)
            fw_add_fault(&rows->maker, FAULT_LONG_LINE, rows->maker.line);
        rows->failure = status == FEWEST_END ? FEWEST_OK : status;
        rows->ended = true;
    }
    if (rows->maker.out_of_memory) {
        rows->failure = FW_NO_MEMORY(&rows->error);
        rows->ended = true;
    }
    return true;
}

static const Row *find_row(Rows *rows, const Row *row, Patience patience, bool same_board)
{
    for (;;) {
        const Row *next = row ? row->next : rows->maker.first;
        if (next && next != rows->record.held)
            return same_board && next->join == JOIN_NEVER ? NULL : next;
        Join join = next ? next->join : rows->maker.join;
        if (rows->ended || (same_board && join == JOIN_NEVER))
            return NULL;
        bool wait =
            patience == WAIT_ALWAYS || join > JOIN_LINE || (patience == WAIT_ONE_LINE && join == JOIN_LINE);
        if (!read_line(rows, wait))
            return NULL;
    }
}

const Row *fw_row_after(Rows *rows, const Row *row, Patience patience)
{
    return find_row(rows, row, patience, false);
}

const Row *fw_row_below(Rows *rows, const Row *row, Patience patience)
{
    return find_row(rows, row, patience, true);
}

bool fw_rows_between_lines(const Rows *rows)
{
    const RowMaker *maker = &rows->maker;
    return !rows->ended && !rows->stream.in_long_line && !rows->record.depth && !rows->columns.separator &&
           !maker->goal && !maker->indexed && !maker->depth && !maker->row.count && !maker->stated.width &&
           !maker->stated.height;
}
