/* The 15-puzzle, by IDA* with the Manhattan distance. */
#include "mistakes.h"

#include <stdio.h>
#include <stdlib.h>

static int tiles[16];
static char path[256];

static int estimate(void)
{
    int sum = 0;
    for (int cell = 0; cell < 16; cell++) {
        int home = (tiles[cell] + 15) % 16;
        if (tiles[cell] || makes(COUNTS_THE_BLANK))
            sum += abs(cell / 4 - home / 4) + abs(cell % 4 - home % 4);
    }
    return makes(OVERWEIGHTS) ? 2 * sum : sum;
}

/* The length of a solution within the bound, or -1. */
static int search(int blank, int previous, int depth, int bound)
{
    static const int steps[] = {-4, 4, -1, 1};
    int left = estimate();
    if (left == 0)
        return depth;
    for (int i = 0; i < 4 && depth + left <= bound; i++) {
        int cell = blank + steps[i];
        if (cell < 0 || cell > 15 || cell == previous ||
            (i > 1 && cell / 4 != blank / 4 && !makes(WRAPS_ROUND)))
            continue;
        path[depth] = "UDLR"[i];
        tiles[blank] = tiles[cell];
        tiles[cell] = 0;
        int length = search(cell, blank, depth + 1, bound);
        tiles[cell] = tiles[blank];
        tiles[blank] = 0;
        if (length >= 0)
            return length;
    }
    return -1;
}

void solve(void)
{
    for (int cases = problem_is("uva-10181") ? read_number() : 1; cases > 0; cases--) {
        int blank = 0, inversions = 0, length = -1;
        for (int i = 0; i < 16; i++) {
            tiles[i] = read_number();
            blank = tiles[i] ? blank : i;
            for (int j = 0; j < i && tiles[i]; j++)
                inversions += tiles[j] > tiles[i];
        }
        if ((inversions + (makes(ODD_WIDTH_PARITY) ? 0 : 3 - blank / 4)) % 2) {
            puts("This puzzle is not solvable.");
            continue;
        }
        for (int bound = 0; length < 0; bound++)
            length = search(blank, -1, 0, bound);
        if (problem_is("uva-10181"))
            printf("%.*s\n", length, path);
        else
            printf("%d\n", length);
    }
}
