/* Filling in a fewest_error. */
#ifndef FEWEST_BASE_ERROR_H
#define FEWEST_BASE_ERROR_H

#include "fewest.h"

/* Sets the line and the message, if `error` is not NULL. A long message is cut between characters. */
void fw_describe(fewest_error *error, uint64_t line, const char *format, ...)
    __attribute__((format(printf, 3, 4), cold));

/* Each describes a failure and yields its status: `return FW_FAIL(error, FEWEST_BAD_INPUT, "…");`.
 * They are macros so that the compiler and the analyser see which status that is. */
#define FW_FAIL(error, status, ...) (fw_describe(error, 0, __VA_ARGS__), (status))
#define FW_BAD_LINE(error, line, ...) (fw_describe(error, line, __VA_ARGS__), FEWEST_BAD_INPUT)
#define FW_NO_MEMORY(error) FW_FAIL(error, FEWEST_NO_RESOURCES, "out of memory")
#define FW_CANCELLED(error) FW_FAIL(error, FEWEST_CANCELLED, "cancelled")

#endif
