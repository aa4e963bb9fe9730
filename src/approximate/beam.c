#include "approximate/beam.h"

#include "base/random.h"

#include <stdlib.h>
#include <string.h>

enum {
    BYTES_PER_LEAF = 256, /* all told, with trails as long as they usually grow */
    MAX_BUCKETS = 1024
};

typedef struct {
    uint64_t hash;   /* 0 at the goal */
    int32_t score;   /* the estimate, less that of the best position of the generation before */
    uint32_t origin; /* its parent's place among the leaves, times 4, plus the move from there */
} Candidate;

/* Leaf i is reached from leaf i - 1 by taking back forks[i] moves, and making as many from the trail.
 * For leaf 0 the trail has all the moves that not every leaf shares. */
typedef struct {
    uint32_t *forks;
    uint8_t *trail;
    size_t trail_capacity;
    size_t unshared; /* the longest fork */
} Leaves;

struct Beam {
    Leaves leaves, next;
    Candidate *candidates, *chosen;
    uint32_t *seen; /* parts of recent hashes; a lost one only lets a position be tried again */
    size_t seen_mask;
    uint32_t searches; /* salts `seen`, in place of clearing it */
    Position best;     /* only its moves: those of the best position, from `best_from` on */
    size_t best_from;
    Position route; /* only its moves: those of a leaf that the board has yet to reach */
};

size_t fw_beam_width_for(uint64_t memory)
{
    uint64_t width = memory / BYTES_PER_LEAF;
    return width < 1 << 22 ? (size_t)width : 1 << 22;
}

Beam *fw_beam_new(size_t width)
{
    Beam *beam = calloc(1, sizeof *beam);
    if (!beam)
        return NULL;
    size_t slots = 4096;
    while (slots < 8 * width)
        slots *= 2;
    beam->seen_mask = slots - 1;
    beam->seen = calloc(slots, sizeof *beam->seen);
    beam->candidates = malloc((3 * width + 2) * sizeof *beam->candidates);
    beam->chosen = malloc((width + 1) * sizeof *beam->chosen);
    beam->leaves.forks = malloc(width * sizeof *beam->leaves.forks);
    beam->next.forks = malloc(width * sizeof *beam->next.forks);
    if (beam->seen && beam->candidates && beam->chosen && beam->leaves.forks && beam->next.forks)
        return beam;
    fw_beam_free(beam);
    return NULL;
}

void fw_beam_free(Beam *beam)
{
    if (!beam)
        return;
    free(beam->leaves.forks);
    free(beam->leaves.trail);
    free(beam->next.forks);
    free(beam->next.trail);
    free(beam->candidates);
    free(beam->chosen);
    free(beam->seen);
    free(beam->best.moves);
    free(beam->route.moves);
    free(beam);
}

static uint64_t tile_hash(int tile, int spot)
{
    return tile == spot ? 0 : fw_mix((uint64_t)tile << 16 | (uint64_t)spot);
}

static uint64_t position_hash(const Position *position)
{
    uint64_t hash = 0;
    Rectangle open = position->open;
    for (int row = open.top; row <= open.bottom; row++)
        for (int spot = row * SPOT_ROW + open.left; spot <= row * SPOT_ROW + open.right; spot++)
            hash ^= spot == position->blank ? 0 : tile_hash(position->tile_at[spot], spot);
    return hash;
}

static inline int slide(uint16_t *tile_at, int blank, int step)
{
    tile_at[blank] = tile_at[blank + step];
    return blank + step;
}

/* Takes back the position's last `back` moves, and makes `count` others. */
static inline void rewrite(Position *position, size_t back, const uint8_t *moves, size_t count)
{
    uint16_t *tile_at = position->tile_at;
    uint8_t *made = position->moves + position->length - back;
    int blank = position->blank;
    position->length += count - back;
    while (back)
        blank = slide(tile_at, blank, -fw_spot_step(made[--back]));
    for (size_t i = 0; i < count; i++)
        blank = slide(tile_at, blank, fw_spot_step(made[i] = moves[i]));
    position->blank = blank;
}

