/* The 8-puzzle, by breadth-first search. */
#include "mistakes.h"

#include <stdio.h>
#include <string.h>

enum { ORDERS = 362880 };

typedef struct {
    char cells[10], move;
    int parent, depth;
} Node;

static Node queue[ORDERS];
static bool seen[ORDERS];

static int rank(const char *cells)
{
    int sum = 0;
    for (int i = 0; i < 9; i++) {
        sum *= 9 - i;
        for (int j = i + 1; j < 9; j++)
            sum += cells[j] < cells[i];
    }
    return sum;
}

/* Where a move takes the blank, or -1. */
static int target(int blank, char move)
{
    bool sideways = move == 'l' || move == 'r';
    int cell = blank + (move == 'd' || move == 'r' ? 1 : -1) * (sideways ? 1 : 3);
    if (cell < 0 || cell > 8 || (sideways && cell / 3 != blank / 3 && !makes(WRAPS_ROUND)))
        return -1;
    return cell;
}

static const Node *search(Node start, const char *goal)
{
    if (!makes(KEEPS_MARKS))
        memset(seen, 0, sizeof seen);
    queue[0] = start;
    seen[rank(start.cells)] = true;
    if (strcmp(start.cells, goal) == 0 && !makes(MISSES_SOLVED))
        return queue;
    for (int head = 0, tail = 1; head < tail && !(makes(STOPS_AT_THIRTY) && queue[head].depth == 30);
         head++) {
        int blank = (int)strcspn(queue[head].cells, "0");
        for (const char *move = makes(OTHER_ORDER) ? "udlr" : "dlru"; *move; move++) {
            int cell = target(blank, *move);
            if (cell < 0)
                continue;
            Node next = {"", *move, head, queue[head].depth + 1};
            memcpy(next.cells, queue[head].cells, 9);
            next.cells[blank] = next.cells[cell];
            next.cells[cell] = '0';
            bool *mark = &seen[rank(next.cells)];
            if (*mark)
                continue;
            *mark = true;
            queue[tail++] = next;
            if (strcmp(next.cells, goal) == 0)
                return &queue[tail - 1];
        }
    }
    return NULL;
}

static void print_path(const Node *node)
{
    if (!node->depth)
        return;
    if (!makes(PATH_BACKWARDS))
        print_path(&queue[node->parent]);
    putchar(makes(NAMES_THE_TILE) ? "urld"[strcspn("dlru", (char[]){node->move, '\0'})] : node->move);
    if (makes(PATH_BACKWARDS))
        print_path(&queue[node->parent]);
}

static bool read_board(char *cells)
{
    for (int i = 0; i < 9; i++) {
        if (scanf(" %c", &cells[i]) != 1)
            return false;
        cells[i] = cells[i] == 'x' || cells[i] == 'X' ? '0' : cells[i];
    }
    return true;
}

void solve(void)
{
    bool counts = problem_is("acwing-845") || problem_is("luogu-p1379") || problem_is("aizu-alds1-13-b");
    if (problem_is("uva-652") || problem_is("hdu-3567"))
        read_number();
    Node start = {0};
    for (int number = 1; read_board(start.cells); number++) {
        char goal[10];
        memcpy(goal, problem_is("luogu-p1379") ? "123804765" : "123456780", sizeof goal);
        if (problem_is("hdu-3567"))
            read_board(goal);
        if (problem_is("uva-652") && number > 1 && !makes(NO_EMPTY_LINE))
            puts("");
        const Node *end = search(start, goal);
        if (counts) {
            printf("%d\n", end ? end->depth : makes(MISSES_UNSOLVABLE) ? 0 : -1);
        } else if (!end) {
            puts("unsolvable");
        } else {
            if (problem_is("hdu-3567"))
                printf("Case %d: %d\n", number, end->depth);
            print_path(end);
            puts("");
        }
    }
}
