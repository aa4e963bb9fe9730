/* The textbook 8-puzzle: breadth-first search with a queue of strings and a hash map of strings.
 * Reads nine tiles, with x or 0 for the blank, and prints the fewest moves or -1. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { BOARDS = 181440 };

typedef struct Entry {
    struct Entry *next;
    char *board;
    int distance;
} Entry;

static Entry **buckets;
static size_t bucket_count, entry_count;

static void *checked(void *memory)
{
    if (!memory)
        exit(3);
    return memory;
}

static size_t hash(const char *board)
{
    size_t value = 5381;
    while (*board)
        value = value * 33 + (unsigned char)*board++;
    return value;
}

static Entry *find(const char *board)
{
    Entry *entry = buckets[hash(board) % bucket_count];
    while (entry && strcmp(entry->board, board) != 0)
        entry = entry->next;
    return entry;
}

static void chain(Entry *entry)
{
    Entry **bucket = &buckets[hash(entry->board) % bucket_count];
    entry->next = *bucket;
    *bucket = entry;
}

static void grow(void)
{
    Entry **old = buckets;
    size_t old_count = bucket_count;
    bucket_count = 2 * bucket_count + 13;
    buckets = checked(calloc(bucket_count, sizeof(Entry *)));
    for (size_t i = 0; i < old_count; i++)
        for (Entry *entry = old[i], *next; entry; entry = next) {
            next = entry->next;
            chain(entry);
        }
    free(old);
}

static const char *insert(const char *board, int distance)
{
    if (entry_count++ == bucket_count)
        grow();
    Entry *entry = checked(malloc(sizeof *entry));
    entry->board = checked(strdup(board));
    entry->distance = distance;
    chain(entry);
    return entry->board;
}

static int search(const char *start)
{
    static const char *queue[BOARDS];
    static const int down[4] = {0, 1, 0, -1}, right[4] = {1, 0, -1, 0};
    int tail = 0;
    queue[tail++] = insert(start, 0);
    for (int head = 0; head < tail; head++) {
        const char *board = queue[head];
        int distance = find(board)->distance, blank = (int)strcspn(board, "x");
        if (strcmp(board, "12345678x") == 0)
            return distance;
        for (int way = 0; way < 4; way++) {
            int row = blank / 3 + down[way], col = blank % 3 + right[way];
            if (row < 0 || row > 2 || col < 0 || col > 2)
                continue;
            char next[10];
            memcpy(next, board, sizeof next);
            next[blank] = next[row * 3 + col];
            next[row * 3 + col] = 'x';
            if (!find(next))
                queue[tail++] = insert(next, distance + 1);
        }
    }
    return -1;
}

int main(void)
{
    char start[10] = "";
    for (int cell = 0; cell < 9; cell++) {
        if (scanf(" %c", &start[cell]) != 1)
            return 2;
        if (start[cell] == '0')
            start[cell] = 'x';
    }
    for (const char *tile = "12345678x"; *tile; tile++)
        if (!strchr(start, *tile))
            return 2;
    printf("%d\n", search(start));
    return 0;
}
