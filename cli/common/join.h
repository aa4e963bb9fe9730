/* A command's arguments as one line of text. */
#ifndef FEWEST_CLI_JOIN_H
#define FEWEST_CLI_JOIN_H

/* The words with a space between each two, for the caller to free. */
char *join_words(char *const *words, int count);

#endif
