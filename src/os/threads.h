/* Threads and locks. WebAssembly has one thread, and its locks do nothing. */
#ifndef FEWEST_OS_THREADS_H
#define FEWEST_OS_THREADS_H

#ifdef __wasi__
typedef int Mutex;
#else
#include <pthread.h>
typedef pthread_mutex_t Mutex;
#endif

enum { MAX_THREADS = 1024 };

/* Calls work(context, 0) on this thread, and work(context, 1) and so on up to threads - 1 on others,
 * then waits for them all. A thread that cannot be started is left out, so workers must draw their
 * work from a shared counter, and must not wait for one that may not exist. */
void fw_parallel(int threads, void (*work)(void *context, int worker), void *context);

void fw_mutex_init(Mutex *mutex);
void fw_mutex_destroy(Mutex *mutex);
void fw_lock(Mutex *mutex);
void fw_unlock(Mutex *mutex);

/* Gives the processor up for about this long. */
void fw_sleep(double seconds);

#endif
