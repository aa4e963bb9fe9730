#include "judge/moves.h"

#include "judge/form.h"

#include <inttypes.h>
#include <string.h>

/* The letters are in this order, so that 3 - direction is the opposite one. */
enum { DOWN, LEFT, RIGHT, UP };

/* Ways in which a program may have written a good solution wrongly. */
enum { AS_WRITTEN = 0, BACKWARDS = 1, OPPOSITE = 2 };

static const char *letters_of(const Problem *problem)
{
    return problem->capitals ? "DLRU" : "dlru";
}

/* Makes the moves, read in that `way`, into `tiles`. Returns how many were legal. */
static size_t replay(const Problem *problem, const Case *one, Span line, int way, uint16_t *tiles)
{
    const char *letters = letters_of(problem);
    int side = problem->side, blank = 0;
    memcpy(tiles, one->start, sizeof one->start);
    while (tiles[blank])
        blank++;
    for (size_t i = 0; i < line.length; i++) {
        int direction = (int)(strchr(letters, line.at[way & BACKWARDS ? line.length - 1 - i : i]) - letters);
        direction = way & OPPOSITE ? 3 - direction : direction;
        int row = blank / side + (direction == DOWN) - (direction == UP);
        int col = blank % side + (direction == RIGHT) - (direction == LEFT);
        if (row < 0 || row >= side || col < 0 || col >= side)
            return i;
        tiles[blank] = tiles[row * side + col];
        blank = row * side + col;
        tiles[blank] = 0;
    }
    return line.length;
}

static bool solves(const Problem *problem, const Case *one, Span line, int way)
{
    uint16_t tiles[MOST_CELLS];
    return replay(problem, one, line, way, tiles) == line.length &&
           memcmp(tiles, one->goal, sizeof tiles) == 0;
}

static void explain_miss(const Problem *problem, const Case *one, Span line, Text *why)
{
    uint16_t tiles[MOST_CELLS];
    size_t legal = replay(problem, one, line, AS_WRITTEN, tiles);
    if (legal < line.length)
        text_add(why, "move %zu leaves the board: '%c' from ", legal + 1, line.at[legal]);
    else
        text_add(why, "the moves do not reach the goal: they end at ");
    for (int i = 0; i < problem->side * problem->side; i++)
        text_add(why, tiles[i] ? "%s%d" : "%sx", i == 0 ? "" : i % problem->side ? " " : "/", tiles[i]);

    if (solves(problem, one, line, OPPOSITE))
        text_add(why, "; with each letter turned round it works, and letters must say where the blank goes");
    else if (solves(problem, one, line, BACKWARDS))
        text_add(why, "; read backwards it works");
    else if (solves(problem, one, line, BACKWARDS | OPPOSITE))
        text_add(why, "; these moves lead from the goal to the start");
}

void moves_check(const Problem *problem, const Case *one, const CaseAnswer *answer, Span line, Text *why)
{
    const char *letters = letters_of(problem);
    for (size_t i = 0; i < line.length; i++) {
        if (memchr(letters, line.at[i], 4))
            continue;
        text_add(why, "move %zu is '", i + 1);
        text_add_escaped(why, (Span){line.at + i, 1}, 1);
        text_add(why, "', which is none of %s%s", letters,
                 answer->length ? "" : "; a solved board takes an empty line");
        return;
    }
    if (!solves(problem, one, line, AS_WRITTEN))
        explain_miss(problem, one, line, why);
    else if (problem->longest_moves && line.length > (size_t)problem->longest_moves)
        text_add(why, "solves it in %zu, and at most %d are allowed", line.length, problem->longest_moves);
    else if (problem->moves != ANY_MOVES && line.length > (size_t)answer->length)
        text_add(why, "solves it in %zu, and %" PRId64 " is possible", line.length, answer->length);
    else if (problem->moves == FIRST_SHORTEST_MOVES && !span_is(line, answer->moves))
        text_add(why, "%.*s is a shortest solution, but %s comes first in the alphabet", (int)line.length,
                 line.at, answer->moves);
}
