#include "host.h"

void reply_board(const fewest_board *board)
{
    reply_number("width", board->width);
    reply_number("height", board->height);
    reply_tiles("tiles", board->tiles, (size_t)board->width * (size_t)board->height);
}

bool show_progress(void *user, const fewest_progress *progress)
{
    (void)user;
    host_progress(progress->stage, progress->fraction);
    return true;
}

fewest_status conclude(fewest_status status, const fewest_error *error)
{
    if (status != FEWEST_OK) {
        reply_text("message", error->message);
        reply_number("line", (double)error->line);
    }
    return status;
}
