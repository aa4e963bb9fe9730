#include "compare/rows.h"

#include "common/output.h"

#include <stdio.h>

void print_rows_heading(Format format, size_t boards, double weight)
{
    if (format == FORMAT_CSV)
        out_text("algorithm,heuristic,length,optimal,expanded,generated,peak_stored,seconds,branching,weight,"
                 "boards,stopped\n");
    if (format != FORMAT_TEXT)
        return;
    if (!boards) {
        out_text("No solution, so there is no search to compare; 'fewest check' gives the reason.\n");
        return;
    }
    if (boards > 1)
        out_format("Means over %zu boards\n", boards);
    if (weight != 1)
        out_format("astar and idastar use the weight %.10g\n", weight);
    out_format("%-23s %6s %6s %9s %9s %8s %5s %7s\n", "search", "length", "proved", "expanded", "generated",
               "stored", "b*", "seconds");
}

/* A mean has a decimal, unless it is too large for that to matter. */
static void print_count(const Row *row, int width, double count)
{
    out_format(" %*.*f", width, row->boards > 1 && !row->stopped && count < 100000, count);
}

/* The columns fill a terminal of 80. */
static void print_text(const Row *row)
{
    char name[32];
    snprintf(name, sizeof name, "%s %s", fewest_algorithm_name(row->algorithm),
             row->heuristic ? fewest_heuristic_name(row->heuristic) : "");
    out_format("%-23s", name);
    if (row->stopped) {
        out_format(" %7s limit", row->stopped);
    } else {
        print_count(row, 6, row->length);
        out_format(" %6s", row->optimal ? "yes" : "no");
    }
    print_count(row, 9, row->expanded);
    print_count(row, 9, row->generated);
    print_count(row, 8, row->peak_stored);
    if (row->branching > 0)
        out_format(" %5.3f", row->branching);
    else
        out_format(" %5s", "-");
    out_format(" %7.*f\n", row->seconds < 1 ? 5 : 2, row->seconds);
    if (row->stopped && row->boards > 1)
        out_format("  (it stopped on board %zu, and these counts are of that board alone)\n",
                   row->last_board);
}

/* Starts a field after the first, and returns whether its value is to follow. */
static bool begin_field(bool json, const char *name, bool known)
{
    if (json)
        out_format(",\"%s\":%s", name, known ? "" : "null");
    else
        out_text(",");
    return known;
}

static void print_word(bool json, const char *name, const char *word)
{
    if (begin_field(json, name, word))
        out_format(json ? "\"%s\"" : "%s", word);
}

static void print_fields(bool json, const Row *row)
{
    out_format(json ? "{\"algorithm\":\"%s\"" : "%s", fewest_algorithm_name(row->algorithm));
    print_word(json, "heuristic", row->heuristic ? fewest_heuristic_name(row->heuristic) : NULL);
    if (begin_field(json, "length", !row->stopped))
        out_format("%.15g", row->length);
    out_format(json ? ",\"optimal\":%s,\"expanded\":%.15g,\"generated\":%.15g,\"peak_stored\":%.15g,"
                      "\"seconds\":%.6f"
                    : ",%s,%.15g,%.15g,%.15g,%.6f",
               row->optimal ? "true" : "false", row->expanded, row->generated, row->peak_stored,
               row->seconds);
    if (begin_field(json, "branching", row->branching > 0))
        out_format("%.4f", row->branching);
    if (begin_field(json, "weight", row->algorithm >= FEWEST_ALGORITHM_ASTAR))
        out_format("%.15g", row->weight);
    out_format(json ? ",\"boards\":%zu" : ",%zu", row->solved);
    print_word(json, "stopped", row->stopped);
    out_text(json ? "}\n" : "\n");
}

void print_row(Format format, const Row *row)
{
    if (format != FORMAT_TEXT)
        print_fields(format == FORMAT_JSON, row);
    else if (row->boards)
        print_text(row);
    out_flush();
}
