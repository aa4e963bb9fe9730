#include "tables/build.h"

#include "base/error.h"
#include "os/memory.h"
#include "sweep/sweep.h"

#include <stdlib.h>

enum {
    PART_WORDS = 1 << 15,
    LEAST_SHARED_WORDS = 1 << 17 /* below this, starting threads for each layer costs more than it gains */
};

/* A block, with where its edges end in the list. */
typedef struct {
    uint32_t block, end;
} Vertex;

typedef struct {
    const Group *group;
    Sweep sweep;
    BlockMove *moves[SLOT_MOVES]; /* by the slot that a tile leaves, and the slot that it takes */
    /* Those of colour 0, then those of colour 1, after an entry that only starts the edges. */
    Vertex *vertices;
    uint32_t colour_start[3], part_vertices;
    uint32_t *edges; /* SLOT_MOVES * the neighbour + the move from there */
    const TableWork *work;
    double found, positions; /* of all the groups */
} Builder;

/* A tile can move to four cells, and each of those moves belongs to one block of its layout. */
static uint64_t graph_bytes(const Layouts *layouts)
{
    return (layouts->blocks + 1ULL) * sizeof(Vertex) +
           4ULL * layouts->tiles * layouts->count * sizeof(uint32_t);
}

uint64_t fw_build_bytes(const Tables *tables)
{
    uint64_t most = 0;
    for (const Group *group = tables->groups; group < tables->groups + tables->group_count; group++) {
        uint64_t bytes =
            fw_sweep_bytes(group->layouts.blocks, (int)group->words) + graph_bytes(&group->layouts);
        most = bytes > most ? bytes : most;
    }
    return fw_tables_bytes(tables) + most;
}

/* An order comes from the one that the opposite move leads to. */
static BlockMove *compile_move(const Group *group, unsigned from, unsigned to)
{
    WordMove moves[MAX_BLOCK_WORDS];
    unsigned outers = group->outers;
    for (unsigned word = 0; word < group->words; word++) {
        unsigned outer = word / 2 % outers;
        uint32_t back = group->outer_steps[outer * SLOT_MOVES + to * MAX_PATTERN_TILES + from] / INNER_RANKS;
        unsigned word_to = (back >> 16) / WORD_TILES, word_from = (back >> 16) % WORD_TILES;
        unsigned source = 2 * (word / 2 - outer + (uint16_t)back) + (word + word_from + word_to) % 2;
        moves[word] = (WordMove){(uint16_t)source, (uint8_t)word_from, (uint8_t)word_to};
    }
    return fw_block_move_new(moves, (int)group->words);
}

static bool compile_moves(Builder *builder)
{
    const Layouts *layouts = &builder->group->layouts;
    for (int from = 0; from < layouts->tiles; from++)
        for (int to = 0; to < layouts->tiles; to++) {
            BlockMove **move = &builder->moves[from * MAX_PATTERN_TILES + to];
            if (from != to && abs(from - to) < layouts->width &&
                !(*move = compile_move(builder->group, (unsigned)from, (unsigned)to)))
                return false;
        }
    return true;
}

/* Adds the blocks of a layout after `last`, and returns the new last vertex. */
static Vertex *add_vertices(Builder *builder, Vertex *last, uint32_t cells)
{
    const Layouts *layouts = &builder->group->layouts;
    for (uint32_t left = layouts->board & ~cells, region; left; left ^= region, last++) {
        Slide slides[MAX_SLIDES];
        int blank = __builtin_ctz(left);
        region = fw_region_of(layouts, cells, blank);
        int count = fw_list_slides(layouts, cells, region, slides);
        last[1] = (Vertex){fw_block_of(layouts, cells, (unsigned)blank), last->end + (uint32_t)count};
        for (int i = 0; i < count; i++) {
            int cell = slides[i].cell, hole = slides[i].hole;
            uint32_t other = cells ^ 1U << cell ^ 1U << hole;
            builder->edges[last->end + (uint32_t)i] =
                SLOT_MOVES * fw_block_of(layouts, other, (unsigned)cell) +
                MAX_PATTERN_TILES * fw_slot_of(other, hole) + fw_slot_of(cells, cell);
        }
    }
    return last;
}

static void list_edges(Builder *builder)
{
    const Layouts *layouts = &builder->group->layouts;
    Vertex *last = builder->vertices;
    builder->edges = (uint32_t *)(builder->vertices + layouts->blocks + 1);
    for (int colour = 0; colour < 2; colour++) {
        for (uint32_t cells = (1U << layouts->tiles) - 1; cells < layouts->board;
             cells = fw_next_layout(cells))
            if (fw_layout_colour(layouts, cells) == colour)
                last = add_vertices(builder, last, cells);
        builder->colour_start[colour + 1] = (uint32_t)(last - builder->vertices);
    }
}

