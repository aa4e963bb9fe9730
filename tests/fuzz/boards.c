/* Any text gives valid boards and clean messages: the same ones however it is cut up, packed or not. */
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const int sizes[8][2] = {[5] = {3, 3}, [6] = {3, 2}, [7] = {2, 4}};
    Reading reading = {sizes[size % 8][0], sizes[size % 8][1], .lines = true};
    Feed feed = {.text = (const char *)data, .length = size};
    char *plain = transcribe(feed, &reading);

    feed.piece = size % 3 ? 0 : 40;
    reading.packed = 1 + size % 11;
    require_same(plain, transcribe(feed, &reading));

    /* An open pipe may get other answers, since the reader then looks less far ahead. */
    feed.stays_open = true;
    free(transcribe(feed, &reading));
    return 0;
}
