#include "knight/field.h"

#include "base/error.h"
#include "os/machine.h"
#include "os/memory.h"

#include <inttypes.h>
#include <stdlib.h>

fewest_status fw_check_room(const char *what, uint64_t bytes, uint64_t memory, fewest_error *error)
{
    enum { TOO_LITTLE_TO_ASK = 16 << 20 };
    if (!memory)
        memory = bytes < TOO_LITTLE_TO_ASK ? bytes : fw_machine_memory();
    if (bytes <= memory)
        return FEWEST_OK;
    return FW_FAIL(error, FEWEST_NO_RESOURCES,
                   "%s needs %" PRIu64 " KiB of memory, and may use only %" PRIu64 " KiB", what,
                   (bytes + 1023) / 1024, memory / 1024);
}

static uint64_t plane_bytes(const Field *field)
{
    return (uint64_t)field->patches * 64 * sizeof(uint16_t);
}

/* `count` bits, at most 8, from bit `first` on. */
static unsigned take_bits(const uint8_t *bits, size_t first, size_t count)
{
    return (unsigned)(bits[first / 8] | bits[(first + count - 1) / 8] << 8) >> first % 8;
}

static void find_vacant(Field *field, const uint8_t *blocked)
{
    size_t rows = (size_t)field->window.rows, cols = (size_t)field->window.cols;
    for (size_t row = 0; row < rows; row++) {
        uint64_t *patch = field->vacant + (row / 8 + 1) * field->stride + 1;
        for (size_t col = 0; col < cols; col += 8) {
            size_t count = cols - col < 8 ? cols - col : 8;
            unsigned vacant = blocked ? ~take_bits(blocked, row * cols + col, count) : ~0U;
            *patch++ |= (uint64_t)(vacant & ((1U << count) - 1)) << row % 8 * 8;
        }
    }
}

fewest_status fw_field_init(Field *field, Window window, const uint8_t *blocked, uint64_t memory,
                            fewest_error *error)
{
    enum { SEARCH_BYTES = 40 }; /* for each patch: `vacant`, and the sets and lists of the search */
    *field = (Field){window, .down = (size_t)(window.rows + 7) / 8, .across = (size_t)(window.cols + 7) / 8};
    field->stride = field->across + 1;
    field->patches = (field->down + 2) * field->stride + 1;
    uint64_t bytes = 2 * plane_bytes(field) + (uint64_t)field->patches * SEARCH_BYTES;
    fewest_status status = fw_check_room("the search", bytes, memory, error);
    if (status)
        return status;
    field->vacant = calloc(field->patches, sizeof *field->vacant);
    field->low = fw_large_alloc(plane_bytes(field));
    if (!field->vacant || !field->low)
        return FW_NO_MEMORY(error);
    find_vacant(field, blocked);
    return FEWEST_OK;
}

void fw_field_free(Field *field)
{
    free(field->vacant);
    fw_large_free(field->low, plane_bytes(field));
    fw_large_free(field->high, plane_bytes(field));
    *field = (Field){0};
}

bool fw_field_widen(Field *field)
{
    field->high = fw_large_alloc(plane_bytes(field));
    return field->high != NULL;
}

static int64_t distance_at(const Field *field, size_t place)
{
    return (field->high ? (int64_t)field->high[place] << 16 : 0) + field->low[place] - 1;
}

int64_t fw_field_distance(const Field *field, fewest_square square)
{
    const Window *window = &field->window;
    if (square.row < window->top || square.row >= window->top + window->rows || square.col < window->left ||
        square.col >= window->left + window->cols)
        return -1;
    return distance_at(field, fw_field_place(field, square));
}

void fw_field_row(const Field *field, fewest_square first, int64_t count, int64_t *moves)
{
    enum { NEXT_PATCH = 64 };
    size_t place = fw_field_place(field, first);
    while (count > 0) {
        if (place % 8 == 0 && count >= 8) {
            for (int i = 0; i < 8; i++)
                moves[i] = (int32_t)field->low[place + i] - 1;
            for (int i = 0; field->high && i < 8; i++)
                moves[i] += (int64_t)field->high[place + i] << 16;
            moves += 8;
            count -= 8;
            place += NEXT_PATCH;
        } else {
            *moves++ = distance_at(field, place);
            count--;
            place += place % 8 == 7 ? NEXT_PATCH - 7 : 1;
        }
    }
}

bool fw_field_is_vacant(const Field *field, fewest_square square)
{
    size_t place = fw_field_place(field, square);
    return field->vacant[place / 64] >> place % 64 & 1;
}
