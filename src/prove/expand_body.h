/* The step of expand.h, written once for any number of lanes. The file that includes this defines:
 *
 *     EXPAND, TARGET               the function's name, and its attribute
 *     Lanes, LANES                 a vector of uint32_t, or just one, and their number
 *     pick(eight_words, at)        eight_words[at] in each lane
 *     count_bits(lanes)
 *     Choice, choose(lanes, n)     those of the first n lanes whose top bit is clear
 *     count_chosen(choice)
 *     squeeze(lanes, choice)       the chosen lanes first, and anything after them
 *
 * It does to many cursors at once what fw_slide does to one. Loops of vector arithmetic take turns with
 * loops of plain loads, because gather instructions are slow on many processors. */
#include <stddef.h>
#include <string.h>

#define KERNEL TARGET FW_INLINE
#define EACH_VECTOR(at) for (size_t at = 0, end = tries->count; at < end; at += LANES)
#define EACH_MOVE(i) _Pragma("GCC unroll 4") for (size_t i = 0, end = tries->count; i < end; i++)

enum {
    NODE_WORDS = sizeof(Node) / sizeof(uint32_t),
    MAX_TRIES = MAX_WAVE * MOVE_COUNT + 16,
    SWAPPED_HALVES = __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ /* the tables' words have 64 bits */
};

/* What is known of each move that is being tried. The last three fields come once for each look. */
enum { PARENT, ARC, LAST_ARC, ALLOWANCE, OWNERS, VIEW, CURSOR, CELLS, RANK, FIELDS = RANK + 4 };
enum { LOOK_FIELDS = 3 };

typedef struct {
    Node parents[MAX_WAVE];
    _Alignas(64) uint32_t fields[FIELDS][MAX_TRIES];
    /* Each of these holds a place to load from, and then what was there. */
    uint32_t order[MAX_TRIES], first_block[MAX_TRIES], regions[MAX_TRIES], word[MAX_TRIES];
    uint32_t high_part[MAX_TRIES], inner[MAX_TRIES], cell[MAX_TRIES];
    size_t count;
} Tries;

KERNEL Lanes load(const void *memory)
{
    Lanes lanes;
    memcpy(&lanes, memory, sizeof lanes);
    return lanes;
}

KERNEL void store(void *memory, Lanes lanes)
{
    memcpy(memory, &lanes, sizeof lanes);
}

KERNEL Lanes spread(uint32_t value)
{
    return (Lanes){0} + value;
}

KERNEL void copy_node(Node *to, const Node *from)
{
    if (LANES == 1)
        *to = *from;
    else
        for (size_t i = 0; i < sizeof(Node); i += sizeof(Lanes))
            store((char *)to + i, load((const char *)from + i));
}

KERNEL void store_four(uint32_t *memory, uint32_t value)
{
    typedef uint32_t Four __attribute__((vector_size(4 * sizeof(uint32_t))));
    Four four = (Four){0} + value;
    memcpy(memory, &four, sizeof four);
}

/* Always writes four moves, and keeps as many as the automaton allows. */
KERNEL void list_moves(Tries *tries, const Automaton *automaton, const Node *nodes, size_t count)
{
    size_t listed = 0;
    for (size_t i = 0; i < count; i++) {
        copy_node(&tries->parents[i], &nodes[i]);
        const AutomatonState *state = &automaton->states[nodes[i].arc >> ARC_STATE_SHIFT];
        memcpy(&tries->fields[ARC][listed], state->arcs, sizeof state->arcs);
        store_four(&tries->fields[PARENT][listed], (uint32_t)i * NODE_WORDS);
        store_four(&tries->fields[LAST_ARC][listed], nodes[i].arc);
        store_four(&tries->fields[ALLOWANCE][listed], nodes[i].allowance - (1U << BUDGET_SHIFT));
        listed += fw_arc_count(state->arcs[0]);
    }
    tries->count = listed;
}

