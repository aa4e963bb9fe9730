#include "census/share.h"

#include "os/memory.h"
#include "os/threads.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

enum { SOURCE_BYTES = SIDES * (sizeof(uint32_t) + sizeof(uint8_t)) };

uint32_t fw_first_shape(const Space *space, int rank, int ranks)
{
    return (uint32_t)((uint64_t)space->shapes * (uint64_t)rank / (uint64_t)ranks);
}

uint64_t fw_share_bytes(const Space *space, int ranks)
{
    uint64_t blocks =
        ((uint64_t)space->shapes + (uint64_t)ranks - 1) / (uint64_t)ranks * (uint64_t)space->cells;
    return fw_sweep_bytes(blocks, space->words) + blocks * SOURCE_BYTES;
}

static int move_number(bool word_tile, int from, int to)
{
    return word_tile * GROUP_MOVES + from * MAX_BLOCK_TILES + to;
}

/* `from` and `to` are places among the tiles of one group. */
static bool compile_move(Share *share, bool word_tile, int from, int to)
{
    const Space *space = share->space;
    WordMove moves[MAX_BLOCK_WORDS];
    for (int word = 0; word < space->words; word++) {
        moves[word] = (WordMove){(uint16_t)word, (uint8_t)from, (uint8_t)to};
        if (word_tile)
            continue;
        uint8_t order[MAX_BLOCK_TILES];
        fw_unrank_order(order, space->block_tiles, space->block_tiles, (uint32_t)word);
        fw_move_slot(order, to, from);
        moves[word] =
            (WordMove){(uint16_t)fw_rank_order(order, space->block_tiles, space->block_tiles), 0, 0};
    }
    return (share->moves[move_number(word_tile, from, to)] = fw_block_move_new(moves, space->words));
}

static bool compile_moves(Share *share)
{
    for (int word_tile = 0; word_tile < 2; word_tile++) {
        int tiles = word_tile ? WORD_TILES : share->space->block_tiles;
        for (int from = 0; from < tiles; from++)
            for (int to = 0; to < tiles; to++)
                if (from != to && abs(from - to) < share->space->row &&
                    !compile_move(share, word_tile, from, to))
                    return false;
    }
    return true;
}

static int place_in_group(const uint8_t *shape, int slot)
{
    int place = 0;
    for (int before = 0; before < slot; before++)
        place += shape[before] == shape[slot];
    return place;
}

/* Undoes each move between rows: the tile that is now where the blank was goes back to the blank's cell. */
static void find_sources(Share *share, uint32_t rank)
{
    const Space *space = share->space;
    uint8_t shape[MAX_CENSUS_CELLS], earlier[MAX_CENSUS_CELLS];
    fw_unrank_shape(space, shape, rank);
    for (int blank = 0; blank < space->cells; blank++)
        for (Side side = 0; side < SIDES; side++) {
            int before = fw_blank_before(space, blank, side);
            if (before < 0)
                continue;
            int slot = before - (before > blank), earlier_slot = blank - (blank > before);
            memcpy(earlier, shape, sizeof shape);
            fw_move_slot(earlier, slot, earlier_slot);
            uint64_t edge = fw_share_block(share, blank, rank) * SIDES + side;
            share->sources[edge] = fw_rank_shape(space, earlier);
            share->source_moves[edge] =
                (uint8_t)move_number(shape[slot] > space->lone_tiles, place_in_group(earlier, earlier_slot),
                                     place_in_group(shape, slot));
        }
}

uint32_t fw_share_parts(const Share *share)
{
    return (share->count + PART_SHAPES - 1) / PART_SHAPES;
}

uint32_t fw_share_part_end(const Share *share, uint64_t part)
{
    uint64_t end = (part + 1) * PART_SHAPES;
    return (uint32_t)(end < share->count ? end : share->count);
}

typedef struct {
    Share *share;
    atomic_uint next_part;
} Preparing;

static void prepare_parts(void *context, int worker)
{
    (void)worker;
    Preparing *preparing = context;
    Share *share = preparing->share;
    for (uint32_t part; (part = preparing->next_part++) < fw_share_parts(share);)
        for (uint32_t offset = part * PART_SHAPES; offset < fw_share_part_end(share, part); offset++)
            find_sources(share, share->first + offset);
}

bool fw_share_init(Share *share, const Space *space, const Team *team, int threads)
{
    *share = (Share){.space = space, .team = team, .threads = threads};
    share->first = fw_first_shape(space, team->rank, team->ranks);
    share->count = fw_first_shape(space, team->rank + 1, team->ranks) - share->first;
    uint64_t blocks = (uint64_t)share->count * (uint64_t)space->cells;
    if (!fw_sweep_init(&share->sweep, blocks, space->words) || !compile_moves(share) ||
        !(share->sources = fw_large_alloc(blocks * SOURCE_BYTES)))
        return false;
    share->source_moves = (uint8_t *)(share->sources + blocks * SIDES);
    fw_parallel(fw_share_parts(share) > 1 ? threads : 1, prepare_parts, &(Preparing){.share = share});
    return true;
}

void fw_share_free(Share *share)
{
    for (int move = 0; move < 2 * GROUP_MOVES; move++)
        fw_block_move_free(share->moves[move]);
    fw_large_free(share->sources, share->sweep.blocks * SOURCE_BYTES);
    fw_sweep_free(&share->sweep);
}

ShareCounts fw_share_counts(const Share *share, int colour)
{
    ShareCounts counts = {0};
    uint16_t full = (uint16_t)(share->space->words * WORD_BITS);
    for (int blank = 0; blank < share->space->cells; blank++) {
        if (fw_blank_colour(share->space, blank) != colour)
            continue;
        const uint16_t *bits = share->sweep.counts + fw_share_block(share, blank, share->first);
        uint32_t started = 0, filled = 0;
        for (uint32_t i = 0; i < share->count; i++) {
            started += bits[i] != 0;
            filled += bits[i] == full;
        }
        counts = (ShareCounts){counts.blocks + share->count, counts.started + started, counts.full + filled};
    }
    return counts;
}
