/* What --help and --version print. */
#ifndef FEWEST_CLI_HELP_H
#define FEWEST_CLI_HELP_H

#include "common/args.h"

void print_help(const Args *args);
void print_version(void);

#endif
