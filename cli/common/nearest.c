#include "common/nearest.h"

#include <ctype.h>
#include <limits.h>
#include <string.h>
#include <strings.h>

enum { LONGEST = 32 };

static int least(int a, int b)
{
    return a < b ? a : b;
}

static int edits(const char *typed, const char *name)
{
    int length = (int)strnlen(name, LONGEST), row[LONGEST + 1] = {0};
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; i < LONGEST && typed[i]; i++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int changed = diagonal + (tolower((unsigned char)typed[i]) != name[j - 1]);
            diagonal = row[j];
            row[j] = least(changed, least(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *nearest(const char *typed, const char *const *names, size_t count)
{
    const char *best = "";
    int fewest = INT_MAX;
    for (size_t i = 0; i < count; i++) {
        int distance = strncasecmp(typed, names[i], strlen(typed)) == 0 ? 0 : edits(typed, names[i]);
        if (distance < fewest) {
            fewest = distance;
            best = names[i];
        }
    }
    return best;
}
