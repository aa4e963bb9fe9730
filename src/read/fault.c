#include "read/fault.h"

#include <stdlib.h>

static int distinct_digits(const Row *row)
{
    unsigned seen = 0;
    for (int i = 0; i < row->digit_count && i < MAX_DIGITS; i++)
        seen |= 1U << row->digits[i];
    return __builtin_popcount(seen);
}

bool fw_is_unspaced_board(const Row *row)
{
    return row->count == 1 && (row->digit_count >= 8 || distinct_digits(row) >= 6);
}

View fw_bad_row(const BadBoard *bad, const Row *row)
{
    int width = bad->unspaced ? bad->first->digit_count : bad->first->count;
    bool fits =
        row->digit_count == width && row->count < width && width <= (row->count == 1 ? MAX_UNSPACED / 2 : 3);
    View view = fw_view(row, row->unspaced || (row == bad->first ? bad->unspaced : bad->unspaced || fits));
    const Row *model = row == bad->first ? row->next : bad->first;
    if (!view.unspaced && bad->height > 1 && row->count < (bad->width ? bad->width : model->count))
        view.blank = fw_empty_cell(row, model);
    return view;
}

/* Whether a row has the length and the tiles of a whole board, more than those of a row. */
static bool looks_whole(View view)
{
    int length = fw_view_length(view), small = 0;
    for (int place = 0; place < length; place++)
        small += fw_view_cell(view, place) <= (uint32_t)length;
    return view.row->fault > FAULT_WORD || length > FEWEST_MAX_SIDE + 1 ||
           (length >= 6 && 4 * small >= 3 * length);
}

static int count_known(const Tally *tally, View view)
{
    int known = 0;
    for (int place = 0; place < fw_view_length(view); place++)
        known += fw_tally_has(tally, fw_view_cell(view, place));
    return known;
}

/* Whether a good board is only the lower rows of the bad one above it, whose tiles it then lacks. */
static bool is_lower_part(const Match *good, const Tally *above, int width)
{
    if ((!good->model && good->shape.width > 2) || abs(fw_view_length(good->first) - width) > 1)
        return false;
    int known = 0;
    for (const Row *row = good->first.row;; row = row->next) {
        known += count_known(above, fw_match_row(good, row));
        if (row == good->last)
            break;
    }
    int most = good->shape.width * good->shape.height + 4 * width * width, near = 0;
    for (int tile = 0; tile < most; tile++)
        near += fw_tally_has(above, (uint32_t)tile);
    return known <= 1 && 2 * (near - known) >= width;
}

/* Whether `row` is more of the bad board, whose tiles so far are in `tally`. */
static bool belongs(Matcher *matcher, const BadBoard *bad, const Tally *tally, const Row *row, bool whole)
{
    if (row->join == JOIN_SLASH || (row->join == JOIN_BRACKET && !whole && bad->first->count != 4))
        return true;
    View view = fw_bad_row(bad, row);
    int width = fw_view_length(fw_bad_row(bad, bad->first)), length = fw_view_length(view);
    if (bad->height > 1 && fw_view_length(fw_bad_row(bad, bad->last)) > width)
        width++;
    int fresh = length - count_known(tally, view);
    bool short_grid = !whole && bad->height < width;
    bool gaps = bad->height == 1 || bad->first->next->join == JOIN_GAP;
    if (abs(length - width) > 1 + width / 3 || row->fault > FAULT_HUGE || (row->join == JOIN_GAP && !gaps) ||
        (row->next && row->next->join == JOIN_SLASH))
        return false;
    bool mostly_fresh = 2 * fresh >= length && !(whole && looks_whole(view));
    if (!mostly_fresh && !(short_grid && row->join != JOIN_GAP && abs(length - width) <= 1) &&
        row->join != JOIN_BRACKET)
        return false;
    Match good =
        fw_match_simply(matcher, row, short_grid ? WAIT_ALWAYS : WAIT_NEVER, bad->height > 1 && gaps);
    if (good.last)
        return is_lower_part(&good, tally, width);
    return mostly_fresh || short_grid || (row->join == JOIN_BRACKET && !whole);
}

/* The likeliest fault is one wrong token. Extends `bad` over the tallest grid of this width that is a
 * full set but for one tile, if there is one. */
static void find_near_board(Matcher *matcher, BadBoard *bad, int width, bool whole)
{
    Tally tally;
    fw_tally_start(&tally);
    BadBoard grid = *bad;
    grid.width = width;
    grid.height = 2; /* for fw_bad_row, which takes empty fields as cells only in a grid */
    int height = 0, right = 0, wrong = 0;
    for (const Row *row = bad->first; row && height < FEWEST_MAX_SIDE;) {
        View view = fw_bad_row(&grid, row);
        int length = fw_view_length(view), cells = width * height++;
        for (int place = 0; place < length; place++) {
            uint32_t tile = fw_view_cell(view, place);
            bool added = fw_tally_add(&tally, tile);
            right += added && tile < (uint32_t)cells;
            wrong += !added;
        }
        for (int tile = cells; tile < cells + width; tile++)
            right += fw_tally_has(&tally, (uint32_t)tile);
        wrong += abs(length - width);
        if (wrong > 1 || row->fault > FAULT_HUGE)
            return;
        if (height > 1 && height > bad->height && right + 1 >= cells + width && right + 1 >= tally.count)
            *bad = (BadBoard){bad->first, row, width, height, bad->unspaced};
        bool gaps = bad->first->next->join == JOIN_GAP;
        row = fw_row_below(&matcher->rows, row,
                           whole || height >= width ? WAIT_NEVER
                           : gaps                   ? WAIT_ALWAYS
                                                    : WAIT_ONE_LINE);
        if (row && row->join == JOIN_GAP && !gaps)
            return;
    }
}

BadBoard fw_find_bad_board(Matcher *matcher, const Row *first)
{
    bool unspaced = first->unspaced || (first->count == 1 && first->digit_count > 1) ||
                    (first->count <= 3 && first->digit_count <= MAX_UNSPACED && distinct_digits(first) >= 7);
    BadBoard bad = {.first = first, .last = first, .height = 1, .unspaced = unspaced};
    View view = fw_bad_row(&bad, first);
    Shape required = fw_required_shape(matcher, first);
    int width = fw_view_length(view);
    bool whole = required.width ? width > required.width + 1 || first->fault > FAULT_WORD : looks_whole(view);
    const Row *second = fw_row_below(&matcher->rows, first, whole ? WAIT_NEVER : WAIT_ONE_LINE);
    for (int other = width - 1; second && other <= width + 2; other++)
        if (other >= FEWEST_MIN_SIDE && other <= FEWEST_MAX_SIDE)
            find_near_board(matcher, &bad, other, whole);
    bool settled = bad.width && bad.height >= bad.width;
    whole &= bad.height == 1;

    Tally tally;
    fw_tally_start(&tally);
    for (const Row *row = first; row != bad.last->next; row = row->next)
        fw_tally_add_view(&tally, fw_bad_row(&bad, row));
    while (bad.height <= 2 * FEWEST_MAX_SIDE) {
        bool short_grid = !whole && bad.height < (required.width ? required.height : width);
        const Row *row = fw_row_below(&matcher->rows, bad.last, short_grid ? WAIT_ONE_LINE : WAIT_NEVER);
        if (!row || (settled && row->join <= JOIN_LINE) || !belongs(matcher, &bad, &tally, row, whole))
            break;
        bad.last = row;
        bad.height++;
        whole = false;
        fw_tally_add_view(&tally, fw_bad_row(&bad, row));
    }
    return bad;
}
