#include "read/match.h"

/* NumPy and its like break a long list after more cells than this; people break it after each row. */
enum { MAX_WRAPPED_WIDTH = 16 };

static bool is_side(int side)
{
    return side >= FEWEST_MIN_SIDE && side <= FEWEST_MAX_SIDE;
}

/* The side that goes with one that is stated; 0 if there is none. */
static int other_side(int cells, int side)
{
    return side > 0 && is_side(side) && cells % side == 0 ? cells / side : 0;
}

Shape fw_required_shape(const Matcher *matcher, const Row *row)
{
    Shape stated = row->stated;
    if (!stated.height)
        stated.height = other_side(row->count, stated.width);
    else if (!stated.width)
        stated.width = other_side(row->count, stated.height);
    return is_side(stated.width) && is_side(stated.height) ? stated : matcher->given;
}

/* The shape of a board that is all in one row, or 0x0 if that is unclear. */
static Shape flat_shape(const Matcher *matcher, View view)
{
    int cells = fw_view_length(view), side = fw_square_side(cells), wrap = view.row->wrap;
    Shape shape = fw_required_shape(matcher, view.row);
    if (shape.width)
        return shape.width * shape.height == cells ? shape : (Shape){0, 0};
    if (wrap < FEWEST_MIN_SIDE || wrap == side || cells != view.row->count)
        return (Shape){side, side};
    bool rows = !side && wrap <= MAX_WRAPPED_WIDTH && is_side(cells / wrap);
    return rows ? (Shape){wrap, cells / wrap} : (Shape){0, 0};
}

const char *fw_doubt(const Matcher *matcher, View view)
{
    const Row *row = view.row;
    if (view.unspaced)
        return NULL;
    if (!view.skipped) {
        bool next_serial = matcher->numbered && row->cells[0] == matcher->serial + 1 &&
                           fw_view_length(view) == matcher->expected.width * matcher->expected.height;
        return next_serial ? "the first number goes on counting the boards, so a tile is missing" : NULL;
    }
    if (row->apart || matcher->numbered)
        return NULL;
    if (row->cells[0] == row->cells[row->count - 1])
        return "either the first number or the last is no tile; put a colon after a board's own number";
    if (row->cells[0] == (uint32_t)fw_view_length(view) && !fw_required_shape(matcher, row).width)
        return "the shape is unclear, since the first number may be a tile: give --size";
    return NULL;
}

static Match match_flat_view(const Matcher *matcher, View view)
{
    Shape shape = flat_shape(matcher, view);
    /* Five numbers are more likely a row than a number and a board. */
    bool short_row = view.skipped && shape.width == 2 && !view.row->apart && !matcher->numbered &&
                     !fw_required_shape(matcher, view.row).width;
    if (!shape.width || short_row)
        return (Match){0};
    Tally tally;
    fw_tally_start(&tally);
    if (fw_tally_add_view(&tally, view) != fw_view_length(view) || !fw_tally_is_full_set(&tally) ||
        fw_doubt(matcher, view))
        return (Match){0};
    return (Match){.shape = shape, .first = view, .last = view.row};
}

static Match match_flat(const Matcher *matcher, const Row *row)
{
    if (row->fault || (row->next && row->next->join == JOIN_SLASH))
        return (Match){0};
    Match match = match_flat_view(matcher, fw_view(row, false));
    int blank = fw_empty_cell(row, NULL);
    bool serial = row->count > 1 && row->cells[0] != NOT_A_NUMBER && row->blank_digit != 0 &&
                  !fw_starts_with_board(row);
    if (!match.last && blank >= 0)
        match = match_flat_view(matcher, (View){row, false, 0, blank});
    if (!match.last && serial)
        match = match_flat_view(matcher, (View){row, false, 1, -1});
    if (!match.last && serial && blank > 0)
        match = match_flat_view(matcher, (View){row, false, 1, blank - 1});
    if (!match.last && row->digit_count > row->count && row->digit_count <= MAX_UNSPACED)
        match = match_flat_view(matcher, fw_view(row, true));
    if (!match.last && serial && row->count == 2 && row->digit_count <= MAX_DIGITS)
        match = match_flat_view(matcher, (View){row, true, row->first_digits, -1});
    return match;
}

View fw_match_row(const Match *match, const Row *row)
{
    if (row == match->first.row)
        return match->first;
    View view = fw_view(row, match->first.unspaced);
    if (!view.unspaced && row->count == fw_view_length(match->first) - 1)
        view.blank = fw_empty_cell(row, match->model);
    return view;
}

/* How long to wait for a row that would make a board that is already whole into a taller one. */
static Patience patience_after(const Matcher *matcher, const Match *match)
{
    const Row *first = match->first.row;
    Shape shown = match->model
                      ? match->shape
                      : (Shape){match->first.unspaced && first->digit_count == 4 ? 4 : first->count, 1};
    Shape required = fw_required_shape(matcher, first);
    if (required.width)
        return required.width == shown.width && required.height > shown.height ? WAIT_ALWAYS : WAIT_NEVER;
    bool unfinished = match->model ? shown.height < shown.width : match->shape.width == 2;
    if (matcher->expected.width == shown.width && matcher->expected.height > shown.height)
        unfinished = true;
    /* 10 23 4 5 6 7 8 is nine digits, but more likely the top of a larger grid. */
    if (!match->model && match->first.unspaced && !first->unspaced && first->count > 4 && first->count < 8)
        unfinished |= first->blank_digit < 0;
    return !unfinished ? WAIT_NEVER : match->gaps ? WAIT_ALWAYS : WAIT_ONE_LINE;
}

