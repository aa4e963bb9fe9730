/* The census as it is usually written: a byte of depth for each position, found by its rank, and a scan of
 * the whole array for each layer.
 *
 *     baseline_census WIDTH HEIGHT */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_CELLS = 12, UNSEEN = 255 };

typedef struct {
    int width, cells;
    uint64_t orders; /* half of those of the tiles */
    uint8_t *depths;
} Search;

/* The blank's cell, then the tiles' order without its last two, which solvability settles. */
static uint64_t rank(const Search *search, const int *board)
{
    uint64_t blank = 0, order = 0;
    unsigned used = 0;
    for (int cell = 0, left = search->cells - 1; cell < search->cells; cell++) {
        int tile = board[cell];
        if (!tile)
            blank = (uint64_t)cell;
        else if (left-- > 2)
            order =
                order * (uint64_t)(left + 1) + (uint64_t)(tile - 1 - __builtin_popcount(used % (1U << tile)));
        used |= tile ? 1U << tile : 0;
    }
    return blank * search->orders + order;
}

static int unrank(const Search *search, uint64_t index, int *board)
{
    int tiles = search->cells - 1, blank = (int)(index / search->orders), order[MOST_CELLS] = {0};
    int inversions = (search->width - 1) * (tiles / search->width - blank / search->width);
    uint64_t rest = index % search->orders;
    for (int i = tiles - 3; i >= 0; rest /= (uint64_t)(tiles - i--))
        inversions += order[i] = (int)(rest % (uint64_t)(tiles - i));
    order[tiles - 2] = inversions % 2;
    for (int i = tiles - 2; i >= 0; i--)
        for (int later = i + 1; later < tiles; later++)
            order[later] += order[later] >= order[i];
    for (int cell = 0; cell < search->cells; cell++)
        board[cell] = cell == blank ? 0 : order[cell - (cell > blank)] + 1;
    return blank;
}

static uint64_t expand(Search *search, uint64_t index)
{
    int board[MOST_CELLS] = {0}, blank = unrank(search, index, board), width = search->width;
    int cells[] = {blank - width, blank + width, blank % width ? blank - 1 : -1,
                   (blank + 1) % width ? blank + 1 : -1};
    uint64_t found = 0;
    for (int i = 0; i < 4; i++) {
        if (cells[i] < 0 || cells[i] >= search->cells)
            continue;
        board[blank] = board[cells[i]], board[cells[i]] = 0;
        uint8_t *depth = &search->depths[rank(search, board)];
        if (*depth == UNSEEN)
            *depth = search->depths[index] + 1, found++;
        board[cells[i]] = board[blank], board[blank] = 0;
    }
    return found;
}

int main(int argc, char **argv)
{
    long width = argc == 3 ? strtol(argv[1], NULL, 10) : 0, height = width ? strtol(argv[2], NULL, 10) : 0;
    if (width < 2 || height < 2 || width > MOST_CELLS / height)
        return 2;
    Search search = {(int)width, (int)(width * height), 1, NULL};
    for (int tiles = 3; tiles < search.cells; tiles++)
        search.orders *= (uint64_t)tiles;
    uint64_t positions = search.orders * (uint64_t)search.cells;
    if (!(search.depths = malloc(positions)))
        return 3;
    memset(search.depths, UNSEEN, positions);
    search.depths[positions - search.orders] = 0;
    for (uint64_t depth = 0, found = 1; found; depth++) {
        printf("%d %llu\n", (int)depth, (unsigned long long)found);
        found = 0;
        for (uint64_t index = 0; index < positions; index++)
            found += search.depths[index] == depth ? expand(&search, index) : 0;
    }
    free(search.depths);
    return 0;
}
