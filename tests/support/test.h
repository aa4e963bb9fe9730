/* cmocka, after the headers that it needs. */
#ifndef FEWEST_TESTS_TEST_H
#define FEWEST_TESTS_TEST_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* An allocation that the analyser, too, knows to have worked. */
static inline void *must(void *memory)
{
    if (!memory)
        abort();
    return memory;
}

#endif
