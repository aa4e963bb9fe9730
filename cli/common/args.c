#include "common/args.h"

#include "common/help.h"
#include "common/nearest.h"
#include "common/output.h"
#include "common/report.h"

#include <assert.h>
#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The place of the first `length` bytes of `name` among the options, or -1. */
static int find_option(const Args *args, const char *name, size_t length)
{
    for (int i = 0; args->options[i].name; i++)
        if (strlen(args->options[i].name) == length && strncmp(args->options[i].name, name, length) == 0)
            return i;
    return -1;
}

static int option_index(const Args *args, const char *name)
{
    int index = find_option(args, name, strlen(name));
    assert(index >= 0);
    return index;
}

static int find_choice(const char *choices, const char *value)
{
    for (int place = 0;; place++) {
        size_t length = strcspn(choices, "|");
        if (strlen(value) == length && strncasecmp(choices, value, length) == 0)
            return place;
        if (!choices[length])
            return -1;
        choices += length + 1;
    }
}

static void list_options(Args *args)
{
    const Option common[] = {
        {"format", args->command->formats, "how to write the results"},
        {"threads", "N", "threads to use (default: every core allowed)"},
        {"memory", "SIZE", "cap on tables and searches, such as 512M or 8G"},
        {"help", NULL, "show this help"},
        {"version", NULL, "show the version"},
    };
    size_t count = 0;
    for (; args->command->options[count].name; count++)
        args->options[count] = args->command->options[count];
    assert(count + sizeof common / sizeof *common < MAX_OPTIONS);
    memcpy(args->options + count, common, sizeof common);
}

static _Noreturn void refuse_option(const Args *args, const char *word)
{
    const char *names[MAX_OPTIONS];
    size_t count = 0;
    for (; args->options[count].name; count++)
        names[count] = args->options[count].name;
    char *typed = need(strndup(word, strcspn(word, "=")));
    die(EXIT_BAD_INPUT, "%s has no option '%s'; the nearest is '--%s'", args->command->name, typed,
        nearest(typed + strspn(typed, "-"), names, count));
}

/* Takes the option at argv[optind]. Its name must be whole: a short form that works today could become
 * ambiguous when an option is added. */
static void take_option(Args *args, int argc, char **argv)
{
    const char *word = argv[optind];
    int index = word[1] == '-' ? find_option(args, word + 2, strcspn(word + 2, "=")) : -1;
    if (index < 0)
        refuse_option(args, word);
    const Option *option = &args->options[index];
    const struct option known[] = {{option->name, option->value ? required_argument : no_argument, NULL, 0},
                                   {0}};
    if (getopt_long(argc, argv, "+:", known, NULL) != 0) {
        if (option->value)
            die(EXIT_BAD_INPUT, "--%s needs a value: %s", option->name, option->value);
        die(EXIT_BAD_INPUT, "--%s takes no value", option->name);
    }
    args->values[index] = option->value ? optarg : "";
}

static uint64_t parse_memory(const char *text)
{
    static const char units[] = "KMGT";
    char *end;
    double bytes = strtod(text, &end);
    end += *end == ' ';
    const char *unit = *end ? strchr(units, toupper((unsigned char)*end)) : NULL;
    if (unit) {
        bytes *= (double)((uint64_t)1024 << 10 * (unit - units));
        end += 1 + (end[1] == 'i');
    }
    if (!isdigit((unsigned char)*text) || (*end && strcasecmp(end, "B") != 0) || bytes < 1 || bytes >= 0x1p63)
        die(EXIT_BAD_INPUT, "--memory needs a size such as 512M or 8G, not '%s'", text);
    return (uint64_t)bytes;
}

