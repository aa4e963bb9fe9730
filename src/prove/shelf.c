#include "prove/shelf.h"

#include "os/clock.h"
#include "os/threads.h"
#include "tables/cache.h"

#include <math.h>
#include <stdlib.h>

/* About how many times fewer nodes a search takes on the first tier than on none, and on patterns of one
 * more tile. */
static const double FIRST_GAIN = 30, GAIN_OF_A_TILE = 2.2;
/* A few hard boards must not set off a long build: a forecast counts for so many times the work done. */
static const double MOST_FORESIGHT = 16;
/* Stored tables serve later runs too, so this run answers for only part of their cost. */
static const double STORED_SHARE = 0.5;
static const double SECONDS_FOR_A_NODE = 25e-9;

static double lesser(double a, double b)
{
    return a < b ? a : b;
}

typedef enum { FILE_UNKNOWN, FILE_ABSENT, FILE_PRESENT } FileState;

typedef struct {
    TierCost cost;
    FileState file;
    double failed_in; /* the seconds that were too few for it; infinite if it cannot be had at all */
} Tier;

struct Rack {
    Shelf *shelf;
    Rack *next;
    int width, height, goal_blank;
    Views views;
    Kit *kit;
    double spent; /* nodes searched with it */
    int tier_count;
    Tier tiers[MAX_TIERS];
};

struct Shelf {
    Mutex lock; /* for all of it, racks and kits included */
    Rack *racks;
    uint64_t memory, used;
    bool busy; /* one build at a time, since each counts on the memory that is free */
    char folder[MAX_PATH_BYTES];
};

Shelf *fw_shelf_new(uint64_t memory, const char *cache)
{
    Shelf *shelf = calloc(1, sizeof *shelf);
    if (!shelf)
        return NULL;
    fw_mutex_init(&shelf->lock);
    shelf->memory = memory;
    fw_cache_folder(cache, shelf->folder);
    return shelf;
}

static void release(Shelf *shelf, Kit *kit)
{
    if (!kit || --kit->users)
        return;
    shelf->used -= kit->bytes;
    fw_tables_free((Tables *)kit->guide.tables);
    free((Automaton *)kit->guide.automaton);
    free(kit);
}

static void replace_kit(Rack *rack, Kit *kit)
{
    release(rack->shelf, rack->kit);
    rack->kit = kit;
    rack->spent = 0;
}

void fw_shelf_free(Shelf *shelf)
{
    if (!shelf)
        return;
    for (Rack *rack = shelf->racks, *next; rack; rack = next) {
        next = rack->next;
        release(shelf, rack->kit);
        free(rack);
    }
    fw_mutex_destroy(&shelf->lock);
    free(shelf);
}

Rack *fw_rack_for(Shelf *shelf, const Puzzle *puzzle)
{
    if (puzzle->cells > MAX_TABLE_CELLS)
        return NULL;
    fw_lock(&shelf->lock);
    Rack *rack = shelf->racks;
    while (rack && (rack->width != puzzle->width || rack->height != puzzle->height ||
                    rack->goal_blank != puzzle->goal_blank))
        rack = rack->next;
    if (!rack && (rack = malloc(sizeof *rack))) {
        *rack = (Rack){shelf,
                       shelf->racks,
                       puzzle->width,
                       puzzle->height,
                       puzzle->goal_blank,
                       .views = fw_views_of(puzzle->width, puzzle->height, puzzle->goal_blank)};
        rack->tier_count = fw_count_tiers(rack->views.shape);
        for (int tier = 0; tier < rack->tier_count; tier++)
            rack->tiers[tier].cost = fw_tier_cost(rack->views.shape, tier);
        shelf->racks = rack;
    }
    fw_unlock(&shelf->lock);
    return rack;
}

Kit *fw_take_kit(Rack *rack)
{
    if (!rack)
        return NULL;
    fw_lock(&rack->shelf->lock);
    Kit *kit = rack->kit;
    if (kit)
        kit->users++;
    fw_unlock(&rack->shelf->lock);
    return kit;
}

void fw_give_back_kit(Rack *rack, Kit *kit)
{
    if (!kit)
        return;
    fw_lock(&rack->shelf->lock);
    release(rack->shelf, kit);
    fw_unlock(&rack->shelf->lock);
}

static bool has_file(Rack *rack, int number)
{
    Tier *tier = &rack->tiers[number];
    if (tier->file == FILE_UNKNOWN) {
        Partition partition = fw_partition_of(rack->views.shape, number);
        tier->file =
            tier->cost.stored && fw_is_cached(rack->shelf->folder, &partition) ? FILE_PRESENT : FILE_ABSENT;
    }
    return tier->file == FILE_PRESENT;
}

static double gain_of(const Rack *rack, int tier)
{
    if (tier == NO_TIER)
        return 1;
    double gain = FIRST_GAIN;
    for (int tiles = rack->tiers[0].cost.largest; tiles < rack->tiers[tier].cost.largest; tiles++)
        gain *= GAIN_OF_A_TILE;
    return gain;
}

static bool fits_in_time(const Tier *tier, double nodes, const Demand *demand)
{
    return demand->seconds > 2 * tier->failed_in &&
           nodes * SECONDS_FOR_A_NODE < demand->seconds * demand->threads;
}

