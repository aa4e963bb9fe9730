#include "common/report.h"

#include "common/output.h"
#include "common/progress.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum { MESSAGE_BYTES = 2048 };

__attribute__((format(printf, 1, 0))) static void report_list(const char *format, va_list arguments)
{
    char message[MESSAGE_BYTES], shown[4 * MESSAGE_BYTES], *end = shown;
    vsnprintf(message, sizeof message, format, arguments);
    for (const char *at = message; *at; at++) {
        if ((unsigned char)*at < ' ' || *at == 0x7f)
            end += snprintf(end, 5, "\\x%02x", *at);
        else
            *end++ = *at;
    }
    progress_clear();
    fflush(stdout); /* a failure stays on the stream, for out_finish */
    fprintf(stderr, "fewest: %.*s\n", (int)(end - shown), shown);
}

void report(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
}

void report_at(const char *file, uint64_t line, const char *message)
{
    if (file && line)
        report("%s:%" PRIu64 ": %s", file, line, message);
    else if (file)
        report("%s: %s", file, message);
    else if (line)
        report("line %" PRIu64 ": %s", line, message);
    else
        report("%s", message);
}

void die(int status, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    report_list(format, arguments);
    va_end(arguments);
    exit(status);
}

void die_of(fewest_status status, const fewest_error *error)
{
    report_at(NULL, error->line, error->message);
    exit(status == FEWEST_CANCELLED      ? EXIT_INTERRUPTED
         : status == FEWEST_NO_RESOURCES ? EXIT_NO_RESOURCES
                                         : EXIT_BAD_INPUT);
}
