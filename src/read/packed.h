/* The shortcut for lists of 8-puzzles: lines that differ only in their nine cells. */
#ifndef FEWEST_READ_PACKED_H
#define FEWEST_READ_PACKED_H

#include "os/cpu.h"
#include "read/row.h"

enum { PACKED_CELLS = 9, MAX_LAYOUT_BYTES = 32 };

typedef struct {
    size_t length;                   /* with the line end; 0 for no layout */
    uint8_t places[PACKED_CELLS];    /* of the cells */
    uint8_t fixed[MAX_LAYOUT_BYTES]; /* the other bytes */
    uint8_t mask[MAX_LAYOUT_BYTES];  /* 0xff at those */
} Layout;

/* Sets `layout` to that of the line at `text`. False if it has none of the usual ones. */
bool fw_find_layout(const char *text, size_t length, Layout *layout);

/* Packs up to `count` lines, and stops before the first that has another layout or is no board. It may
 * load MAX_LAYOUT_BYTES past their end. */
size_t fw_pack_lines(const Layout *layout, CpuLevel level, const char *text, size_t count, uint64_t *boards);

/* Packs a row, if it is nothing but an 8-puzzle. */
bool fw_pack_row(const Row *row, uint64_t *board);

#endif