/* The work so far stands for the work to come, as when one rents skis until they have cost the price of a
 * pair. Without tables a search is far more likely to go on for long. */
static int choose_tier(Rack *rack, const Demand *demand)
{
    double spent = demand->tier == NO_TIER ? 3 * rack->spent : rack->spent;
    for (int number = rack->tier_count - 1; number > demand->tier; number--) {
        const Tier *tier = &rack->tiers[number];
        if (spent + demand->foreseen >= tier->cost.load && fits_in_time(tier, tier->cost.load, demand) &&
            has_file(rack, number))
            return number;
    }
    double work = spent + lesser(demand->foreseen, MOST_FORESIGHT * spent), least = work;
    int best = NO_TIER;
    for (int number = demand->tier + 1; number < rack->tier_count; number++) {
        const Tier *tier = &rack->tiers[number];
        double share = tier->cost.stored && rack->shelf->folder[0] ? STORED_SHARE : 1;
        double total = share * tier->cost.build + work * gain_of(rack, demand->tier) / gain_of(rack, number);
        if (total < least && fits_in_time(tier, tier->cost.build, demand)) {
            least = total;
            best = number;
        }
    }
    return best;
}

int fw_better_tier(Rack *rack, const Demand *demand)
{
    fw_lock(&rack->shelf->lock);
    int tier = rack->kit ? rack->kit->tier : NO_TIER;
    if (tier <= demand->tier) {
        rack->spent += (double)demand->nodes;
        tier = rack->shelf->busy ? NO_TIER : choose_tier(rack, demand);
    }
    fw_unlock(&rack->shelf->lock);
    return tier;
}

/* A larger automaton prunes more, but must cost only a small part of what the tables do. Above 16 cells, the
 * searches that call for stored tables take far longer than reading them. */
static uint32_t strings_for(const Rack *rack, const TierCost *cost, uint64_t room)
{
    double strings = cost->stored && rack->width * rack->height > 16 ? 1e6 : lesser(cost->build / 60, 6e4);
    return (uint32_t)lesser(strings, (double)room / BYTES_FOR_A_STRING);
}

/* The memory that is free, once the idle kits of other racks have made way for `bytes`. */
static uint64_t make_room(Rack *rack, uint64_t bytes)
{
    Shelf *shelf = rack->shelf;
    fw_lock(&shelf->lock);
    shelf->memory = fw_memory_cap(shelf->memory);
    for (Rack *other = shelf->racks; other && bytes <= shelf->memory; other = other->next)
        if (shelf->used + bytes > shelf->memory && other != rack && other->kit && other->kit->users == 1)
            replace_kit(other, NULL);
    uint64_t room = shelf->used < shelf->memory ? shelf->memory - shelf->used : 0;
    fw_unlock(&shelf->lock);
    return room;
}

static fewest_status fill_kit(Rack *rack, Kit *kit, const TableWork *work)
{
    const TierCost *cost = &rack->tiers[kit->tier].cost;
    if (make_room(rack, cost->least_bytes) < cost->least_bytes)
        return FEWEST_NO_RESOURCES;
    Partition partition = fw_partition_of(rack->views.shape, kit->tier);
    Tables *tables = fw_tables_plan(&partition);
    if (!tables)
        return FEWEST_NO_RESOURCES;
    Supply supply = {cost->stored ? rack->shelf->folder : "", 0, false};
    bool cached = fw_is_cached(supply.folder, &partition);
    supply.room = make_room(rack, cached ? fw_tables_bytes(tables) : fw_build_bytes(tables));
    fewest_status status = fw_supply_tables(tables, &supply, work, NULL);
    Automaton *automaton = NULL;
    if (!status)
        automaton = fw_automaton_new(rack->width, rack->height, &rack->views,
                                     strings_for(rack, cost, supply.room - fw_tables_bytes(tables)));
    if (!automaton) {
        fw_tables_free(tables);
        return status ? status : FEWEST_NO_RESOURCES;
    }
    kit->guide = (Guide){tables, automaton, rack->views, fw_cpu_level()};
    kit->bytes = fw_tables_bytes(tables) + automaton->count * sizeof(Arc);
    return FEWEST_OK;
}

void fw_stock(Rack *rack, int tier, const TableWork *work, double deadline)
{
    double start = fw_seconds();
    Shelf *shelf = rack->shelf;
    fw_lock(&shelf->lock);
    bool ours = !shelf->busy && (!rack->kit || rack->kit->tier < tier);
    shelf->busy |= ours;
    fw_unlock(&shelf->lock);
    if (!ours)
        return;

    Kit *kit = malloc(sizeof *kit);
    if (kit)
        *kit = (Kit){.tier = tier, .users = 1};
    fewest_status status = kit ? fill_kit(rack, kit, work) : FEWEST_NO_RESOURCES;

    fw_lock(&shelf->lock);
    if (!status) {
        shelf->used += kit->bytes;
        replace_kit(rack, kit);
    } else {
        if (status != FEWEST_CANCELLED)
            rack->tiers[tier].failed_in = INFINITY;
        else if (fw_seconds() >= deadline)
            rack->tiers[tier].failed_in = deadline - start;
        free(kit);
    }
    rack->tiers[tier].file = FILE_UNKNOWN;
    shelf->busy = false;
    fw_unlock(&shelf->lock);
}