KERNEL void fetch_owners(Tries *tries)
{
    uint32_t(*fields)[MAX_TRIES] = tries->fields;
    const uint8_t *owners = (const uint8_t *)tries->parents + offsetof(Node, owners);
    EACH_VECTOR(at)
    store(&fields[OWNERS][at], 4 * load(&fields[PARENT][at]) + (load(&fields[ARC][at]) & 31));
    EACH_MOVE(i)
    fields[OWNERS][i] = owners[fields[OWNERS][i]];
}

/* The view that has less to spare is looked at first, since what it prunes needs no second look. */
KERNEL void fetch_cursors(Tries *tries, int views, int look)
{
    uint32_t(*fields)[MAX_TRIES] = tries->fields, (*own)[MAX_TRIES] = fields + look * LOOK_FIELDS;
    EACH_VECTOR(at)
    {
        Lanes allowance = load(&fields[ALLOWANCE][at]);
        Lanes view = look
                         ? load(&fields[VIEW][at]) ^ 1
                         : ((allowance >> RISE_BITS & 255) - (allowance & 255)) >> 31 & (uint32_t)(views - 1);
        Lanes cursor = 2 * (MAX_VIEWS * (load(&fields[OWNERS][at]) >> OWNER_BITS * view & 15) + view);
        store(&fields[VIEW][at], view);
        store(&own[CURSOR][at], cursor);
        store(&own[CELLS][at], load(&fields[PARENT][at]) + cursor);
    }
    EACH_MOVE(i)
    {
        const uint32_t *cursor = (const uint32_t *)tries->parents + own[CELLS][i];
        own[CELLS][i] = cursor[0];
        own[RANK][i] = cursor[1];
    }
}

KERNEL void move_cursors(Tries *tries, const Tables *tables, const Offsets *offsets, int look)
{
    uint32_t(*fields)[MAX_TRIES] = tries->fields, (*own)[MAX_TRIES] = fields + look * LOOK_FIELDS;
    const int split = tables->groups[0].layouts.split;
    EACH_VECTOR(at)
    {
        Lanes shift = ARC_CELL_BITS * load(&fields[VIEW][at]), cell = load(&fields[ARC][at]) >> shift & 31;
        Lanes from = spread(1) << cell, to = spread(1) << (load(&fields[LAST_ARC][at]) >> shift & 31);
        Lanes before = load(&own[CELLS][at]), cells = before ^ from ^ to, rank = load(&own[RANK][at]);
        Lanes move = count_bits(before & (from - 1)) * MAX_PATTERN_TILES + count_bits(cells & (to - 1));
        Lanes pattern = load(&own[CURSOR][at]) / (2 * MAX_VIEWS);
        store(&own[CELLS][at], cells);
        store(&tries->order[at],
              pick(offsets->outer_steps, pattern) + (rank & 0xffff) / INNER_RANKS * SLOT_MOVES + move);
        store(&tries->inner[at], rank % INNER_RANKS);
        store(&tries->first_block[at], cells & ((1U << split) - 1));
        store(&tries->high_part[at], pick(offsets->high_parts, pattern) + (cells >> split));
        store(&tries->regions[at], cell / 8);
        store(&tries->cell[at], cell);
    }
    const uint32_t *index = tables->index;
    EACH_MOVE(i)
    {
        uint32_t step = index[tries->order[i]];
        tries->order[i] = step + tables->inner_steps[(step >> 16) + tries->inner[i]];
        const uint32_t *entry = index + (index[tries->first_block[i]] + index[tries->high_part[i]]);
        tries->first_block[i] = entry[3];
        tries->regions[i] = entry[tries->regions[i]];
    }
}

