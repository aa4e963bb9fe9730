/* Reading boards, and what can be told of them with no search. */
#include "exports.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static ptrdiff_t read_string(void *user, char *bytes, size_t capacity)
{
    const char **rest = user;
    size_t count = strnlen(*rest, capacity);
    memcpy(bytes, *rest, count);
    *rest += count;
    return (ptrdiff_t)count;
}

static fewest_status check_size(int width, int height, fewest_error *error)
{
    if (width <= MAX_PAGE_SIDE && height <= MAX_PAGE_SIDE)
        return FEWEST_OK;
    snprintf(error->message, sizeof error->message,
             "the board is %dx%d, and the page shows up to %dx%d; the fewest command takes larger ones",
             width, height, MAX_PAGE_SIDE, MAX_PAGE_SIDE);
    return FEWEST_BAD_INPUT;
}

fewest_status web_read(const char *text, int width, int height)
{
    fewest_reader_options options = {.size = sizeof options, .width = width, .height = height};
    fewest_reader *reader = NULL;
    fewest_error error = {0};
    fewest_board board;
    uint64_t line;
    fewest_status status = fewest_reader_new(read_string, (void *)&text, &options, &reader, &error);
    if (status == FEWEST_OK)
        status = fewest_read_board(reader, &board, &line, &error);
    if (status == FEWEST_END)
        error = (fewest_error){.message = "there is no board in the text"};
    if (status == FEWEST_OK)
        status = check_size(board.width, board.height, &error);
    if (status == FEWEST_OK) {
        reply_board(&board);
        reply_flag("more", fewest_read_board(reader, &board, &line, NULL) != FEWEST_END);
    }
    fewest_reader_free(reader);
    return conclude(status, &error);
}

fewest_status web_named_goal(fewest_goal_name name, int width, int height)
{
    uint16_t tiles[MAX_PAGE_CELLS];
    fewest_error error = {0};
    fewest_status status = check_size(width, height, &error);
    if (status == FEWEST_OK)
        status = fewest_named_goal(name, width, height, tiles, &error);
    if (status == FEWEST_OK)
        reply_board(&(fewest_board){width, height, tiles});
    return conclude(status, &error);
}

fewest_status web_check(int width, int height, const uint16_t *tiles, int goal_width, int goal_height,
                        const uint16_t *goal)
{
    fewest_parity parity;
    fewest_error error = {0};
    fewest_status status = fewest_check(&(fewest_board){width, height, tiles},
                                        &(fewest_board){goal_width, goal_height, goal}, &parity, &error);
    if (status == FEWEST_OK) {
        reply_number("swaps", parity.swaps);
        reply_number("blankSteps", parity.blank_steps);
        reply_flag("solvable", parity.solvable);
    }
    return conclude(status, &error);
}

fewest_status web_tile_notation(const char *moves)
{
    char *text = malloc(strlen(moves) + 1);
    if (!text)
        return conclude(FEWEST_NO_RESOURCES, &(fewest_error){.message = "out of memory"});
    fewest_write_moves(moves, FEWEST_NOTATION_TILE, text);
    reply_text("text", text);
    free(text);
    return FEWEST_OK;
}
