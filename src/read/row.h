/* A row: the cells between two line ends, slashes or brackets. It may be a whole board, a row of one,
 * or a number on top; that is settled later, by which of these makes a full set of tiles. */
#ifndef FEWEST_READ_ROW_H
#define FEWEST_READ_ROW_H

#include "base/text.h"
#include "read/spacing.h"

enum {
    MAX_CELLS = FEWEST_MAX_SIDE * FEWEST_MAX_SIDE,
    MAX_UNSPACED = 10, /* cells of the largest board whose tiles are all one digit */
    MAX_DIGITS = 20,   /* room for those, after a number */
    MAX_LINE_BYTES = 1 << 20
};

/* What stands between a row and the one before it. */
typedef enum {
    JOIN_NEVER,   /* a title, or the end of a record, of a line with slashes, or of nested brackets */
    JOIN_GAP,     /* an empty line */
    JOIN_LINE,    /* a line end */
    JOIN_BRACKET, /* each is in brackets, within the same outer ones */
    JOIN_SLASH
} Join;

typedef enum {
    FAULT_NONE,
    FAULT_WORD,
    FAULT_HUGE,
    FAULT_TOO_MANY,
    FAULT_LONG_LINE,
    FAULT_SEED,
    FAULT_INVERSE,
    FAULT_TWO_BOARDS,
    FAULT_NO_BOARD,
    FAULT_OPEN_RECORD,
    FAULT_OWN_GOAL
} Fault;

typedef struct {
    int width, height;
} Shape;

/* The side of a square of so many cells, or 0. */
static inline int fw_square_side(int cells)
{
    int side = FEWEST_MIN_SIDE;
    while (side * side < cells && side < FEWEST_MAX_SIDE)
        side++;
    return side * side == cells ? side : 0;
}

typedef struct Row {
    struct Row *next;
    uint64_t line;
    Join join;
    Fault fault;
    char culprit[TEXT_QUOTE_BYTES];
    Shape stated; /* by a prefix or a record; 0 where it is not */
    int wrap;     /* if it runs over several lines: their length, or -1 if they differ */

    /* Empty fields, of which one may be the blank: how many stand before, among and after the cells. */
    int leading, holes, trailing;
    int hole; /* the cell that follows the last of the holes */
    Spacing spacing;

    bool goal;                  /* its label or title calls it one */
    bool apart;                 /* the first cell is set off from the rest, as a serial number is */
    bool unspaced;              /* a token such as x4 shows that each character is a cell */
    int digit_count;            /* the cells when read so; may be more than `digits` holds */
    int first_digits;           /* how many of them the first token has */
    uint8_t digits[MAX_DIGITS]; /* a blank is 0 */
    int blank_digit;            /* the place of the last blank that is not written 0, or -1 */

    int count;
    uint32_t *cells; /* a token each */
} Row;

/* Whether the first of several tokens is as long as a board, and so no serial number. */
static inline bool fw_starts_with_board(const Row *row)
{
    return row->count > 1 &&
           (row->first_digits == 8 || row->first_digits == 9 ||
            (row->count == 2 && row->first_digits > 3 && 2 * row->first_digits == row->digit_count));
}

/* One way to take a row's cells. */
typedef struct {
    const Row *row;
    bool unspaced;
    int skipped; /* the cells of a serial number */
    int blank;   /* the place of an empty field that is the blank, or -1 */
} View;

static inline View fw_view(const Row *row, bool unspaced)
{
    return (View){.row = row, .unspaced = unspaced, .blank = -1};
}

static inline int fw_view_length(View view)
{
    return (view.unspaced ? view.row->digit_count : view.row->count) - view.skipped + (view.blank >= 0);
}

static inline uint32_t fw_view_cell(View view, int place)
{
    if (place == view.blank)
        return 0;
    place += view.skipped - (view.blank >= 0 && place > view.blank);
    return !view.unspaced       ? view.row->cells[place]
           : place < MAX_DIGITS ? view.row->digits[place]
                                : NOT_A_NUMBER;
}

/* Where an empty field or a run of spaces makes `row` as long as `model`, a row of the same grid with no
 * empty cell; or -1. With no model, the row is a whole board. */
static inline int fw_empty_cell(const Row *row, const Row *model)
{
    if (model && row->spacing.length)
        return fw_spaced_blank(&row->spacing, row->count, &model->spacing);
    int leading = model ? row->leading - model->leading : row->leading;
    int trailing = model ? row->trailing - model->trailing : row->trailing;
    if (row->holes)
        return row->holes == 1 && (!model || !leading) ? row->hole : -1;
    if (leading)
        return (model ? leading == 1 : !trailing) ? 0 : -1;
    return trailing > 0 ? row->count : -1;
}

/* The tiles met so far. It is cleared only as far as the largest, so a small board costs little. */
typedef struct {
    int count, words;
    uint32_t largest;
    uint64_t bits[MAX_CELLS / 64];
} Tally;

static inline void fw_tally_start(Tally *tally)
{
    tally->count = tally->words = 0;
    tally->largest = 0;
}

static inline bool fw_tally_has(const Tally *tally, uint32_t tile)
{
    return tile / 64 < (uint32_t)tally->words && tally->bits[tile / 64] >> tile % 64 & 1;
}

/* False if the tile was there, or is too large for any board. */
static inline bool fw_tally_add(Tally *tally, uint32_t tile)
{
    if (tile >= MAX_CELLS || fw_tally_has(tally, tile))
        return false;
    while ((uint32_t)tally->words <= tile / 64)
        tally->bits[tally->words++] = 0;
    tally->bits[tile / 64] |= (uint64_t)1 << tile % 64;
    tally->largest = tile > tally->largest ? tile : tally->largest;
    tally->count++;
    return true;
}

/* Adds every cell, and returns how many of them were new. */
static inline int fw_tally_add_view(Tally *tally, View view)
{
    int added = 0;
    for (int place = 0, length = fw_view_length(view); place < length; place++)
        added += fw_tally_add(tally, fw_view_cell(view, place));
    return added;
}

static inline bool fw_tally_is_full_set(const Tally *tally)
{
    return tally->largest + 1 == (uint32_t)tally->count;
}

#endif
