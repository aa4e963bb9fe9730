#include "os/machine.h"

#ifdef __wasi__

int fw_thread_count(int asked)
{
    (void)asked;
    return 1;
}

uint64_t fw_machine_memory(void)
{
    return (uint64_t)1 << 30;
}

#else

#include "os/cgroup.h"
#include "os/threads.h"

#include <sys/resource.h>
#include <unistd.h>
#ifdef __linux__
#include <sched.h>
#endif

static uint64_t least(uint64_t a, uint64_t b)
{
    return a < b ? a : b;
}

int fw_thread_count(int asked)
{
    if (asked > 0)
        return (int)least((uint64_t)asked, MAX_THREADS);
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
#ifdef __linux__
    cpu_set_t allowed;
    if (!sched_getaffinity(0, sizeof allowed, &allowed))
        cores = CPU_COUNT(&allowed);
#endif
    return cores <= 1 ? 1 : (int)least(least((uint64_t)cores, MAX_THREADS), fw_cgroup_cores(""));
}

uint64_t fw_machine_memory(void)
{
    uint64_t bytes = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    struct rlimit limit;
    if (!getrlimit(RLIMIT_AS, &limit) && limit.rlim_cur != RLIM_INFINITY)
        bytes = least(bytes, limit.rlim_cur);
    return least(bytes, fw_cgroup_memory(""));
}

#endif
