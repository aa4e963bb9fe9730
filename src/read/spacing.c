#include "read/spacing.h"

#include <stdlib.h>

Spacing fw_measure_spacing(Span line)
{
    Spacing spacing = {.length = (int)(line.end - line.at)};
    int spaces = 0, numbers = 0;
    for (const char *at = line.at; at < line.end; at++) {
        if (*at == ' ') {
            spaces++;
            continue;
        }
        if (!fw_is_digit(*at))
            return (Spacing){0};
        if (!numbers) {
            spacing.before = spaces;
        } else if (spaces > spacing.widest) {
            spacing.second_widest = spacing.widest;
            spacing.widest = spaces;
            spacing.place = numbers;
        } else if (spaces > spacing.second_widest) {
            spacing.second_widest = spaces;
        }
        numbers += spaces || !numbers;
        spaces = 0;
    }
    spacing.after = spaces;
    return spacing;
}

int fw_spaced_blank(const Spacing *row, int count, const Spacing *model)
{
    /* A web page squeezes spaces, after which "4 6" may have lost its blank anywhere. So the row must
     * still be as long as the model. One space more may be only the padding of a shorter number. */
    if (count < 2 || !row->length || !model->length || abs(row->length - model->length) > 1)
        return -1;
    bool before = row->before > model->before + 1, after = row->after > model->after + 1,
         among = row->widest > model->widest + 1;
    if (before + among + after != 1 || row->second_widest > model->widest + 1)
        return -1;
    return before ? 0 : among ? row->place : count;
}