static Patience lesser(Patience a, Patience b)
{
    return a < b ? a : b;
}

/* Settles the grid's width from its first two rows. */
static Match start_grid(View first, const Row *second)
{
    const Row *row = first.row;
    Match grid = {.first = first, .model = row};
    if (first.unspaced)
        return grid;
    if (second->count == row->count + 1 && (grid.first.blank = fw_empty_cell(row, second)) >= 0)
        grid.model = second;
    grid.first.skipped = row->apart && second->join == JOIN_SLASH && second->count == row->count - 1;
    return grid;
}

/* The tallest grid that starts at `first` and is a full set; `best`, a shorter board, if there is none. */
static Match match_grid(Matcher *matcher, View first, Match best, Patience patience, bool cross_gaps)
{
    Tally tally;
    fw_tally_start(&tally);
    const Row *row = first.row;
    int length = fw_view_length(first), most = first.unspaced ? MAX_UNSPACED : MAX_CELLS;
    if (row->fault || length > FEWEST_MAX_SIDE + 1 || 2 * length > most)
        return best;
    bool distinct = fw_tally_add_view(&tally, first) == length;
    if (!distinct && !(row->apart && row->next))
        return best;

    Match grid = {.first = first};
    for (int height = 2; height <= FEWEST_MAX_SIDE; height++) {
        Patience wait = lesser(patience, row == best.last ? patience_after(matcher, &best) : WAIT_ALWAYS);
        row = fw_row_below(&matcher->rows, row, cross_gaps ? wait : lesser(wait, WAIT_ONE_LINE));
        if (!row || row->fault || (row->join == JOIN_GAP && !cross_gaps))
            break;
        if (height == 2) {
            grid = start_grid(first, row);
            length = fw_view_length(grid.first);
            fw_tally_start(&tally);
            if (!is_side(length) || fw_tally_add_view(&tally, grid.first) != length)
                break;
        }
        View view = fw_match_row(&grid, row);
        if (fw_view_length(view) != length || length * height > most ||
            fw_tally_add_view(&tally, view) != length)
            break;
        /* An empty line is within a grid only if no other board starts after it. */
        if (row->join == JOIN_GAP && !grid.gaps) {
            Match other = fw_match_simply(matcher, row, patience, false);
            if (other.last && (other.model || other.shape.width > 2))
                break;
            grid.gaps = height == 2;
        }
        if (!fw_tally_is_full_set(&tally))
            continue;
        const Row *next = fw_row_below(&matcher->rows, row, WAIT_NEVER);
        if (!next || next->join <= JOIN_LINE) {
            best = grid;
            best.shape = (Shape){length, height};
            best.last = row;
        }
    }
    return best;
}

Match fw_match_simply(Matcher *matcher, const Row *first, Patience patience, bool cross_gaps)
{
    Match match = match_flat(matcher, first);
    /* Unspaced rows are tried first where there are any, since a grid of them ends soonest. */
    bool unspaced = first->digit_count > first->count;
    if (unspaced && (!match.last || match.first.unspaced))
        match = match_grid(matcher, fw_view(first, true), match, patience, cross_gaps);
    if (first->count > 1 || first->trailing || first->leading) {
        Patience wait = match.model ? WAIT_NEVER : patience;
        Match spaced =
            match_grid(matcher, fw_view(first, false), match.model ? (Match){0} : match, wait, cross_gaps);
        match = spaced.last ? spaced : match;
    }
    if (!unspaced && !match.last)
        match = match_grid(matcher, fw_view(first, true), match, patience, cross_gaps);
    return match;
}

/* Whether the row below a board looks like more of it: about as long, and with the tiles that come next. */
static bool goes_on(const Match *match, const Row *below)
{
    int cells = match->shape.width * match->shape.height;
    bool unspaced = match->first.unspaced && (match->model || (cells == 4 && match->first.row->count == 1));
    int width = match->model ? match->shape.width : unspaced ? cells : match->first.row->count;
    View view = fw_view(below, unspaced && below->digit_count <= width + 1);
    int length = fw_view_length(view), later = 0;
    for (int place = 0; place < length; place++) {
        uint32_t tile = fw_view_cell(view, place);
        later += tile >= (uint32_t)cells && tile < (uint32_t)(cells + 4 * width * width);
    }
    return width > 1 && length >= width - 1 && length <= width + 1 && 2 * later >= width;
}

Match fw_match(Matcher *matcher, const Row *first)
{
    Match match = fw_match_simply(matcher, first, WAIT_ALWAYS, true);
    if (!match.last || first->stated.width)
        return match;
    const Row *below = fw_row_below(&matcher->rows, match.last, WAIT_NEVER);
    bool gaps = match.model ? match.gaps : matcher->expected.width != 2;
    if (!below || (below->join == JOIN_GAP && !gaps) || !goes_on(&match, below) ||
        fw_match_simply(matcher, below, WAIT_ALWAYS, gaps).last)
        return match;
    const Row *third = fw_row_after(&matcher->rows, below, WAIT_NEVER);
    bool side_on_top = third && below->count == 1 && below->cells[0] == (uint32_t)third->count;
    /* One stray line of large numbers does not make a whole board on one line into a row. */
    bool stray =
        !match.model && match.shape.width > 2 && !match.first.unspaced && !(third && goes_on(&match, third));
    return side_on_top || stray ? match : (Match){0};
}
