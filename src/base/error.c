#include "base/error.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void fw_describe(fewest_error *error, uint64_t line, const char *format, ...)
{
    if (!error)
        return;
    char text[sizeof error->message + 1]; /* one byte more shows whether the cut splits a character */
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);

    size_t length = strnlen(text, sizeof error->message - 1);
    while (length && (text[length] & 0xc0) == 0x80)
        length--;
    memcpy(error->message, text, length);
    error->message[length] = '\0';
    error->line = line;
}
