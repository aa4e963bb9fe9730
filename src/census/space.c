#include "census/space.h"

#include <stdlib.h>
#include <string.h>

/* The user's cell for a cell of the turned board. */
static int users_cell(const Space *space, int cell)
{
    return space->row == space->width ? cell : cell % space->row * space->width + cell / space->row;
}

void fw_space_init(Space *space, const fewest_board *goal)
{
    *space = (Space){.width = goal->width, .height = goal->height, .cells = goal->width * goal->height};
    memcpy(space->goal, goal->tiles, (size_t)space->cells * sizeof *space->goal);
    space->row = goal->width < goal->height ? goal->width : goal->height;
    while (space->goal[users_cell(space, space->goal_blank)])
        space->goal_blank++;

    space->slots = space->cells - 1 < WORD_TILES ? WORD_TILES : space->cells - 1;
    int others = space->slots - WORD_TILES;
    space->block_tiles = others < MAX_BLOCK_TILES ? others : MAX_BLOCK_TILES;
    space->lone_tiles = others - space->block_tiles;

    for (unsigned set = 0; set < 1U << (space->block_tiles + WORD_TILES); set++)
        if (__builtin_popcount(set) == space->block_tiles) {
            space->set_of_rank[space->sets] = (uint16_t)set;
            space->set_rank[set] = (uint16_t)space->sets++;
        }
    space->shapes = space->sets;
    for (int tile = 0; tile < space->lone_tiles; tile++)
        space->shapes *= (uint32_t)(space->slots - tile);
    space->run = space->sets * (space->lone_tiles > 1 ? MAX_BLOCK_TILES + WORD_TILES + 1 : 1);
    space->words = 1;
    for (int tile = 2; tile <= space->block_tiles; tile++)
        space->words *= tile;
    space->positions = 1;
    for (int cell = 3; cell <= space->cells; cell++)
        space->positions *= (uint64_t)cell;
}

/* Shapes whose first lone tile is far from home are reached later. Were they numbered last, the last rank
 * would idle in the early layers and the first in the late ones. So the numbering is folded: it takes a run
 * of shapes from each end in turn. */
static uint32_t fold(const Space *space, uint32_t rank)
{
    uint32_t run = rank / space->run, from_end = space->shapes / space->run - 1 - run;
    return (run <= from_end ? 2 * run : 2 * from_end + 1) * space->run + rank % space->run;
}

static uint32_t unfold(const Space *space, uint32_t rank)
{
    uint32_t run = rank / space->run;
    return (run % 2 ? space->shapes / space->run - 1 - run / 2 : run / 2) * space->run + rank % space->run;
}

uint32_t fw_rank_shape(const Space *space, const uint8_t *shape)
{
    unsigned set = 0;
    for (int slot = 0, bit = 0; slot < space->slots; slot++) {
        set |= (unsigned)(shape[slot] == space->lone_tiles) << bit;
        bit += shape[slot] >= space->lone_tiles;
    }
    return fold(space,
                fw_rank_order(shape, space->slots, space->lone_tiles) * space->sets + space->set_rank[set]);
}

void fw_unrank_shape(const Space *space, uint8_t *shape, uint32_t rank)
{
    rank = unfold(space, rank);
    unsigned set = space->set_of_rank[rank % space->sets];
    fw_unrank_order(shape, space->slots, space->lone_tiles, rank / space->sets);
    for (int slot = 0; slot < space->slots; slot++)
        if (shape[slot] == space->lone_tiles) {
            shape[slot] += !(set & 1);
            set >>= 1;
        }
}

/* Rank 0 of the sets has the block tiles first, so the goal's order has rank 0 in every part. */
Place fw_goal_place(const Space *space)
{
    return (Place){.blank = (uint8_t)space->goal_blank};
}

/* A word does not tell its last two tiles apart; `first` says which of them comes first. */
static void order_at(const Space *space, Place place, int first, uint8_t *order)
{
    uint8_t block[MAX_BLOCK_TILES], word[WORD_TILES];
    fw_unrank_shape(space, order, place.shape);
    fw_unrank_order(block, space->block_tiles, space->block_tiles, place.word);
    fw_unrank_order(word, WORD_TILES, WORD_TILES - 2, place.bit);
    for (int slot = 0, blocks = 0, words = 0; slot < space->slots; slot++) {
        if (order[slot] == space->lone_tiles) {
            order[slot] += block[blocks++];
        } else if (order[slot] > space->lone_tiles) {
            int tile = word[words++];
            if (tile == WORD_TILES - 2) {
                tile += first;
                first = !first;
            }
            order[slot] = (uint8_t)(space->lone_tiles + space->block_tiles + tile);
        }
    }
}

bool fw_board_at(const Space *space, Place place, uint16_t *tiles)
{
    uint16_t tile_of[MAX_CENSUS_CELLS] = {0};
    for (int slot = 0; slot < space->cells - 1; slot++)
        tile_of[slot] = space->goal[users_cell(space, slot + (slot >= space->goal_blank))];
    /* A move between rows passes row - 1 tiles. */
    int rows_moved = abs(place.blank / space->row - space->goal_blank / space->row);
    int parity = rows_moved * (space->row - 1) % 2;
    uint8_t order[MAX_CENSUS_CELLS] = {0};
    order_at(space, place, 0, order);
    if (fw_order_parity(order, space->slots) != parity)
        order_at(space, place, 1, order);
    for (int slot = space->cells - 1; slot < space->slots; slot++)
        if (order[slot] != slot)
            return false;
    tiles[users_cell(space, place.blank)] = 0;
    for (int slot = 0; slot < space->cells - 1; slot++)
        tiles[users_cell(space, slot + (slot >= place.blank))] = tile_of[order[slot]];
    return true;
}
