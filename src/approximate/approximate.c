#include "approximate/approximate.h"

#include "approximate/lines.h"
#include "base/error.h"

fewest_status fw_approximate(const Puzzle *puzzle, const ApproximateLimits *limits, char **moves,
                             uint64_t *nodes, fewest_error *error)
{
    (void)limits;
    Position position;
    bool ok = fw_position_init(&position, puzzle);
    while (ok && fw_open_width(&position) + fw_open_height(&position) > 4)
        ok = fw_close_line(&position);
    ok = ok && fw_close_square(&position);
    *nodes += position.length;
    *moves = ok ? fw_position_take_moves(&position) : NULL;
    fw_position_free(&position);
    return *moves ? FEWEST_OK : FW_NO_MEMORY(error);
}
