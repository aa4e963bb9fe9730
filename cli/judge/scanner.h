/* Reads a problem's input, a case at a time. Bad input ends the program, with the line and the cause. */
#ifndef FEWEST_CLI_JUDGE_SCANNER_H
#define FEWEST_CLI_JUDGE_SCANNER_H

#include "judge/problem.h"
#include "judge/text.h"

typedef struct {
    const Problem *problem;
    Span rest;  /* what is at hand */
    bool ended; /* no more will come */
    uint64_t line, word_line, case_line;
    int64_t cases_read, cases_promised;
    char buffer[1 << 16];
} CaseScanner;

/* Reads `text`, or standard input if that is NULL. */
void case_scanner_start(CaseScanner *scanner, const Problem *problem, const char *text);

/* False at the end. It waits for no more input than it needs, and flushes the output before it waits. */
bool case_scanner_next(CaseScanner *scanner, Case *one);

#endif
