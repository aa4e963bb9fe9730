#include "tables/layouts.h"

uint32_t fw_binomial(int cells, int chosen)
{
    uint64_t ways = chosen <= cells;
    for (int i = 0; ways && i < chosen; i++)
        ways = ways * (uint64_t)(cells - i) / (uint64_t)(i + 1);
    return (uint32_t)ways;
}

int fw_layout_colour(const Layouts *layouts, uint32_t cells)
{
    return __builtin_parity(cells & layouts->dark);
}

uint32_t fw_region_of(const Layouts *layouts, uint32_t cells, int blank)
{
    uint32_t open = layouts->board & ~cells, inner = ~layouts->first_column, region = 0;
    for (uint32_t grown = 1U << blank; grown != region;) {
        region = grown;
        grown |= region << layouts->width | region >> layouts->width;
        grown = (grown | (region << 1 & inner) | (region & inner) >> 1) & open;
    }
    return region;
}

int fw_list_slides(const Layouts *layouts, uint32_t cells, uint32_t region, Slide slides[MAX_SLIDES])
{
    int width = layouts->width, count = 0;
    uint32_t inner = ~layouts->first_column;
    const int offsets[4] = {-1, 1, -width, width};
    const uint32_t movable[4] = {region << 1 & inner, (region & inner) >> 1, region << width,
                                 region >> width};
    for (int way = 0; way < 4; way++)
        for (uint32_t left = cells & movable[way]; left; left &= left - 1) {
            int cell = __builtin_ctz(left);
            slides[count++] = (Slide){(uint8_t)cell, (uint8_t)(cell + offsets[way])};
        }
    return count;
}

/* Before a layout come C(cell, n) others for its nth tile, counting from 1. */
static void fill_parts(Layouts *layouts, int cells)
{
    uint32_t choose[32][10];
    for (int cell = 0; cell < cells; cell++)
        for (int nth = 0; nth <= layouts->tiles; nth++)
            choose[cell][nth] = LAYOUT_WORDS * fw_binomial(cell, nth);
    for (uint32_t low = 1; low < 1U << layouts->split; low++) {
        int last = 31 - __builtin_clz(low), nth = __builtin_popcount(low);
        if (nth <= layouts->tiles)
            layouts->low_parts[low] = layouts->low_parts[low ^ 1U << last] + choose[last][nth];
    }
    for (uint32_t high = 1; high < 1U << (cells - layouts->split); high++) {
        int first = layouts->split + __builtin_ctz(high), nth = layouts->tiles + 1 - __builtin_popcount(high);
        if (nth > 0)
            layouts->high_parts[high] = layouts->high_parts[high & (high - 1)] + choose[first][nth];
    }
}

static void fill_regions(Layouts *layouts)
{
    uint32_t cells = (1U << layouts->tiles) - 1;
    for (uint32_t rank = 0; rank < layouts->count; rank++, cells = fw_next_layout(cells)) {
        uint32_t *nibbles = layouts->index + layouts->high_parts[0] + LAYOUT_WORDS * rank, number = 0;
        nibbles[3] = layouts->blocks << 4;
        for (uint32_t left = layouts->board & ~cells; left; number++) {
            uint32_t region = fw_region_of(layouts, cells, __builtin_ctz(left));
            left ^= region;
            for (; number && region; region &= region - 1) {
                int cell = __builtin_ctz(region);
                nibbles[cell / 8] |= number << cell % 8 * 4;
            }
        }
        layouts->blocks += number;
    }
}

static int split_of(int cells)
{
    return (cells + 1) / 2;
}

uint32_t fw_layouts_words(int cells, int tiles)
{
    return (2U << split_of(cells)) + LAYOUT_WORDS * fw_binomial(cells, tiles);
}

void fw_layouts_init(Layouts *layouts, int width, int height, int tiles, uint32_t *index, uint32_t start)
{
    int cells = width * height;
    *layouts = (Layouts){.width = width, .height = height, .tiles = tiles, .split = split_of(cells)};
    layouts->count = fw_binomial(cells, tiles);
    for (int cell = 0; cell < cells; cell++) {
        layouts->board |= 1U << cell;
        layouts->first_column |= (uint32_t)(cell % width == 0) << cell;
        layouts->dark |= (uint32_t)((cell % width + cell / width) % 2) << cell;
    }
    layouts->index = index;
    layouts->low_parts = index + start;
    layouts->high_parts = layouts->low_parts + (1U << layouts->split);
    layouts->high_parts[0] = start + (2U << layouts->split);
    fill_parts(layouts, cells);
    fill_regions(layouts);
}
