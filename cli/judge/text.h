/* Text that grows, and ways to put a stranger's bytes into it safely. */
#ifndef FEWEST_CLI_JUDGE_TEXT_H
#define FEWEST_CLI_JUDGE_TEXT_H

#include "fewest.h"

/* Starts as {0}. Once anything was added, even nothing, `bytes` ends with a NUL. Free `bytes`. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* Bytes that belong to someone else. They may hold NULs, and need not end with one. */
typedef struct {
    const char *at;
    size_t length;
} Span;

void text_add_bytes(Text *text, const char *bytes, size_t count);
void text_add(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Adds up to `most` characters, then "..." if there are more. Whatever is not visible UTF-8 becomes \xNN. */
void text_add_escaped(Text *text, Span span, size_t most);

/* Adds `word` so that a shell reads it back as one word. */
void text_add_shell_word(Text *text, const char *word);

Span span_of(const Text *text);
bool span_is(Span span, const char *text);

/* Takes the next line off `rest`, without its line end and trailing spaces; an empty one at the end. */
Span span_take_line(Span *rest);

/* Takes the next run of anything but white space off `rest`; an empty one at the end. */
Span span_take_word(Span *rest);

/* Whether `span` is a number as printf would write it. */
bool span_to_number(Span span, int64_t *number);

#endif
