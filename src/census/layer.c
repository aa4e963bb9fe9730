#include "census/layer.h"

/* Left and right, then above and below. */
enum { BESIDE = 2, NEIGHBOURS = BESIDE + SIDES };

/* A cell for the blank in the layer being made. Each number is the first block of a cell. Where the board
 * has no neighbour, the cell itself stands in: its colour is never fresh. */
typedef struct {
    uint64_t own, neighbours[NEIGHBOURS];
} Target;

typedef struct {
    Share *share;
    Target targets[MAX_CENSUS_CELLS / 2];
    int target_count;
    bool (*go_on)(void *context, double fraction);
    void *context;
} Layer;

/* Likewise the block itself stands in for a neighbour that another rank has. */
FW_INLINE uint64_t between_rows(const Share *share, const Target *target, uint32_t offset, Side side)
{
    uint32_t source = share->sources[(target->own + offset) * SIDES + side] - share->first;
    bool here = source < share->count && target->neighbours[BESIDE + side] != target->own;
    return here ? target->neighbours[BESIDE + side] + source : target->own + offset;
}

static void visit_target(const Share *share, SweepWorker *worker, const Target *target, uint64_t part)
{
    const Sweep *sweep = &share->sweep;
    /* Most blocks have nothing to gain, in no pattern that a processor can guess: sift without branches. */
    uint32_t chosen[PART_SHAPES] = {0}, count = 0, end = fw_share_part_end(share, part);
    for (uint32_t offset = (uint32_t)part * PART_SHAPES; offset < end; offset++) {
        chosen[count] = offset;
        count += !fw_sweep_is_full(sweep, target->own + offset);
    }
    uint32_t open = count;
    count = 0;
    for (uint32_t i = 0; i < open; i++) {
        uint32_t offset = chosen[count] = chosen[i];
        int fresh = fw_sweep_is_fresh(sweep, target->neighbours[0] + offset);
        fresh |= fw_sweep_is_fresh(sweep, target->neighbours[1] + offset);
        fresh |= fw_sweep_is_fresh(sweep, between_rows(share, target, offset, FROM_ABOVE));
        fresh |= fw_sweep_is_fresh(sweep, between_rows(share, target, offset, FROM_BELOW));
        count += (uint32_t)fresh;
    }
    for (uint32_t i = 0; i < count; i++) {
        uint32_t offset = chosen[i];
        uint64_t block = target->own + offset;
        SweepEdge edges[NEIGHBOURS] = {
            {target->neighbours[0] + offset, NULL},
            {target->neighbours[1] + offset, NULL},
            {between_rows(share, target, offset, FROM_ABOVE), fw_share_move(share, block, FROM_ABOVE)},
            {between_rows(share, target, offset, FROM_BELOW), fw_share_move(share, block, FROM_BELOW)}};
        fw_sweep_pull(worker, block, edges, NEIGHBOURS);
    }
}

static void visit_part(void *context, SweepWorker *worker, uint64_t part)
{
    const Layer *layer = context;
    for (int i = 0; i < layer->target_count; i++)
        visit_target(layer->share, worker, &layer->targets[i], part);
}

static bool report_parts(void *context, uint64_t parts_taken, uint64_t found)
{
    (void)found;
    const Layer *layer = context;
    return layer->go_on(layer->context, (double)parts_taken / fw_share_parts(layer->share));
}

bool fw_make_layer(Share *share, bool (*go_on)(void *context, double fraction), void *context,
                   uint64_t *found)
{
    const Space *space = share->space;
    Layer layer = {.share = share, .go_on = go_on, .context = context};
    for (int blank = 0; blank < space->cells; blank++) {
        if (fw_blank_colour(space, blank) != share->sweep.depth % 2)
            continue;
        int cells[NEIGHBOURS] = {
            blank % space->row ? blank - 1 : -1, (blank + 1) % space->row ? blank + 1 : -1,
            fw_blank_before(space, blank, FROM_ABOVE), fw_blank_before(space, blank, FROM_BELOW)};
        Target *target = &layer.targets[layer.target_count++];
        target->own = fw_share_block(share, blank, share->first);
        for (int i = 0; i < NEIGHBOURS; i++)
            target->neighbours[i] =
                cells[i] < 0 ? target->own : fw_share_block(share, cells[i], share->first);
    }
    SweepPass pass = {fw_share_parts(share), visit_part, report_parts, &layer, share->threads, NULL};
    return fw_sweep_pass(&share->sweep, &pass, found);
}
