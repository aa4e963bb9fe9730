#include "pictures/solution.h"

#include "common/boards.h"
#include "common/output.h"
#include "common/report.h"
#include "pictures/directions.h"
#include "pictures/svg.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* MOST_BOARDS leaves room for the longest solution of the 15-puzzle, which has 80 moves. */
enum { MOST_BOARDS = 100, MOST_CELLS = 4096, MOST_LETTERS = 80, PAGE_WIDTH = 760, GAP = 22, LABEL = 16 };

/* Boards stand in rows. If the solution is cut down, dots take the place before the last board. */
typedef struct {
    int places, columns;
    int place_width, place_height;
    bool cut;
} Sheet;

static Sheet plan_sheet(const fewest_board *board, size_t length)
{
    int side = svg_cell_side(board), most = MOST_CELLS / (board->width * board->height);
    most = most < MOST_BOARDS ? most : MOST_BOARDS;
    Sheet sheet = {.cut = length >= (size_t)most,
                   .place_width = board->width * side + GAP,
                   .place_height = board->height * side + LABEL + GAP / 2};
    sheet.places = sheet.cut ? most : (int)length + 1;
    sheet.columns = sheet.place_width < PAGE_WIDTH ? PAGE_WIDTH / sheet.place_width : 1;
    sheet.columns = sheet.columns < sheet.places ? sheet.columns : sheet.places;
    return sheet;
}

static void describe(Caption *caption, const fewest_solution *solution)
{
    int64_t length = solution->length;
    if (length < 0)
        caption_add(caption, "No solution: this board cannot reach the goal");
    else if (length == 0)
        caption_add(caption, "0 moves: this board is the goal");
    else if (solution->optimal)
        caption_add(caption, "%" PRId64 " move%s, the fewest possible", length, length == 1 ? "" : "s");
    else
        caption_add(caption, "%" PRId64 " moves, not proved the fewest; at least %" PRId64 " are needed",
                    length, solution->lower_bound);
    if (length > 0)
        caption_add(caption, "Yellow: the tile that slid. The blank goes: %.*s%s", MOST_LETTERS,
                    solution->moves, length > MOST_LETTERS ? "..." : "");
}

/* Makes the moves from `first` up to `end` on `tiles`, and returns the cell of the last tile that slid. */
static int advance(const fewest_board *size, uint16_t *tiles, const char *first, const char *end)
{
    fewest_error error;
    char *moves = need(strndup(first, (size_t)(end - first)));
    require(fewest_replay(&(fewest_board){size->width, size->height, tiles}, moves, tiles, &error), &error);
    free(moves);
    int blank = 0;
    while (tiles[blank])
        blank++;
    char last = end[-1];
    return blank + (last == 'l') - (last == 'r') + ((last == 'u') - (last == 'd')) * size->width;
}

static void draw_sheet(const Sheet *sheet, const fewest_board *board, const char *moves)
{
    uint16_t *tiles = (uint16_t *)copy_board(board).tiles;
    size_t made = 0;
    for (int place = 0; place < sheet->places; place++) {
        int x = place % sheet->columns * sheet->place_width, y = place / sheet->columns * sheet->place_height;
        int middle = x + (sheet->place_width - GAP) / 2, bottom = y + sheet->place_height - LABEL - GAP / 2;
        if (sheet->cut && place == sheet->places - 2) {
            out_format("<text x=\"%d\" y=\"%d\">. . .</text>\n", middle, (y + bottom) / 2);
            continue;
        }
        size_t step = place == sheet->places - 1 ? strlen(moves) : (size_t)place;
        int moved = step ? advance(board, tiles, moves + made, moves + step) : -1;
        made = step;
        svg_board(&(fewest_board){board->width, board->height, tiles}, x, y, moved);
        out_format("<text class=\"label\" x=\"%d\" y=\"%d\">", middle, bottom + LABEL - 3);
        if (step)
            out_format("%zu: %s</text>\n", step, direction_word(moves[step - 1], false));
        else
            out_text("start</text>\n");
    }
    free(tiles);
}

void print_solution_svg(const fewest_board *board, const fewest_solution *solution)
{
    Caption caption = {0};
    describe(&caption, solution);
    if (!svg_can_draw(board)) {
        caption_add(&caption, "Cut down: a %dx%d board is too large to draw.", board->width, board->height);
        svg_begin(&caption, 0, 0);
        svg_end();
        return;
    }
    const char *moves = solution->length > 0 ? solution->moves : "";
    Sheet sheet = plan_sheet(board, strlen(moves));
    if (sheet.cut)
        caption_add(&caption, "Cut down: the boards after moves %d to %zu are left out.", sheet.places - 2,
                    strlen(moves) - 1);
    int rows = (sheet.places + sheet.columns - 1) / sheet.columns;
    svg_begin(&caption, sheet.columns * sheet.place_width - GAP, rows * sheet.place_height - GAP / 2);
    draw_sheet(&sheet, board, moves);
    svg_end();
}