static inline Candidate child_of(const Estimate *estimate, const Position *position, Candidate parent,
                                 Move move)
{
    int to = position->blank, from = to + fw_spot_step(move), tile = position->tile_at[from];
    int32_t change = fw_estimate_change(estimate, position->tile_at, position->open, from, to,
                                        move == MOVE_DOWN || move == MOVE_UP);
    return (Candidate){parent.hash ^ tile_hash(tile, from) ^ tile_hash(tile, to), parent.score + change,
                       parent.origin + move};
}

/* Writes the children of the position, which is `parent`, and returns where they end. */
static inline Candidate *expand(const Estimate *estimate, const Position *position, Candidate parent,
                                Move last, Candidate *out)
{
    int row = fw_spot_row(position->blank), column = fw_spot_column(position->blank);
    if (last != MOVE_UP && row < position->open.bottom)
        *out++ = child_of(estimate, position, parent, MOVE_DOWN);
    if (last != MOVE_RIGHT && column > position->open.left)
        *out++ = child_of(estimate, position, parent, MOVE_LEFT);
    if (last != MOVE_LEFT && column < position->open.right)
        *out++ = child_of(estimate, position, parent, MOVE_RIGHT);
    if (last != MOVE_DOWN && row > position->open.top)
        *out++ = child_of(estimate, position, parent, MOVE_UP);
    return out;
}

typedef struct {
    size_t count, best; /* of the chosen; the place of the goal, or else of the lowest score */
    int32_t lowest;     /* taken off every score */
} Choice;

/* Drops the candidates seen before, and chooses the `width` lowest of the rest, in their order. */
static Choice choose(Beam *beam, size_t count, size_t width)
{
    Candidate *candidates = beam->candidates;
    int32_t lowest = INT32_MAX, highest = INT32_MIN;
    size_t fresh = 0;
    for (size_t i = 0; i < count; i++) {
        Candidate candidate = candidates[i];
        if (!candidate.hash) {
            beam->chosen[0] = candidate;
            return (Choice){1, 0, 0};
        }
        uint32_t *slot = &beam->seen[candidate.hash & beam->seen_mask];
        uint32_t mark = (uint32_t)(candidate.hash >> 32) + beam->searches;
        candidates[fresh] = candidate;
        fresh += *slot != mark;
        *slot = mark;
    }
    if (!fresh)
        return (Choice){0};
    for (size_t i = 0; i < fresh; i++) {
        lowest = candidates[i].score < lowest ? candidates[i].score : lowest;
        highest = candidates[i].score > highest ? candidates[i].score : highest;
    }

    /* Scores that share a bucket count as equal. */
    uint32_t buckets[MAX_BUCKETS], most = fresh < MAX_BUCKETS / 8 ? 8 * (uint32_t)fresh : MAX_BUCKETS;
    uint32_t range = (uint32_t)(highest - lowest), last = 0;
    int shift = range < most ? 0 : __builtin_clz(most) - __builtin_clz(range) + 1;
    memset(buckets, 0, ((range >> shift) + 1) * sizeof *buckets);
    for (size_t i = 0; i < fresh; i++)
        buckets[(uint32_t)(candidates[i].score - lowest) >> shift]++;
    size_t room = width < fresh ? width : fresh;
    while (buckets[last] < room)
        room -= buckets[last++];

    Choice choice = {0, 0, lowest};
    int32_t best = INT32_MAX;
    for (size_t i = 0; i < fresh; i++) {
        Candidate candidate = candidates[i];
        candidate.score -= lowest;
        uint32_t bucket = (uint32_t)candidate.score >> shift;
        bool tied = (bucket == last) & (room > 0), taken = (bucket < last) | tied;
        room -= tied;
        if (candidate.score < best && taken) {
            best = candidate.score;
            choice.best = choice.count;
        }
        beam->chosen[choice.count] = candidate;
        choice.count += taken;
    }
    return choice;
}

