/* The knight's map and routes. */
#include "exports.h"

static fewest_square square_of(int number, int cols)
{
    return (fewest_square){number / cols + 1, number % cols + 1};
}

/* An empty board must be given as one, or its route may be another than the command's. */
static bool any_blocked(const uint8_t *blocked, int squares)
{
    for (int i = 0; i * 8 < squares; i++)
        if (blocked[i])
            return true;
    return false;
}

static bool reply_square(void *user, fewest_square square)
{
    const fewest_knight_board *board = user;
    reply_append("route", (double)((square.row - 1) * board->cols + square.col - 1));
    return true;
}

fewest_status web_knight(int rows, int cols, const uint8_t *blocked, fewest_piece piece, int leap_a,
                         int leap_b, int start, int target)
{
    fewest_knight_board board = {rows, cols, square_of(start, cols),
                                 any_blocked(blocked, rows * cols) ? blocked : NULL};
    fewest_knight_options options = {
        .size = sizeof options, .piece = piece, .leap_a = leap_a, .leap_b = leap_b, .memory = MEMORY_CAP};
    fewest_knight *knight = NULL;
    fewest_error error = {0};
    fewest_status status = fewest_knight_new(&board, &options, &knight, &error);
    for (int square = 0; status == FEWEST_OK && square < rows * cols; square++) {
        int64_t moves = -1;
        status = fewest_knight_distance(knight, square_of(square, cols), &moves, &error);
        reply_append("distances", (double)moves);
    }
    if (status == FEWEST_OK)
        status = fewest_knight_route(knight, square_of(target, cols), reply_square, &board, &error);
    fewest_knight_free(knight);
    return conclude(status, &error);
}
