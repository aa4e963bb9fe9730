#include "common/source.h"

#include "common/report.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Source source_of_text(const char *text, size_t length)
{
    return (Source){.descriptor = -1, .text = text, .length = length};
}

const char *source_open(Source *source, const char *path)
{
    *source =
        (Source){.descriptor = strcmp(path, "-") == 0 ? STDIN_FILENO : open(path, O_RDONLY | O_CLOEXEC)};
    struct stat file;
    const char *fault = NULL;
    if (source->descriptor < 0 || fstat(source->descriptor, &file) != 0)
        fault = errno == ENOENT ? "there is no such file" : strerror(errno);
    else if (S_ISDIR(file.st_mode))
        fault = "this is a folder, not a file";
    else
        source->may_block = !S_ISREG(file.st_mode);
    if (fault)
        source_close(source);
    return fault;
}

void source_close(Source *source)
{
    if (source->descriptor > STDIN_FILENO)
        close(source->descriptor);
    *source = source_of_text("", 0);
}

static bool becomes_readable(const Source *source, int milliseconds)
{
    struct pollfd request = {.fd = source->descriptor, .events = POLLIN};
    return poll(&request, 1, milliseconds) > 0;
}

bool source_would_wait(void *source)
{
    return ((Source *)source)->may_block && !becomes_readable(source, 0);
}

ptrdiff_t source_read(void *user, char *bytes, size_t capacity)
{
    Source *source = user;
    ptrdiff_t count;
    if (source->descriptor < 0) {
        count = (ptrdiff_t)(source->length < capacity ? source->length : capacity);
        memcpy(bytes, source->text, (size_t)count);
        source->text += count;
        source->length -= (size_t)count;
    } else {
        if (source->before_waiting && source_would_wait(source))
            source->before_waiting(source->context);
        /* The program that started us may have left its pipe non-blocking. */
        while ((count = read(source->descriptor, bytes, capacity)) < 0 && errno == EAGAIN)
            becomes_readable(source, -1);
    }
    source->gave_bytes |= count > 0;
    return count;
}

char *read_whole_file(const char *path, size_t max_megabytes, size_t *length)
{
    Source source;
    const char *fault = source_open(&source, path);
    if (fault)
        die(EXIT_BAD_INPUT, "%s: %s", path, fault);
    char *text = NULL;
    size_t capacity = 0, most = max_megabytes << 20;
    *length = 0;
    for (ptrdiff_t count = 1; count; *length += (size_t)count) {
        if (*length > most)
            die(EXIT_BAD_INPUT, "%s: this is longer than the limit of %zu MB", path, max_megabytes);
        if (*length == capacity) {
            capacity = capacity < most / 2 ? 2 * capacity + 4096 : most + 1;
            text = need(realloc(text, capacity));
        }
        count = source_read(&source, text + *length, capacity - *length);
        if (count < 0)
            die(EXIT_NO_RESOURCES, "%s: cannot read: %s", path, strerror(errno));
        if (memchr(text + *length, 0, (size_t)count)) { /* no text; its reader will say so */
            *length += (size_t)count;
            break;
        }
    }
    source_close(&source);
    return text;
}

static bool has_extension(const char *word)
{
    const char *dot = strrchr(word, '.');
    return dot && isalpha((unsigned char)dot[1]) && !strpbrk(dot, "([ #");
}

bool is_path(const char *word)
{
    return has_extension(word) || strcmp(word, "-") == 0 || access(word, F_OK) == 0;
}

bool words_name_files(const char *const *words, int count)
{
    int found = 0, digits = 0, letters = 0;
    bool drawn = false;
    for (int i = 0; i < count; i++) {
        const char *word = words[i];
        if (has_extension(word))
            return true;
        found += is_path(word);
        drawn |= strpbrk(word, "[({") || (isdigit((unsigned char)*word) && strchr(word, ','));
        for (const char *at = word; *at; at++) {
            bool full_width = strncmp(at, "\xef\xbc", 2) == 0;
            digits += isdigit((unsigned char)*at) || full_width;
            letters += isalpha((unsigned char)*at) && tolower(*at) != 'x';
        }
    }
    return found == count || (!drawn && digits < 7 && digits <= letters);
}