static void visit(void *context, SweepWorker *worker, uint64_t part)
{
    const Builder *builder = context;
    const Sweep *sweep = &builder->sweep;
    const uint32_t *range = &builder->colour_start[sweep->depth % 2];
    uint32_t first = range[0] + (uint32_t)part * builder->part_vertices;
    for (uint32_t at = first; at < first + builder->part_vertices && at < range[1]; at++) {
        Vertex vertex = builder->vertices[at + 1];
        if (fw_sweep_is_full(sweep, vertex.block))
            continue;
        SweepEdge edges[MAX_SLIDES];
        int count = 0;
        for (uint32_t i = builder->vertices[at].end; i < vertex.end; i++) {
            uint32_t edge = builder->edges[i];
            edges[count] = (SweepEdge){edge / SLOT_MOVES, builder->moves[edge % SLOT_MOVES]};
            count += fw_sweep_is_fresh(sweep, edge / SLOT_MOVES);
        }
        if (count)
            fw_sweep_pull(worker, vertex.block, edges, count);
    }
}

static bool go_on(void *context, uint64_t parts_taken, uint64_t found)
{
    (void)parts_taken;
    const Builder *builder = context;
    return fw_tell(builder->work, "building tables", (builder->found + (double)found) / builder->positions);
}

/* Adds the goal of each pattern whose home has the colour of the sweep's depth. */
static void seed_goals(Builder *builder, const Tables *tables)
{
    const Group *group = builder->group;
    uint8_t goal[MAX_TABLE_CELLS];
    for (int cell = 0; cell < MAX_TABLE_CELLS; cell++)
        goal[cell] = (uint8_t)cell;
    for (int i = 0; i < group->patterns; i++) {
        Cursor home = fw_cursor_at(tables, group->first_pattern + i, goal);
        uint32_t block =
            fw_block_of(&group->layouts, home.cells, (unsigned)tables->partition.shape.goal_blank);
        if (fw_layout_colour(&group->layouts, home.cells) == builder->sweep.depth) {
            fw_sweep_seed(&builder->sweep, block, 2 * i * (int)group->outers + (int)home.rank / 64,
                          (int)home.rank % 64);
            builder->sweep.stamps[block] = (uint8_t)(builder->sweep.depth + 1);
        }
    }
}

static bool sweep_layers(Builder *builder, Tables *tables)
{
    Sweep *sweep = &builder->sweep;
    SweepPass pass = {.visit = visit, .go_on = go_on, .context = builder};
    pass.threads = sweep->blocks * (uint64_t)sweep->words < LEAST_SHARED_WORDS ? 1 : builder->work->threads;
    builder->part_vertices = PART_WORDS / (builder->group->words + MAX_SLIDES);
    for (uint64_t found = 1; found || sweep->depth < 2; builder->found += (double)found) {
        if (sweep->depth < 2)
            seed_goals(builder, tables);
        const uint32_t *range = &builder->colour_start[++sweep->depth % 2];
        pass.parts = (range[1] - range[0]) / builder->part_vertices + 1;
        pass.marks = sweep->depth & 2 ? tables->bits + builder->group->start : NULL;
        found = 0;
        if (!fw_sweep_pass(sweep, &pass, &found))
            return false;
    }
    return true;
}

static fewest_status build_group(Builder *builder, Tables *tables, fewest_error *error)
{
    const Layouts *layouts = &builder->group->layouts;
    fewest_status status = FEWEST_OK;
    if (!(builder->vertices = fw_large_alloc(graph_bytes(layouts))) || !compile_moves(builder) ||
        !fw_sweep_init(&builder->sweep, layouts->blocks, (int)builder->group->words)) {
        status = FW_NO_MEMORY(error);
    } else {
        list_edges(builder);
        if (!sweep_layers(builder, tables))
            status = FW_CANCELLED(error);
    }
    fw_sweep_free(&builder->sweep);
    for (int i = 0; i < SLOT_MOVES; i++)
        fw_block_move_free(builder->moves[i]);
    fw_large_free(builder->vertices, graph_bytes(layouts));
    return status;
}

fewest_status fw_build_tables(Tables *tables, const TableWork *work, fewest_error *error)
{
    if (!fw_tables_allocate(tables))
        return FW_NO_MEMORY(error);
    fewest_status status = FEWEST_OK;
    double found = 0, positions = (double)tables->words * WORD_BITS;
    for (int i = 0; i < tables->group_count && !status; i++) {
        Builder builder = {.group = &tables->groups[i], .work = work, .found = found, .positions = positions};
        status = build_group(&builder, tables, error);
        found = builder.found;
    }
    return status;
}
