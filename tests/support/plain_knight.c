#include "support/plain_knight.h"

#include "support/test.h"

static int64_t place_of(const fewest_knight_board *board, fewest_square square)
{
    return (square.row - 1) * board->cols + square.col - 1;
}

static bool is_free(const fewest_knight_board *board, fewest_square square)
{
    if (!board->rows)
        return true;
    if (square.row < 1 || square.row > board->rows || square.col < 1 || square.col > board->cols)
        return false;
    return !board->blocked ||
           !(board->blocked[place_of(board, square) / 8] >> place_of(board, square) % 8 & 1);
}

bool plain_knight_can_move(const PlainKnight *knight, fewest_square from, fewest_square to)
{
    int64_t rows = llabs(to.row - from.row), cols = llabs(to.col - from.col);
    if (!(rows == knight->a && cols == knight->b) && !(rows == knight->b && cols == knight->a))
        return false;
    fewest_square leg = from;
    if (rows == 2)
        leg.row = (from.row + to.row) / 2;
    else
        leg.col = (from.col + to.col) / 2;
    return is_free(&knight->board, to) && (!knight->horse || is_free(&knight->board, leg));
}

void plain_knight_search(const PlainKnight *knight, int64_t *distances, uint64_t *routes)
{
    const fewest_knight_board *board = &knight->board;
    int64_t squares = board->rows * board->cols, start = place_of(board, board->start), tail = 0;
    int reach = knight->a > knight->b ? knight->a : knight->b;
    fewest_square *queue = must(calloc((size_t)squares, sizeof *queue));
    for (int64_t i = 0; i < squares; i++) {
        distances[i] = i == start ? 0 : -1;
        if (routes)
            routes[i] = i == start;
    }
    queue[tail++] = board->start;
    for (int64_t head = 0; head < tail; head++)
        for (int down = -reach; down <= reach; down++)
            for (int right = -reach; right <= reach; right++) {
                fewest_square from = queue[head], to = {from.row + down, from.col + right};
                if (!plain_knight_can_move(knight, from, to))
                    continue;
                int64_t here = place_of(board, from), there = place_of(board, to);
                if (distances[there] < 0) {
                    distances[there] = distances[here] + 1;
                    queue[tail++] = to;
                }
                if (routes && distances[there] == distances[here] + 1)
                    routes[there] = (routes[there] + routes[here]) % PLAIN_MODULUS;
            }
    free(queue);
}
