#include "knight/formula.h"

#include <string.h>

/* The square with `row` across the board and `col` along it. */
static fewest_square lying_down(const Formula *formula, fewest_square square)
{
    return formula->tall ? (fewest_square){square.col, square.row} : square;
}

/* Fills the table of detours by searching a short piece of the board: long enough that no shortest
 * route to a square of the table would leave it. */
static void search_near(Formula *formula, const Piece *piece)
{
    enum { REACH = 2 * DETOUR_REACH, SPAN = 2 * REACH + 1 };
    fewest_square origin = lying_down(formula, formula->board.start), queue[DETOUR_WIDTH * SPAN];
    int64_t length = fw_greater(formula->board.rows, formula->board.cols);
    int16_t moves[DETOUR_WIDTH][SPAN];
    memset(moves, -1, sizeof moves);
    queue[0] = (fewest_square){origin.row - 1, REACH};
    moves[origin.row - 1][REACH] = 0;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int i = 0; i < piece->count; i++) {
            fewest_square from = queue[head], to = fw_leap(from, piece->leaps[i]);
            int64_t along = origin.col + to.col - REACH;
            if (to.row < 0 || to.row >= formula->width || to.col < 0 || to.col >= SPAN || along < 1 ||
                along > length || moves[to.row][to.col] >= 0)
                continue;
            moves[to.row][to.col] = (int16_t)(moves[from.row][from.col] + 1);
            queue[tail++] = to;
        }
    for (int across = 0; across < DETOUR_WIDTH; across++)
        memcpy(formula->near[across], &moves[across][REACH - DETOUR_REACH], sizeof formula->near[across]);
}

void fw_formula_init(Formula *formula, const fewest_knight_board *board, fewest_square origin,
                     const Piece *piece)
{
    formula->board = (fewest_knight_board){board->rows, board->cols, origin, NULL};
    formula->width = fw_is_unbounded(board) ? INT64_MAX : fw_lesser(board->rows, board->cols);
    formula->tall = board->cols < board->rows;
    if (formula->width > 2 && formula->width <= DETOUR_WIDTH)
        search_near(formula, piece);
}

/* A move gains at most 2 on one axis and 3 on both, and changes colour. Away from the origin, the least
 * number of moves that these three facts allow can be had. */
static int64_t open_distance(int64_t x, int64_t y)
{
    int64_t least = fw_greater((fw_greater(x, y) + 1) / 2, (x + y + 2) / 3);
    return least + ((least ^ x ^ y) & 1);
}

static bool is_corner(const fewest_knight_board *board, fewest_square square)
{
    return !fw_is_unbounded(board) && (square.row == 1 || square.row == board->rows) &&
           (square.col == 1 || square.col == board->cols);
}

int64_t fw_formula_distance(const Formula *formula, fewest_square square)
{
    fewest_square from = lying_down(formula, formula->board.start), to = lying_down(formula, square);
    int64_t across = fw_gap(from.row, to.row), along = fw_gap(from.col, to.col);
    if (formula->width == 1)
        return along ? -1 : 0;
    if (formula->width == 2)
        return along % 4 == 2 * across ? along / 2 : -1;
    if (formula->width <= DETOUR_WIDTH && along <= DETOUR_REACH)
        return formula->near[to.row - 1][to.col - from.col + DETOUR_REACH];
    if (across + along == 1)
        return 3;
    if (across == 2 && along == 2)
        return 4;
    if (across == 1 && along == 1 &&
        (is_corner(&formula->board, square) || is_corner(&formula->board, formula->board.start)))
        return 4;
    return open_distance(along, across);
}

/* A row, `y` rows from the origin, falls into five runs, by which bound of open_distance is the
 * greatest. Within each, squares 12 apart differ by a fixed number of moves. */
static void fill_open_row(int64_t y, int64_t x, int64_t count, int64_t *moves)
{
    enum { PERIOD = 12, RUNS = 5 };
    typedef int64_t Pair __attribute__((vector_size(16)));
    const int64_t last[RUNS] = {-2 * y, -(y + 1) / 2, y / 2, 2 * y, INT64_MAX};
    const int64_t gain[RUNS] = {-PERIOD / 2, -PERIOD / 3, 0, PERIOD / 3, PERIOD / 2};
    for (int run = 0; run < RUNS; run++) {
        int64_t length = fw_greater(fw_lesser(last[run], x + count - 1) - x + 1, 0), i = 0;
        if (!length)
            continue;
        Pair period[PERIOD / 2];
        for (int j = 0; j < PERIOD; j++)
            period[j / 2][j % 2] = open_distance(fw_gap(x + j, 0), y);
        for (; i + PERIOD <= length; i += PERIOD)
            for (int j = 0; j < PERIOD / 2; j++) {
                memcpy(moves + i + 2 * j, &period[j], sizeof period[j]);
                period[j] += gain[run];
            }
        memcpy(moves + i, period, (size_t)(length - i) * sizeof *moves);
        moves += length;
        x += length;
        count -= length;
    }
}

void fw_formula_row(const Formula *formula, fewest_square first, int64_t count, int64_t *moves)
{
    fewest_square origin = formula->board.start;
    int64_t y = fw_gap(first.row, origin.row), x = first.col - origin.col, begin = 0, end = count;
    if (formula->width > 2 && count > DETOUR_WIDTH) {
        fill_open_row(y, x, count, moves);
        if (y > DETOUR_REACH)
            return;
        begin = fw_greater(-DETOUR_REACH - x, 0);
        end = fw_lesser(DETOUR_REACH - x + 1, count);
    }
    for (int64_t i = begin; i < end; i++)
        moves[i] = fw_formula_distance(formula, (fewest_square){first.row, first.col + i});
}
