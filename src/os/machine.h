/* How much of the machine this process may use. Both read files, so ask only when it matters. */
#ifndef FEWEST_OS_MACHINE_H
#define FEWEST_OS_MACHINE_H

#include <stdint.h>

/* `asked`, up to MAX_THREADS; if it is 0, the least of the CPU affinity and the container's quota. */
int fw_thread_count(int asked);

/* In bytes: the least of the machine's memory, the container's limit and the address-space limit. */
uint64_t fw_machine_memory(void);

#endif
