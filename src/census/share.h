/* One rank's share of a census: a range of shapes, with their blocks and the moves between them.
 *
 * A shape's rank starts with the slots of the first lone tiles, which few moves change. So most moves
 * stay within a range. */
#ifndef FEWEST_CENSUS_SHARE_H
#define FEWEST_CENSUS_SHARE_H

#include "census/space.h"
#include "census/team.h"
#include "sweep/sweep.h"

/* Where the blank was before a move between rows. */
typedef enum { FROM_ABOVE, FROM_BELOW, SIDES } Side;

enum { GROUP_MOVES = MAX_BLOCK_TILES * MAX_BLOCK_TILES };

typedef struct {
    const Space *space;
    const Team *team;
    int threads;
    uint32_t first, count; /* of the shapes */
    Sweep sweep;           /* block = blank * count + shape - first */
    /* At block * SIDES + side: the shape that the move came from, and its place in `moves`. */
    uint32_t *sources;
    uint8_t *source_moves;
    BlockMove *moves[2 * GROUP_MOVES]; /* among block tiles, then word tiles; NULL where none is passed */
} Share;

/* The first shape of a rank; for `ranks` itself, the count of shapes. */
uint32_t fw_first_shape(const Space *space, int rank, int ranks);

/* The memory that the largest share takes. */
uint64_t fw_share_bytes(const Space *space, int ranks);

/* Starts with nothing seen. False if out of memory; free it in either case. */
bool fw_share_init(Share *share, const Space *space, const Team *team, int threads);
void fw_share_free(Share *share);

static inline bool fw_share_has(const Share *share, uint32_t shape)
{
    return shape - share->first < share->count;
}

static inline uint64_t fw_share_block(const Share *share, int blank, uint32_t shape)
{
    return (uint64_t)blank * share->count + (shape - share->first);
}

/* The blank's cell before the move; -1 if that is off the board. */
static inline int fw_blank_before(const Space *space, int blank, Side side)
{
    int before = side == FROM_ABOVE ? blank - space->row : blank + space->row;
    return before >= 0 && before < space->cells ? before : -1;
}

/* The move into a block from one side; NULL if it leaves the order of both groups alone. */
static inline const BlockMove *fw_share_move(const Share *share, uint64_t block, Side side)
{
    return share->moves[share->source_moves[block * SIDES + side]];
}

/* The shapes are dealt to threads in parts. A part ends before the offset, from `first`, that this gives. */
enum { PART_SHAPES = MAX_BLOCK_SETS };
uint32_t fw_share_parts(const Share *share);
uint32_t fw_share_part_end(const Share *share, uint64_t part);

/* The blocks of one colour: how many there are, how many have a bit set, and how many have all. */
typedef struct {
    uint64_t blocks, started, full;
} ShareCounts;

ShareCounts fw_share_counts(const Share *share, int colour);

#endif
