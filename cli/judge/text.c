#include "judge/text.h"

#include "common/report.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

void text_add_bytes(Text *text, const char *bytes, size_t count)
{
    if (!text->bytes || text->length + count >= text->capacity) {
        text->capacity = 2 * (text->length + count) + 64;
        text->bytes = need(realloc(text->bytes, text->capacity));
    }
    memcpy(text->bytes + text->length, bytes, count);
    text->length += count;
    text->bytes[text->length] = '\0';
}

void text_add(Text *text, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *piece;
    int length = vasprintf(&piece, format, arguments);
    va_end(arguments);
    text_add_bytes(text, need(length < 0 ? NULL : piece), (size_t)length);
    free(piece);
}

/* The length of the character that `span` starts with, or 0 if a terminal would not simply draw it.
 * iswprint passes the characters that have no width, some of which reorder a line. */
static size_t visible_length(Span span)
{
    wchar_t character;
    mbstate_t state = {0};
    size_t length = mbrtowc(&character, span.at, span.length, &state);
    return length <= span.length && iswprint((wint_t)character) && wcwidth(character) > 0 ? length : 0;
}

static void skip(Span *span, size_t count)
{
    span->at += count;
    span->length -= count;
}

void text_add_escaped(Text *text, Span span, size_t most)
{
    for (; span.length && most; most--) {
        size_t length = visible_length(span);
        if (length)
            text_add_bytes(text, span.at, length);
        else
            text_add(text, "\\x%02x", (unsigned char)*span.at);
        skip(&span, length ? length : 1);
    }
    text_add(text, "%s", span.length ? "..." : "");
}

static bool is_visible(Span span)
{
    for (size_t length; span.length && (length = visible_length(span));)
        skip(&span, length);
    return !span.length;
}

void text_add_shell_word(Text *text, const char *word)
{
    static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+,-./:@_";
    if (*word && !word[strspn(word, plain)]) {
        text_add(text, "%s", word);
        return;
    }
    bool escapes = !is_visible((Span){word, strlen(word)});
    text_add(text, "%s'", escapes ? "$" : "");
    for (; *word; word++) {
        if (escapes && !strchr(plain, *word) && *word != ' ')
            text_add(text, "\\%03o", (unsigned char)*word);
        else if (*word == '\'')
            text_add(text, "'\\''");
        else
            text_add_bytes(text, word, 1);
    }
    text_add(text, "'");
}

Span span_of(const Text *text)
{
    return (Span){text->bytes ? text->bytes : "", text->length};
}

bool span_is(Span span, const char *text)
{
    return span.length == strlen(text) && memcmp(span.at, text, span.length) == 0;
}

Span span_take_line(Span *rest)
{
    const char *end = memchr(rest->at, '\n', rest->length);
    Span line = {rest->at, end ? (size_t)(end - rest->at) : rest->length};
    skip(rest, line.length + (end != NULL));
    while (line.length && isspace((unsigned char)line.at[line.length - 1]))
        line.length--;
    return line;
}

Span span_take_word(Span *rest)
{
    while (rest->length && isspace((unsigned char)*rest->at))
        skip(rest, 1);
    Span word = {rest->at, 0};
    while (word.length < rest->length && !isspace((unsigned char)word.at[word.length]))
        word.length++;
    skip(rest, word.length);
    return word;
}

bool span_to_number(Span span, int64_t *number)
{
    bool negative = span.length && *span.at == '-';
    skip(&span, negative);
    if (!span.length || span.length > 18 || (*span.at == '0' && (span.length > 1 || negative)))
        return false;
    int64_t value = 0;
    for (; span.length; skip(&span, 1)) {
        if (!isdigit((unsigned char)*span.at))
            return false;
        value = 10 * value + *span.at - '0';
    }
    *number = negative ? -value : value;
    return true;
}
