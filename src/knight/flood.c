#include "knight/flood.h"

#include "base/error.h"

#include <stdlib.h>

#define EACH_ROW UINT64_C(0x0101010101010101)

typedef struct {
    uint64_t open;  /* vacant, and not yet reached */
    uint64_t fresh; /* reached by the layer that is being made */
} Patch;

/* One leap takes the squares of a patch to as many as four others. This is one of those shares. */
typedef struct {
    int64_t down, right; /* in patches */
    uint64_t sources;
    unsigned turn; /* the rotation that takes the sources' bits to their new places */
    int leg;       /* the way of a horse's first step */
} Share;

enum { LEG_UP, LEG_DOWN, LEG_LEFT, LEG_RIGHT, LEGS };

typedef struct {
    Field *field;
    Patch *patches;
    uint32_t *front, *coming; /* the patches that have squares in this layer, and in the next */
    uint64_t *front_squares;
    Share shares[4 * MAX_LEAPS];
    int share_count;
} Flood;

/* The squares of a patch that land `carry` patches beyond the nearest when moved on by `shift`, 0 to 7. */
static uint64_t rows_carried(unsigned shift, int carry)
{
    return carry ? ~(UINT64_MAX >> 8 * shift) : UINT64_MAX >> 8 * shift;
}

static uint64_t cols_carried(unsigned shift, int carry)
{
    return carry ? ~(EACH_ROW * (0xffU >> shift)) : EACH_ROW * (0xffU >> shift);
}

static void list_shares(Flood *flood, const Piece *piece)
{
    for (int i = 0; i < piece->count; i++) {
        fewest_square leap = piece->leaps[i];
        unsigned rows = (unsigned)leap.row % 8, cols = (unsigned)leap.col % 8;
        int leg = leap.row / 2 ? (leap.row < 0 ? LEG_UP : LEG_DOWN) : (leap.col < 0 ? LEG_LEFT : LEG_RIGHT);
        for (int below = 0; below < 2; below++)
            for (int beside = 0; beside < 2; beside++) {
                Share share = {(leap.row - rows) / 8 + below, (leap.col - cols) / 8 + beside,
                               rows_carried(rows, below) & cols_carried(cols, beside),
                               (8 * rows + cols - 8 * (unsigned)beside) % 64, leg};
                if (share.sources)
                    flood->shares[flood->share_count++] = share;
            }
    }
}

/* Adds those of `squares` that are new to the next layer. It has no branch, since none could be
 * predicted; the list has room for the one entry too many that it writes. */
static inline uint32_t *reach(Patch *patches, size_t at, uint64_t squares, uint32_t *end)
{
    Patch patch = patches[at];
    squares &= patch.open;
    patches[at] = (Patch){patch.open ^ squares, patch.fresh | squares};
    *end = (uint32_t)at;
    return end + ((squares != 0) & (patch.fresh == 0));
}

/* Finishes the knight's leaps in one column of patches, for squares that have moved sideways by `one`
 * column and so go two rows, or by `two` and so go one. */
static inline uint32_t *leap_rows(Patch *patches, size_t at, size_t stride, uint64_t one, uint64_t two,
                                  uint32_t *end)
{
    end = reach(patches, at - stride, one << 48 | two << 56, end);
    end = reach(patches, at, one << 16 | one >> 16 | two << 8 | two >> 8, end);
    return reach(patches, at + stride, one >> 48 | two >> 56, end);
}

/* Each of these two makes the next layer from the `count` patches of this one, and returns its size. */
static size_t spread_knight(const Flood *flood, size_t count)
{
    const uint64_t first = EACH_ROW, first_two = EACH_ROW * 3, last = first << 7, last_two = first_two << 6;
    Patch *patches = flood->patches;
    size_t stride = flood->field->stride;
    uint32_t *end = flood->coming;
    for (size_t i = 0; i < count; i++) {
        size_t at = flood->front[i];
        uint64_t from = flood->front_squares[i];
        end = leap_rows(patches, at - 1, stride, (from & first) << 7, (from & first_two) << 6, end);
        end = leap_rows(patches, at, stride, (from & ~first) >> 1 | (from & ~last) << 1,
                        (from & ~first_two) >> 2 | (from & ~last_two) << 2, end);
        end = leap_rows(patches, at + 1, stride, (from & last) >> 7, (from & last_two) >> 6, end);
    }
    return (size_t)(end - flood->coming);
}

