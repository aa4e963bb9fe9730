#include "tables/tables.h"

#include "os/memory.h"

#include <stdlib.h>

static IndexSize form_groups(Tables *tables)
{
    const Partition *partition = &tables->partition;
    IndexSize size = {0};
    Group *group = NULL;
    for (int i = 0; i < partition->count; i++) {
        int tiles = __builtin_popcount(partition->homes[i]);
        if (!group || tiles != group->layouts.tiles) {
            group = &tables->groups[tables->group_count++];
            *group = (Group){.layouts.tiles = tiles, .first_pattern = i, .rows = 1};
            for (int factor = 2; factor <= tiles; factor++)
                group->rows *= (uint32_t)factor;
            fw_layouts_reserve(&size, partition->shape.width * partition->shape.height, tiles);
        }
        tables->group_of[i] = group;
        group->patterns++;
    }
    return size;
}

Tables *fw_tables_plan(const Partition *partition)
{
    Tables *tables = calloc(1, sizeof *tables);
    if (!tables)
        return NULL;
    tables->partition = *partition;
    IndexSize size = form_groups(tables), used = {0};
    tables->index_bytes = size.entries * sizeof(uint64_t) + size.parts * sizeof(uint32_t);
    if (!(tables->index = fw_large_alloc(tables->index_bytes))) {
        free(tables);
        return NULL;
    }
    for (Group *group = tables->groups; group < tables->groups + tables->group_count; group++) {
        fw_layouts_init(&group->layouts, partition->shape.width, partition->shape.height,
                        group->layouts.tiles, (uint32_t *)(tables->index + size.entries), tables->index,
                        &used);
        group->row_bits = (group->layouts.blocks + LINE_BITS - 1) / LINE_BITS * LINE_BITS;
        for (int i = 0; i < group->patterns; i++) {
            tables->first_bit[group->first_pattern + i] = (uint32_t)(8 * tables->body_bytes);
            tables->body_bytes += (uint64_t)group->rows * group->row_bits / 8;
        }
    }
    return tables;
}

bool fw_tables_allocate(Tables *tables)
{
    fw_large_free(tables->body, tables->body_bytes);
    tables->body = fw_large_alloc(tables->body_bytes);
    return tables->body != NULL;
}

void fw_tables_free(Tables *tables)
{
    if (!tables)
        return;
    fw_large_free(tables->index, tables->index_bytes);
    fw_large_free(tables->body, tables->body_bytes);
    free(tables);
}

uint64_t fw_tables_bytes(const Tables *tables)
{
    return sizeof *tables + tables->index_bytes + tables->body_bytes;
}

/* The cursor at a layout, with its depth. */
static inline Cursor look_up(const Tables *tables, int pattern, uint32_t cells, Order order, int blank)
{
    const Group *group = tables->group_of[pattern];
    uint32_t bit = tables->first_bit[pattern] + fw_order_rank(order) * group->row_bits +
                   fw_block_of(&group->layouts, cells, blank);
    uint32_t depth =
        (tables->body[bit / 32] >> bit % 32) << 1 | (uint32_t)fw_layout_colour(&group->layouts, cells);
    return (Cursor){depth << DEPTH_SHIFT | cells, order};
}

bool fw_slide(const Tables *tables, int pattern, Cursor *cursor, Slide slide)
{
    uint32_t before = cursor->cells, cells = (before & LAYOUT_MASK) ^ 1U << slide.cell ^ 1U << slide.hole;
    Order order = cursor->order;
    if (abs(slide.cell - slide.hole) > 1)
        order = fw_reorder(order, fw_slot_of(before, slide.cell), fw_slot_of(cells, slide.hole));
    *cursor = look_up(tables, pattern, cells, order, slide.cell);
    return cursor->cells >> DEPTH_SHIFT == ((before >> DEPTH_SHIFT) + 1) % 4;
}

/* One pattern's tiles on their way home. */
typedef struct {
    const Tables *tables;
    int pattern, blank;
    Cursor cursor;
    uint8_t home[MAX_TABLE_CELLS];
    uint8_t column[MAX_TABLE_CELLS];
} Walk;

static bool leads_homewards(const Walk *walk, Slide slide)
{
    int home = walk->home[slide.cell], step = slide.hole - slide.cell;
    int across = walk->column[home] - walk->column[slide.cell];
    return step * (abs(step) == 1 ? across : home - slide.cell - across) > 0;
}

/* Makes a move that lowers the distance. False if there is none, as at the goal. Each look-up is likely to
 * wait for memory, so the moves that are likely to do come first. */
static bool step_down(Walk *walk)
{
    const Layouts *layouts = &walk->tables->group_of[walk->pattern]->layouts;
    uint32_t cells = walk->cursor.cells & LAYOUT_MASK;
    Slide slides[MAX_SLIDES];
    int count = fw_list_slides(layouts, cells, fw_region_of(layouts, cells, walk->blank), slides);
    for (int likely = 1; likely >= 0; likely--)
        for (const Slide *slide = slides; slide < slides + count; slide++) {
            Cursor next = walk->cursor;
            if (leads_homewards(walk, *slide) != likely ||
                fw_slide(walk->tables, walk->pattern, &next, *slide))
                continue;
            walk->cursor = next;
            walk->home[slide->hole] = walk->home[slide->cell];
            walk->blank = slide->cell;
            return true;
        }
    return false;
}

int fw_pattern_distance(const Tables *tables, int pattern, const uint8_t *home, int blank, Cursor *cursor)
{
    Shape shape = tables->partition.shape;
    Walk walk = {.tables = tables, .pattern = pattern, .blank = blank};
    uint32_t homes = tables->partition.homes[pattern], cells = 0;
    uint8_t tiles[MAX_PATTERN_TILES] = {0};
    int count = 0;
    for (int row = 0, cell = 0; row < shape.height; row++)
        for (int column = 0; column < shape.width; column++, cell++) {
            walk.home[cell] = home[cell];
            walk.column[cell] = (uint8_t)column;
            if (homes >> home[cell] & 1) {
                cells |= 1U << cell;
                tiles[count++] = (uint8_t)fw_slot_of(homes, home[cell]);
            }
        }
    *cursor = walk.cursor = look_up(tables, pattern, cells, fw_pack_order(tiles, count), blank);
    int distance = 0;
    while (step_down(&walk))
        distance++;
    return distance;
}