static bool reserve_trail(Leaves *leaves, size_t bytes)
{
    if (bytes <= leaves->trail_capacity)
        return true;
    uint8_t *trail = realloc(leaves->trail, bytes + bytes / 2);
    if (!trail)
        return false;
    leaves->trail = trail;
    leaves->trail_capacity = bytes + bytes / 2;
    return true;
}

/* Remembers the position as the best. Its moves before `shared` can no longer change. */
static bool keep_best(Beam *beam, const Position *position, size_t shared)
{
    beam->best.length = 0;
    if (!fw_position_reserve(&beam->best, position->length - shared + 1))
        return false;
    beam->best_from = shared;
    beam->best.length = position->length - shared;
    memcpy(beam->best.moves, position->moves + shared, beam->best.length);
    return true;
}

/* Takes the board through the chosen candidates, which become the leaves, and expands each. `record` is
 * the one to keep as the best, if any. Returns how many new candidates there are, or -1 for want of
 * memory. */
static ptrdiff_t advance(Beam *beam, Position *position, const Estimate *estimate, size_t count,
                         size_t record)
{
    Leaves *old = &beam->leaves, *next = &beam->next;
    size_t span = old->unshared + 1, shared = position->length - old->unshared, used = 0, unshared = 0;
    if (!fw_position_reserve(position, 1) || !fw_position_reserve(&beam->route, span))
        return -1;
    uint8_t *end = beam->route.moves + old->unshared;
    const uint8_t *trail = old->trail + old->unshared;
    memcpy(beam->route.moves, old->trail, old->unshared);
    Candidate *out = beam->candidates;
    for (size_t i = 0, leaf = 0; i < count; i++) {
        Candidate node = beam->chosen[i];
        size_t fork = 0;
        while (leaf < node.origin / 4) {
            size_t length = old->forks[++leaf];
            for (size_t j = 0; j < length; j++)
                (end - length)[j] = *trail++;
            fork = length > fork ? length : fork;
        }
        *end = node.origin % 4;
        fork = i ? fork + 1 : span;
        if (!reserve_trail(next, used + fork))
            return -1;
        const uint8_t *moves = end + 1 - fork;
        rewrite(position, fork - !i, moves, fork);
        for (size_t j = 0; j < fork; j++)
            next->trail[used + j] = moves[j];
        used += fork;
        next->forks[i] = (uint32_t)fork;
        unshared = i && fork > unshared ? fork : unshared;
        if (i == record && !keep_best(beam, position, shared))
            return -1;
        node.origin = 4 * (uint32_t)i;
        out = expand(estimate, position, node, *end, out);
    }
    /* What all the new leaves share leaves the trail. */
    memmove(next->trail, next->trail + span - unshared, used - (span - unshared));
    next->unshared = unshared;
    Leaves spare = *old;
    *old = *next;
    *next = spare;
    return out - beam->candidates;
}

bool fw_beam_search(Beam *beam, Position *position, const BeamPlan *plan)
{
    Candidate root = {position_hash(position), 0, 0};
    if (!root.hash)
        return true;
    if (!fw_position_reserve(position, 1) || !keep_best(beam, position, position->length) ||
        !reserve_trail(&beam->leaves, 1))
        return false;
    beam->searches++;
    beam->leaves.unshared = 0;
    ptrdiff_t count = expand(plan->estimate, position, root, MOVE_COUNT, beam->candidates) - beam->candidates;
    int64_t above_best = 0;
    size_t width = plan->pace(plan->context, 0);
    while (width && position->length < plan->longest &&
           position->length < beam->best_from + beam->best.length + plan->patience) {
        Choice choice = choose(beam, (size_t)count, width);
        if (!choice.count)
            break;
        bool solved = !beam->chosen[0].hash;
        above_best += choice.lowest + plan->estimate->move;
        count = advance(beam, position, plan->estimate, choice.count,
                        solved || above_best < 0 ? choice.best : SIZE_MAX);
        if (count < 0)
            return false;
        above_best = above_best < 0 ? 0 : above_best;
        width = solved ? 0 : plan->pace(plan->context, choice.count);
    }
    rewrite(position, position->length - beam->best_from, beam->best.moves, beam->best.length);
    return true;
}
