/* Files that are whole or absent, whenever the process dies. Every function returns false or -1,
 * with errno set, on failure. WebAssembly has no files, so there they always fail. */
#ifndef FEWEST_OS_FILES_H
#define FEWEST_OS_FILES_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { MAX_PATH_BYTES = 4096 };
#define STAGED_SUFFIX ".part"

/* Writes FOLDER/NAME into `path`. */
bool fw_join_path(char path[MAX_PATH_BYTES], const char *folder, const char *name);

/* Makes a folder and those above it, where they are missing. */
bool fw_make_folders(const char *path);

/* Takes the lock that the file at `path` stands for, without waiting: errno is EWOULDBLOCK if another
 * has it. Returns a descriptor; the lock lasts until that is closed or the process dies. */
int fw_try_lock_file(const char *path);

/* All of the bytes or none: a file that ends too soon fails with errno 0. */
bool fw_read_at(int descriptor, void *bytes, size_t count, uint64_t offset);
bool fw_write_at(int descriptor, const void *bytes, size_t count, uint64_t offset);

/* A file is written as PATH.part, and takes its name only when it is whole and on the disk.
 * Hold a lock that keeps other writers of the same path out. */
typedef struct {
    int descriptor;
    char path[MAX_PATH_BYTES], part[MAX_PATH_BYTES];
} StagedFile;

bool fw_stage_file(StagedFile *file, const char *path);
/* Each of these closes the file, and leaves no PATH.part. Discarding keeps errno. */
bool fw_commit_file(StagedFile *file);
void fw_discard_file(StagedFile *file);

#endif
