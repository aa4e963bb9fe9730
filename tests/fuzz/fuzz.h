/* What the fuzz targets share. */
#ifndef FEWEST_TESTS_FUZZ_H
#define FEWEST_TESTS_FUZZ_H

#include "support/reading.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* Aborts, for the fuzzer to keep the input, unless two results are the same. Frees both. */
static inline void require_same(char *first, char *second)
{
    if (strcmp(first, second) != 0) {
        fprintf(stderr, "one way gave\n%s\nand the other\n%s\n", first, second);
        abort();
    }
    free(first);
    free(second);
}

#endif