static size_t spread_any(const Flood *flood, size_t count, bool lame)
{
    const Field *field = flood->field;
    uint32_t *end = flood->coming, stride = (uint32_t)field->stride;
    for (size_t i = 0; i < count; i++) {
        uint32_t at = flood->front[i];
        uint64_t from = flood->front_squares[i], movers[LEGS] = {from, from, from, from};
        if (lame) {
            const uint64_t *vacant = field->vacant + at, first = EACH_ROW, last = first << 7;
            movers[LEG_UP] &= *vacant << 8 | *(vacant - stride) >> 56;
            movers[LEG_DOWN] &= *vacant >> 8 | vacant[stride] << 56;
            movers[LEG_LEFT] &= (*vacant & ~last) << 1 | (vacant[-1] & last) >> 7;
            movers[LEG_RIGHT] &= (*vacant & ~first) >> 1 | (vacant[1] & first) << 7;
        }
        for (const Share *share = flood->shares; share < flood->shares + flood->share_count; share++) {
            uint64_t squares = movers[share->leg] & share->sources;
            int64_t row = at / stride + share->down, col = at % stride + share->right;
            if ((uint64_t)row - 1 < field->down && (uint64_t)col - 1 < field->across)
                end = reach(flood->patches, (size_t)(row * stride + col),
                            squares << share->turn | squares >> -share->turn % 64, end);
        }
    }
    return (size_t)(end - flood->coming);
}

/* Makes the coming layer the front, and records its distance. Returns how many squares it has. */
static uint64_t settle(Flood *flood, size_t count, uint32_t distance)
{
    uint32_t *front = flood->coming, value = distance + 1;
    flood->coming = flood->front;
    flood->front = front;
    uint16_t *low = flood->field->low, *high = flood->field->high;
    uint64_t reached = 0;
    for (size_t i = 0; i < count; i++) {
        uint64_t squares = flood->front_squares[i] = flood->patches[front[i]].fresh;
        flood->patches[front[i]].fresh = 0;
        for (; squares; squares &= squares - 1, reached++) {
            size_t place = (size_t)front[i] * 64 + (size_t)__builtin_ctzll(squares);
            low[place] = (uint16_t)value;
            if (high)
                high[place] = (uint16_t)(value >> 16);
        }
    }
    return reached;
}

static fewest_status run(Flood *flood, const Piece *piece, fewest_square start,
                         const fewest_knight_options *options, fewest_error *error)
{
    enum { SQUARES_BETWEEN_REPORTS = 1 << 18 };
    Field *field = flood->field;
    for (size_t i = 0; i < field->patches; i++)
        flood->patches[i] = (Patch){field->vacant[i], 0};
    list_shares(flood, piece);
    bool knight = piece->shorter == 1 && piece->longer == 2 && !piece->lame;
    size_t place = fw_field_place(field, start), count = 1;
    reach(flood->patches, place / 64, (uint64_t)1 << place % 64, flood->coming);

    uint64_t reached = 0, reported = 0;
    for (uint32_t distance = 0; count; distance++) {
        if (distance == UINT16_MAX && !fw_field_widen(field))
            return FW_NO_MEMORY(error);
        reached += settle(flood, count, distance);
        count = knight ? spread_knight(flood, count) : spread_any(flood, count, piece->lame);
        if (options->progress && reached - reported >= SQUARES_BETWEEN_REPORTS) {
            reported = reached;
            double fraction = (double)reached / (double)(field->window.rows * field->window.cols);
            if (!options->progress(options->user, &(fewest_progress){"searching", fraction}))
                return FW_CANCELLED(error);
        }
    }
    return FEWEST_OK;
}

fewest_status fw_flood(Field *field, const Piece *piece, fewest_square start,
                       const fewest_knight_options *options, fewest_error *error)
{
    Flood flood = {.field = field,
                   .patches = calloc(field->patches, sizeof(Patch)),
                   .front = calloc(field->patches, sizeof(uint32_t)),
                   .coming = calloc(field->patches, sizeof(uint32_t)),
                   .front_squares = calloc(field->patches, sizeof(uint64_t))};
    fewest_status status = flood.patches && flood.front && flood.coming && flood.front_squares
                               ? run(&flood, piece, start, options, error)
                               : FW_NO_MEMORY(error);
    free(flood.patches);
    free(flood.front);
    free(flood.coming);
    free(flood.front_squares);
    return status;
}
