#include "approximate/choose.h"

#include <stdbool.h>
#include <string.h>

enum { MAX_BUCKETS = 1024 };

Choice fw_choose(Seen *seen, Candidate *candidates, size_t count, Candidate *chosen, size_t width)
{
    int32_t lowest = INT32_MAX, highest = INT32_MIN;
    size_t fresh = 0;
    for (size_t i = 0; i < count; i++) {
        Candidate candidate = candidates[i];
        if (!candidate.hash) {
            chosen[0] = candidate;
            return (Choice){1, 0, 0};
        }
        uint32_t *slot = &seen->marks[candidate.hash & seen->mask];
        uint32_t mark = (uint32_t)(candidate.hash >> 32) + seen->salt;
        candidates[fresh] = candidate;
        fresh += *slot != mark;
        *slot = mark;
    }
    if (!fresh)
        return (Choice){0};
    for (size_t i = 0; i < fresh; i++) {
        lowest = candidates[i].score < lowest ? candidates[i].score : lowest;
        highest = candidates[i].score > highest ? candidates[i].score : highest;
    }

    /* Scores that share a bucket count as equal. */
    uint32_t buckets[MAX_BUCKETS], most = fresh < MAX_BUCKETS / 8 ? 8 * (uint32_t)fresh : MAX_BUCKETS;
    uint32_t range = (uint32_t)(highest - lowest), last = 0;
    int shift = range < most ? 0 : __builtin_clz(most) - __builtin_clz(range) + 1;
    memset(buckets, 0, ((range >> shift) + 1) * sizeof *buckets);
    for (size_t i = 0; i < fresh; i++)
        buckets[(uint32_t)(candidates[i].score - lowest) >> shift]++;
    size_t room = width < fresh ? width : fresh;
    while (buckets[last] < room)
        room -= buckets[last++];

    Choice choice = {0, 0, lowest};
    int32_t best = INT32_MAX;
    for (size_t i = 0; i < fresh; i++) {
        Candidate candidate = candidates[i];
        candidate.score -= lowest;
        uint32_t bucket = (uint32_t)candidate.score >> shift;
        bool tied = (bucket == last) & (room > 0), taken = (bucket < last) | tied;
        room -= tied;
        if (candidate.score < best && taken) {
            best = candidate.score;
            choice.best = choice.count;
        }
        chosen[choice.count] = candidate;
        choice.count += taken;
    }
    return choice;
}
