#include "census/hardest.h"

#include <stdlib.h>
#include <string.h>

/* Returns how many there are in this share, and lists as many as there is room for. */
static uint64_t list_own(const Share *share, uint64_t *boards, uint64_t room)
{
    const Sweep *sweep = &share->sweep;
    uint64_t count = 0;
    for (uint64_t block = 0; block < sweep->blocks; block++) {
        if (fw_sweep_is_full(sweep, block))
            continue;
        Place place = {.shape = share->first + (uint32_t)(block % share->count),
                       .blank = (uint8_t)(block / share->count)};
        for (; place.word < sweep->words; place.word++) {
            uint64_t unseen =
                ~sweep->seen[block * (uint64_t)sweep->words + place.word] & ((1ULL << WORD_BITS) - 1);
            for (; unseen; unseen &= unseen - 1) {
                uint16_t tiles[MAX_CENSUS_CELLS];
                place.bit = (uint8_t)__builtin_ctzll(unseen);
                if (!fw_board_at(share->space, place, tiles) || count++ >= room)
                    continue;
                for (int cell = 0; cell < share->space->cells; cell++)
                    boards[count - 1] = boards[count - 1] << 4 | tiles[cell];
            }
        }
    }
    return count;
}

static int compare_boards(const void *a, const void *b)
{
    uint64_t x = *(const uint64_t *)a, y = *(const uint64_t *)b;
    return (x > y) - (x < y);
}

bool fw_list_unseen(const Share *share, uint64_t *boards, uint64_t count)
{
    const Team *team = share->team;
    memset(boards, 0, (size_t)count * sizeof *boards);
    uint64_t own = list_own(share, boards, count), before = 0, total = 0;
    for (int rank = 0; rank < team->ranks; rank++) {
        before = rank == team->rank ? total : before;
        total += fw_team_total(team, rank == team->rank ? own : 0);
    }
    if (total != count)
        return false;
    /* With each rank's boards in a stretch of their own, and zeros elsewhere, a sum gathers them. */
    memmove(boards + before, boards, (size_t)own * sizeof *boards);
    memset(boards, 0, (size_t)before * sizeof *boards);
    fw_team_sum(team, boards, (size_t)count);
    qsort(boards, (size_t)count, sizeof *boards, compare_boards);
    return true;
}

void fw_unpack_board(uint64_t board, int cells, uint16_t *tiles)
{
    for (int cell = cells - 1; cell >= 0; cell--, board >>= 4)
        tiles[cell] = board & 15;
}
