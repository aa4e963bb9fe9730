#include "knight/names.h"

int number_width(int64_t number)
{
    int width = 1 + (number < 0);
    while (number /= 10)
        width++;
    return width;
}

char *write_number(char *text, int64_t number)
{
    char *end = text + number_width(number), *at = end;
    uint64_t rest = number < 0 ? -(uint64_t)number : (uint64_t)number;
    *text = '-';
    *end = '\0';
    do
        *--at = (char)('0' + rest % 10);
    while (rest /= 10);
    return end;
}

char *write_row_name(char *text, const fewest_knight_query *query, int64_t row)
{
    return write_number(text, query->chess ? query->board.rows + 1 - row : row);
}

char *write_col_name(char *text, const fewest_knight_query *query, int64_t col)
{
    if (!query->chess)
        return write_number(text, col);
    *text++ = (char)('a' + col - 1);
    *text = '\0';
    return text;
}

char *write_square_name(char *text, const fewest_knight_query *query, fewest_square square)
{
    if (query->chess)
        return write_row_name(write_col_name(text, query, square.col), query, square.row);
    text = write_number(text, square.row);
    *text++ = ',';
    return write_number(text, square.col);
}
