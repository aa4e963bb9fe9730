/* The knight's map as it is usually written: a queue, and printf.
 * It reads "ROWS COLS ROW COL" from standard input or, given a file, a grid of '.', '#' and 'K'. */
#include <stdio.h>
#include <stdlib.h>

enum { UNREACHED = -1, BLOCKED = -2 };

typedef struct {
    int row, col;
} Square;

static int rows, cols, *distance;
static Square start;

static void *allocate(size_t count, size_t size)
{
    void *memory = count ? calloc(count, size) : NULL;
    if (!memory)
        exit(EXIT_FAILURE);
    return memory;
}

static void read_numbers(void)
{
    if (scanf("%d %d %d %d", &rows, &cols, &start.row, &start.col) != 4 || start.row < 1 ||
        start.row > rows || start.col < 1 || start.col > cols)
        exit(EXIT_FAILURE);
    start.row--;
    start.col--;
    distance = allocate((size_t)rows * cols, sizeof *distance);
    for (int i = 0; i < rows * cols; i++)
        distance[i] = UNREACHED;
}

static void read_grid(const char *name)
{
    FILE *file = fopen(name, "r");
    if (!file || fseek(file, 0, SEEK_END))
        exit(EXIT_FAILURE);
    distance = allocate((size_t)ftell(file), sizeof *distance);
    rewind(file);
    char *line = NULL;
    size_t room = 0, count = 0;
    for (; getline(&line, &room, file) > 0; rows++)
        for (cols = 0; line[cols] && line[cols] != '\n'; cols++) {
            distance[count++] = line[cols] == '#' ? BLOCKED : UNREACHED;
            if (line[cols] == 'K')
                start = (Square){rows, cols};
        }
    free(line);
    fclose(file);
}

int main(int argc, char **argv)
{
    static const Square leaps[8] = {{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}};
    if (argc > 1)
        read_grid(argv[1]);
    else
        read_numbers();

    Square *queue = allocate((size_t)rows * cols, sizeof *queue);
    queue[0] = start;
    distance[start.row * cols + start.col] = 0;
    for (int head = 0, tail = 1; head < tail; head++)
        for (int i = 0; i < 8; i++) {
            Square from = queue[head], to = {from.row + leaps[i].row, from.col + leaps[i].col};
            if (to.row < 0 || to.row >= rows || to.col < 0 || to.col >= cols ||
                distance[to.row * cols + to.col] != UNREACHED)
                continue;
            distance[to.row * cols + to.col] = distance[from.row * cols + from.col] + 1;
            queue[tail++] = to;
        }

    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            int moves = distance[row * cols + col];
            printf(col + 1 < cols ? "%d " : "%d\n", moves < 0 ? -1 : moves);
        }
    free(queue);
    free(distance);
    return 0;
}
