#include "tables/tables.h"

#include "os/memory.h"

#include <stdlib.h>

/* Larger patterns gain nothing from sharing a sweep, and it would take more memory. */
enum { MAX_GROUPED_TILES = 6 };

static void form_groups(Tables *tables)
{
    const Partition *partition = &tables->partition;
    Group *group = NULL;
    for (int i = 0; i < partition->count; i++) {
        int tiles = __builtin_popcount(partition->homes[i]);
        if (!group || tiles != group->layouts.tiles || tiles > MAX_GROUPED_TILES) {
            group = &tables->groups[tables->group_count++];
            *group = (Group){.layouts.tiles = tiles, .outers = fw_count_outers(tiles), .first_pattern = i};
            tables->index_words += SLOT_MOVES * group->outers +
                                   fw_layouts_words(partition->shape.width * partition->shape.height, tiles);
        }
        tables->group_of[i] = group;
        group->patterns++;
        group->words += 2 * group->outers;
    }
}

Tables *fw_tables_plan(const Partition *partition)
{
    Tables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return NULL;
    tables->partition = *partition;
    form_groups(tables);
    uint32_t *memory = tables->index = fw_large_alloc(tables->index_words * sizeof *tables->index);
    if (!memory) {
        free(tables);
        return NULL;
    }
    Shape shape = partition->shape;
    for (Group *group = tables->groups; group < tables->groups + tables->group_count; group++) {
        int tiles = group->layouts.tiles;
        fw_layouts_init(&group->layouts, shape.width, shape.height, tiles, tables->index,
                        (uint32_t)(memory - tables->index));
        group->outer_steps = memory + fw_layouts_words(shape.width * shape.height, tiles);
        fw_fill_outer_steps(group->outer_steps, tiles, shape.width);
        memory = group->outer_steps + SLOT_MOVES * group->outers;
        group->start = tables->words;
        for (int i = 0; i < group->patterns; i++)
            tables->start_of[group->first_pattern + i] = group->start + 2 * group->outers * (unsigned)i;
        tables->words += (uint64_t)group->layouts.blocks * group->words;
    }
    fw_fill_inner_steps(tables->inner_steps);
    return tables;
}

bool fw_tables_allocate(Tables *tables)
{
    fw_large_free(tables->bits, tables->words * sizeof *tables->bits);
    tables->bits = fw_large_alloc(tables->words * sizeof *tables->bits);
    return tables->bits != NULL;
}

void fw_tables_free(Tables *tables)
{
    if (!tables)
        return;
    fw_large_free(tables->index, tables->index_words * sizeof *tables->index);
    fw_large_free(tables->bits, tables->words * sizeof *tables->bits);
    free(tables);
}

uint64_t fw_tables_bytes(const Tables *tables)
{
    return sizeof *tables + tables->index_words * sizeof *tables->index +
           tables->words * sizeof *tables->bits;
}

Cursor fw_cursor_at(const Tables *tables, int pattern, const uint8_t *home)
{
    uint32_t homes = tables->partition.homes[pattern], cells = 0;
    uint8_t order[MAX_PATTERN_TILES] = {0};
    int count = 0;
    for (int cell = 0; cell < tables->partition.shape.width * tables->partition.shape.height; cell++)
        if (homes >> home[cell] & 1) {
            cells |= 1U << cell;
            order[count++] = (uint8_t)fw_slot_of(homes, home[cell]);
        }
    return (Cursor){cells, fw_rank_of(order, count)};
}

/* Gives a cursor with no depth the depth's second bit. */
static inline void read_bit(const Tables *tables, int pattern, Cursor *cursor, int blank)
{
    const Group *group = tables->group_of[pattern];
    uint64_t block = fw_block_of(&group->layouts, cursor->cells, (unsigned)blank);
    uint64_t word = tables->bits[tables->start_of[pattern] + block * group->words + cursor->rank / 64];
    cursor->rank |= (uint32_t)(word >> cursor->rank % 64) << (DEPTH_SHIFT + 1);
}

bool fw_slide(const Tables *tables, int pattern, Cursor *cursor, Slide slide)
{
    uint32_t rank = (uint16_t)cursor->rank, deeper = (cursor->rank >> DEPTH_SHIFT) + 1;
    uint32_t cells = cursor->cells ^ 1U << slide.cell ^ 1U << slide.hole;
    unsigned move = fw_slot_of(cursor->cells, slide.cell) * MAX_PATTERN_TILES + fw_slot_of(cells, slide.hole);
    uint32_t step = tables->group_of[pattern]->outer_steps[rank / INNER_RANKS * SLOT_MOVES + move];
    *cursor = (Cursor){cells, (uint16_t)step | tables->inner_steps[(step >> 16) + rank % INNER_RANKS]};
    read_bit(tables, pattern, cursor, slide.cell);
    cursor->rank |= deeper % 2 << DEPTH_SHIFT;
    return cursor->rank >> DEPTH_SHIFT == deeper % 4;
}

/* Makes a move that lowers the distance. False if there is none, as at the goal. */
static bool step_down(const Tables *tables, int pattern, Cursor *cursor, int *blank)
{
    const Layouts *layouts = &tables->group_of[pattern]->layouts;
    Slide slides[MAX_SLIDES];
    int count = fw_list_slides(layouts, cursor->cells, fw_region_of(layouts, cursor->cells, *blank), slides);
    for (int i = 0; i < count; i++) {
        Cursor next = *cursor;
        if (fw_slide(tables, pattern, &next, slides[i]))
            continue;
        *cursor = next;
        *blank = slides[i].cell;
        return true;
    }
    return false;
}

int fw_pattern_distance(const Tables *tables, int pattern, const uint8_t *home, int blank, Cursor *cursor)
{
    *cursor = fw_cursor_at(tables, pattern, home);
    read_bit(tables, pattern, cursor, blank);
    cursor->rank |= (uint32_t)fw_layout_colour(&tables->group_of[pattern]->layouts, cursor->cells)
                    << DEPTH_SHIFT;
    int distance = 0;
    for (Cursor walker = *cursor; step_down(tables, pattern, &walker, &blank);)
        distance++;
    return distance;
}
