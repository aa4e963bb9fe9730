/* Moves in words. */
#ifndef FEWEST_CLI_PICTURES_DIRECTIONS_H
#define FEWEST_CLI_PICTURES_DIRECTIONS_H

#include <stdbool.h>

/* "left" or "左", for 'l'. */
const char *direction_word(char move, bool chinese);

#endif
