/* Preloaded into the command, makes allocation number $FAIL_ALLOCATION fail, as on a machine that is out
 * of memory. It then creates the file $FAILED_MARK, so that the test knows when it has tried them all. */
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdlib.h>
#include <unistd.h>

void *glibc_malloc(size_t size) __asm__("__libc_malloc");
void *glibc_calloc(size_t count, size_t size) __asm__("__libc_calloc");
void *glibc_realloc(void *memory, size_t size) __asm__("__libc_realloc");

static bool fails(void)
{
    static atomic_long calls;
    const char *chosen = getenv("FAIL_ALLOCATION"), *mark = getenv("FAILED_MARK");
    if (!chosen || !mark || ++calls != strtol(chosen, NULL, 10))
        return false;
    close(creat(mark, 0600));
    errno = ENOMEM;
    return true;
}

void *malloc(size_t size)
{
    return fails() ? NULL : glibc_malloc(size);
}

void *calloc(size_t nmemb, size_t size)
{
    return fails() ? NULL : glibc_calloc(nmemb, size);
}

void *realloc(void *ptr, size_t size)
{
    return fails() ? NULL : glibc_realloc(ptr, size);
}