static void read_common_options(Args *args)
{
    for (int i = 0; args->options[i].name; i++) {
        const char *choices = args->options[i].value, *value = args->values[i];
        if (value && choices && islower((unsigned char)*choices) && find_choice(choices, value) < 0)
            die(EXIT_BAD_INPUT, "--%s must be %s, not '%s'", args->options[i].name, choices, value);
    }
    const char *format = args_value(args, "format"), *memory = args_value(args, "memory");
    args->format = format ? (Format)find_choice("text|json|csv|svg|dot", format) : FORMAT_TEXT;
    args->threads = (int)args_number(args, "threads", 1, 1024, 0);
    args->memory = memory ? parse_memory(memory) : 0;
}

void args_parse(Args *args, const Command *command, int argc, char **argv)
{
    *args = (Args){.command = command, .operands = argv + 1, .before_dashes = -1};
    list_options(args);
    for (optind = 1; optind < argc;) {
        char *word = argv[optind];
        bool negative_number = word[0] == '-' && isdigit((unsigned char)word[1]);
        if (args->before_dashes >= 0 || word[0] != '-' || !word[1] || negative_number)
            args->operands[args->operand_count++] = argv[optind++];
        else if (strcmp(word, "--") == 0)
            args->before_dashes = args->operand_count, optind++;
        else if (strcmp(word, "-h") == 0)
            args->values[option_index(args, "help")] = argv[optind++];
        else
            take_option(args, argc, argv);
    }
    args->operands[args->operand_count] = NULL;

    if (args_value(args, "help"))
        print_help(args);
    else if (args_value(args, "version"))
        print_version();
    else {
        read_common_options(args);
        return;
    }
    exit(out_finish(EXIT_SUCCESS));
}

const char *args_value(const Args *args, const char *name)
{
    return args->values[option_index(args, name)];
}

int args_choice(const Args *args, const char *name)
{
    int index = option_index(args, name);
    return args->values[index] ? find_choice(args->options[index].value, args->values[index]) : 0;
}

uint64_t args_number(const Args *args, const char *name, uint64_t least, uint64_t most, uint64_t otherwise)
{
    const char *text = args_value(args, name);
    if (!text)
        return otherwise;
    char *end;
    errno = 0;
    uint64_t number = strtoull(text, &end, 10);
    if (!isdigit((unsigned char)*text) || *end || errno || number < least || number > most)
        die(EXIT_BAD_INPUT, "--%s needs a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", name,
            least, most, text);
    return number;
}

double args_real(const Args *args, const char *name, double otherwise)
{
    const char *text = args_value(args, name);
    if (!text)
        return otherwise;
    char *end;
    double number = strtod(text, &end);
    if (end == text || *end || !isfinite(number) || number < 0)
        die(EXIT_BAD_INPUT, "--%s needs a number, 0 or more, not '%s'", name, text);
    return number;
}

double args_time_limit(const Args *args, double otherwise)
{
    const char *text = args_value(args, "time-limit");
    if (text && strcasecmp(text, "none") == 0)
        return FEWEST_NO_TIME_LIMIT;
    return args_real(args, "time-limit", otherwise);
}

void parse_size(const char *text, int *width, int *height)
{
    char *end;
    long columns = strtol(text, &end, 10);
    size_t times = strncmp(end, "×", strlen("×")) == 0 ? strlen("×") : *end && strchr("xX*", *end);
    if (!isdigit((unsigned char)*text) || !times || !isdigit((unsigned char)end[times]))
        die(EXIT_BAD_INPUT, "a size is WxH, columns then rows, such as 4x3, not '%s'", text);
    long rows = strtol(end + times, &end, 10);
    if (*end)
        die(EXIT_BAD_INPUT, "a size is WxH, columns then rows, such as 4x3, not '%s'", text);
    if (columns < FEWEST_MIN_SIDE || columns > FEWEST_MAX_SIDE || rows < FEWEST_MIN_SIDE ||
        rows > FEWEST_MAX_SIDE)
        die(EXIT_BAD_INPUT, "a puzzle's sides must be %d to %d, not %s", FEWEST_MIN_SIDE, FEWEST_MAX_SIDE,
            text);
    *width = (int)columns;
    *height = (int)rows;
}
