#include "common/help.h"

#include "common/output.h"

#include <stdio.h>
#include <string.h>

enum { OPTION_COLUMN = 28 };

static void print_lines(const char *first, const char *others, const char *name, const char *lines)
{
    for (const char *prefix = first; *lines; prefix = others) {
        int length = (int)strcspn(lines, "\n");
        out_format("%s%s%s%.*s\n", prefix, name, *name ? " " : "", length, lines);
        lines += length + (lines[length] == '\n');
    }
}

static void print_option(const Option *option)
{
    char left[128];
    int length = snprintf(left, sizeof left, "  --%s%s%s", option->name, option->value ? " " : "",
                          option->value ? option->value : "");
    if (length < OPTION_COLUMN)
        out_format("%-*s %s\n", OPTION_COLUMN, left, option->help);
    else
        out_format("%s\n%*s %s\n", left, OPTION_COLUMN, "", option->help);
}

void print_help(const Args *args)
{
    const Command *command = args->command;
    out_format("fewest %s: %s\n\n", command->name, command->summary);
    print_lines("Usage: fewest ", "       fewest ", command->name, command->usage);
    if (command->details) {
        out_text("\n");
        print_lines("", "", "", command->details);
    }
    out_text("\nOptions:\n");
    for (const Option *option = args->options; option->name; option++)
        print_option(option);
    out_text("\nExamples:\n");
    print_lines("  ", "  ", "", command->examples);
}

void print_version(void)
{
    out_format("fewest %s\n", fewest_version());
}
