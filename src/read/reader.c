/* Reading boards: numbers in rows, which lines or slashes end. */
#include "base/error.h"
#include "base/options.h"
#include "base/text.h"
#include "tiles/board.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_CELLS = FEWEST_MAX_SIDE * FEWEST_MAX_SIDE };

struct fewest_reader {
    fewest_reader_options options;
    TextStream stream;
    uint16_t tiles[MAX_CELLS];
};

fewest_status fewest_reader_new(fewest_read_fn read, void *user, const fewest_reader_options *options,
                                fewest_reader **reader, fewest_error *error)
{
    *reader = malloc(sizeof **reader);
    if (!*reader)
        return FW_NO_MEMORY(error);
    fw_text_open(&(*reader)->stream, read, user, 1 << 20);
    return fw_copy_options(&(*reader)->options, sizeof *options, options, error);
}

void fewest_reader_free(fewest_reader *reader)
{
    if (reader)
        fw_text_close(&reader->stream);
    free(reader);
}

fewest_status fewest_read_board(fewest_reader *reader, fewest_board *board, uint64_t *line,
                                fewest_error *error)
{
    int count = 0, rows = 0;
    for (;;) {
        TextLine text;
        fewest_status status = fw_text_line(&reader->stream, &text, error);
        if (status)
            return status == FEWEST_END && count ? FW_BAD_LINE(error, *line, "the board is not whole")
                                                 : status;
        bool dense = !strpbrk(text.text, " ,\t") && text.length > 2;
        int before = count, slashes = 0, side = 2;
        for (char *at = text.text; *at && count < MAX_CELLS; at++) {
            slashes += *at == '/';
            if (strchr("xX_", *at))
                reader->tiles[count++] = 0;
            else if (*at >= '0' && *at <= '9' && dense)
                reader->tiles[count++] = (uint16_t)(*at - '0');
            else if (*at >= '0' && *at <= '9')
                reader->tiles[count++] = (uint16_t)strtol(at, &at, 10), at--;
        }
        if (count - before < 2) {
            count = before;
            continue;
        }
        if (!rows)
            *line = text.number;
        rows += 1 + slashes;
        while (side * side < count)
            side++;
        *board = (fewest_board){side, side, reader->tiles};
        if (slashes)
            *board = (fewest_board){count / rows, rows, reader->tiles};
        else if (reader->options.width)
            *board = (fewest_board){reader->options.width, reader->options.height, reader->tiles};
        if (board->width * board->height == count && (slashes || count > 4 || rows > 1)) {
            status = fw_validate_board(board, error);
            if (status && error)
                error->line = *line;
            return status;
        }
    }
}

size_t fewest_read_packed(fewest_reader *reader, uint64_t *boards, size_t capacity, uint64_t *line)
{
    (void)reader, (void)boards, (void)capacity, (void)line;
    return 0;
}
