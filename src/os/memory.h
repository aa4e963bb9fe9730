/* Large blocks of memory, on huge pages where the system has them. */
#ifndef FEWEST_OS_MEMORY_H
#define FEWEST_OS_MEMORY_H

#include <stddef.h>
#include <stdint.h>

/* Zeroed and aligned to 64 bytes at least; NULL if there is no room. */
void *fw_large_alloc(uint64_t bytes);

/* `bytes` is what was asked for. Accepts NULL. */
void fw_large_free(void *memory, uint64_t bytes);

#endif
