#ifndef FEWEST_CLI_NEAREST_H
#define FEWEST_CLI_NEAREST_H

#include <stddef.h>

/* The name that `typed` most likely meant: one that it begins, else the fewest edits away. */
const char *nearest(const char *typed, const char *const *names, size_t count);

#endif