KERNEL void fetch_words(Tries *tries, const Tables *tables, const Offsets *offsets, int look)
{
    uint32_t(*own)[MAX_TRIES] = tries->fields + look * LOOK_FIELDS;
    EACH_VECTOR(at)
    {
        Lanes pattern = load(&own[CURSOR][at]) / (2 * MAX_VIEWS), order = load(&tries->order[at]) & 0xffff;
        Lanes block = (load(&tries->first_block[at]) >> 4) +
                      (load(&tries->regions[at]) >> load(&tries->cell[at]) % 8 * 4 & 15);
        store(&tries->word[at], pick(offsets->bits, pattern) + block * pick(offsets->block_size, pattern) +
                                    (order / 32 ^ SWAPPED_HALVES));
        /* The depth is set as if it fell. */
        store(&own[RANK][at], ((load(&own[RANK][at]) >> DEPTH_SHIFT) - 1) << DEPTH_SHIFT | order);
    }
    const char *bits = (const char *)tables->bits;
#ifndef NOPF
    EACH_MOVE(i)
    __builtin_prefetch(bits + sizeof(uint32_t) * tries->word[i]);
#endif
    EACH_MOVE(i)
    memcpy(&tries->word[i], bits + sizeof(uint32_t) * tries->word[i], sizeof(uint32_t));
}

/* Keeps the moves that the allowance covers. */
KERNEL void prune(Tries *tries, int look)
{
    uint32_t(*fields)[MAX_TRIES] = tries->fields;
    size_t kept = 0, count = tries->count;
    for (size_t at = 0; at < count; at += LANES) {
        Lanes rank = load(&fields[RANK + look * LOOK_FIELDS][at]), allowance = load(&fields[ALLOWANCE][at]);
        Lanes rose = (load(&tries->word[at]) >> rank % 32 ^ rank >> 31) & 1;
        Lanes shift = RISE_BITS * load(&fields[VIEW][at]);
        Choice choice = choose((allowance >> shift & 255) - rose, count - at);
#pragma GCC unroll 16
        for (int field = 0; field <= RANK + look * LOOK_FIELDS; field++) {
            Lanes lanes = field == ALLOWANCE                   ? allowance - (rose << shift)
                          : field == RANK + look * LOOK_FIELDS ? rank ^ rose << 31
                                                               : load(&fields[field][at]);
            store(&fields[field][kept], squeeze(lanes, choice));
        }
        kept += count_chosen(choice);
    }
    tries->count = kept;
}

KERNEL void look_up(Tries *tries, const Guide *guide, const Offsets *offsets, int look)
{
    fetch_cursors(tries, guide->views.count, look);
    move_cursors(tries, guide->tables, offsets, look);
    fetch_words(tries, guide->tables, offsets, look);
    prune(tries, look);
}

KERNEL void make_children(const Tries *tries, Node *restrict children, int looks)
{
    const uint32_t(*fields)[MAX_TRIES] = tries->fields;
    for (size_t i = 0, count = tries->count; i < count; i++) {
        Node *child = &children[i];
        const Node *parent = (const Node *)((const uint32_t *)tries->parents + fields[PARENT][i]);
        copy_node(child, parent);
        for (int look = 0; look < looks; look++) {
            const uint32_t(*own)[MAX_TRIES] = fields + look * LOOK_FIELDS;
            uint32_t *cursor = (uint32_t *)child + own[CURSOR][i];
            cursor[0] = own[CELLS][i];
            cursor[1] = own[RANK][i];
        }
        uint64_t longer = parent->path << 2 | fw_arc_move(fields[ARC][i]);
        child->path = parent->path >> 2 * PATH_MOVES ? parent->path : longer;
        child->arc = fields[ARC][i];
        child->allowance = fields[ALLOWANCE][i];
        child->owners[fw_arc_cell(fields[LAST_ARC][i], 0)] = (uint8_t)fields[OWNERS][i];
    }
}

TARGET size_t EXPAND(const Guide *guide, const Offsets *offsets, NodeStack *stack, size_t count)
{
    Tries tries;
    Node *top = stack->nodes + stack->count - count;
    list_moves(&tries, guide->automaton, top, count);
    size_t tried = tries.count;
    fetch_owners(&tries);
    look_up(&tries, guide, offsets, 0);
    if (guide->views.count > 1) {
        look_up(&tries, guide, offsets, 1);
        make_children(&tries, top, 2);
    } else {
        make_children(&tries, top, 1);
    }
    stack->count += tries.count - count;
    return tried;
}
