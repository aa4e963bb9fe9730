/* Finds the command that was asked for, and runs it. */
#include "commands.h"
#include "common/help.h"
#include "common/nearest.h"
#include "common/output.h"
#include "common/report.h"

#include <stdlib.h>
#include <string.h>

static const Command *const commands[] = {&solve_command,  &check_command,   &shuffle_command,
                                          &trace_command,  &compare_command, &knight_command,
                                          &census_command, &tables_command,  &judge_command};
enum { COMMAND_COUNT = sizeof commands / sizeof commands[0] };

static void print_overview(void)
{
    out_text("fewest: the fewest moves, exactly, for sliding puzzles and the knight\n\n"
             "Usage: fewest COMMAND [OPTIONS] [ARGUMENTS]\n\nCommands:\n");
    for (int i = 0; i < COMMAND_COUNT; i++)
        out_format("  %-9s %s\n", commands[i]->name, commands[i]->summary);
    out_text("\nExamples:\n"
             "  fewest solve 1 2 3 x 4 6 7 5 8 --show boards\n"
             "  fewest knight 8 8 1 1\n"
             "  fewest trace 123x46758\n\n"
             "'fewest COMMAND --help' has a command's options and more examples.\n");
}

static const Command *find_command(const char *word)
{
    const char *names[COMMAND_COUNT];
    for (int i = 0; i < COMMAND_COUNT; i++) {
        names[i] = commands[i]->name;
        if (strcmp(word, names[i]) == 0)
            return commands[i];
    }
    if (word[0] == '-') {
        const char *const options[] = {"help", "version"};
        die(EXIT_BAD_INPUT, "there is no option '%s' before a command; the nearest is '--%s'", word,
            nearest(word + strspn(word, "-"), options, 2));
    }
    die(EXIT_BAD_INPUT, "there is no command '%s'; the nearest is '%s'", word,
        nearest(word, names, COMMAND_COUNT));
}

int main(int argc, char **argv)
{
    out_start();
    if (argc < 2)
        die(EXIT_BAD_INPUT, "name a command, as in 'fewest solve 123x46758'; 'fewest --help' lists them");
    Args args;
    bool help = strcmp(argv[1], "--help") == 0 || strcmp(argv[1], "-h") == 0 || strcmp(argv[1], "help") == 0;
    if (help && argc > 2) {
        args_parse(&args, find_command(argv[2]), 2, (char *[]){argv[2], "--help", NULL});
    } else if (help) {
        print_overview();
    } else if (strcmp(argv[1], "--version") == 0) {
        print_version();
    } else {
        args_parse(&args, find_command(argv[1]), argc - 1, argv + 1);
        return out_finish(args.command->run(&args));
    }
    return out_finish(EXIT_SUCCESS);
}
