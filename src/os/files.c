#include "os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

static bool join(char path[MAX_PATH_BYTES], const char *start, const char *middle, const char *end)
{
    if (snprintf(path, MAX_PATH_BYTES, "%s%s%s", start, middle, end) < MAX_PATH_BYTES)
        return true;
    errno = ENAMETOOLONG;
    return false;
}

static void close_keeping_errno(int descriptor)
{
    int cause = errno;
    close(descriptor);
    errno = cause;
}

bool fw_join_path(char path[MAX_PATH_BYTES], const char *folder, const char *name)
{
    return join(path, folder, "/", name);
}

bool fw_make_folders(const char *path)
{
    char above[MAX_PATH_BYTES];
    if (!fw_join_path(above, path, ""))
        return false;
    for (char *slash = strchr(above + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (mkdir(above, 0777) && errno != EEXIST)
            return false;
        *slash = '/';
    }
    return true;
}

int fw_try_lock_file(const char *path)
{
#ifdef __wasi__
    (void)path;
    errno = ENOTSUP;
    return -1;
#else
    int descriptor = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (descriptor < 0 || !flock(descriptor, LOCK_EX | LOCK_NB))
        return descriptor;
    close_keeping_errno(descriptor);
    return -1;
#endif
}

bool fw_read_at(int descriptor, void *bytes, size_t count, uint64_t offset)
{
    for (size_t done = 0; done < count;) {
        errno = 0;
        ssize_t got = pread(descriptor, (char *)bytes + done, count - done, (off_t)(offset + done));
        if (got > 0)
            done += (size_t)got;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool fw_write_at(int descriptor, const void *bytes, size_t count, uint64_t offset)
{
    for (size_t done = 0; done < count;) {
        errno = EIO;
        ssize_t put = pwrite(descriptor, (const char *)bytes + done, count - done, (off_t)(offset + done));
        if (put > 0)
            done += (size_t)put;
        else if (errno != EINTR)
            return false;
    }
    return true;
}

bool fw_stage_file(StagedFile *file, const char *path)
{
    if (!join(file->path, path, "", "") || !join(file->part, path, STAGED_SUFFIX, ""))
        return false;
    file->descriptor = open(file->part, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666);
    return file->descriptor >= 0;
}

void fw_discard_file(StagedFile *file)
{
    int cause = errno;
    close(file->descriptor);
    unlink(file->part);
    errno = cause;
}

/* A rename reaches the disk with its folder. Some file systems cannot sync one, and say EINVAL. */
static bool sync_folder_of(const char *path)
{
    char folder[MAX_PATH_BYTES];
    const char *slash = strrchr(path, '/');
    snprintf(folder, sizeof folder, "%.*s.", slash ? (int)(slash - path) + 1 : 0, path);
    int descriptor = open(folder, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return false;
    bool synced = !fsync(descriptor) || errno == EINVAL;
    close_keeping_errno(descriptor);
    return synced;
}

bool fw_commit_file(StagedFile *file)
{
    if (fsync(file->descriptor) || rename(file->part, file->path)) {
        fw_discard_file(file);
        return false;
    }
    close(file->descriptor);
    return sync_folder_of(file->path);
}
