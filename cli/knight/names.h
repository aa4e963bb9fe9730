/* Numbers and squares as text, in the notation of the query. */
#ifndef FEWEST_CLI_KNIGHT_NAMES_H
#define FEWEST_CLI_KNIGHT_NAMES_H

#include "fewest.h"

enum { NAME_BYTES = 48 };

/* Each writes at `text`, with a NUL, and returns where that is. */
char *write_number(char *text, int64_t number);
char *write_row_name(char *text, const fewest_knight_query *query, int64_t row);
char *write_col_name(char *text, const fewest_knight_query *query, int64_t col);
char *write_square_name(char *text, const fewest_knight_query *query, fewest_square square);

int number_width(int64_t number);

#endif
