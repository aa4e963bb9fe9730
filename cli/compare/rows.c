#include "compare/rows.h"

#include "common/output.h"

void print_rows_heading(Format format, size_t boards)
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
    out_format("%-13s  %-15s %6s %7s %11s %11s %11s %9s %8s\n", "algorithm", "heuristic", "length", "optimal",
               "expanded", "generated", "peak stored", "branching", "seconds");
}

static void print_text(const Row *row)
{
    int decimals = row->boards > 1 && !row->stopped;
    out_format("%-13s  %-15s ", fewest_algorithm_name(row->algorithm),
               row->heuristic ? fewest_heuristic_name(row->heuristic) : "-");
    if (row->stopped)
        out_format("%8s limit", row->stopped);
    else
        out_format("%6.*f %7s", decimals, row->length, row->optimal ? "proved" : "unknown");
    out_format(" %11.*f %11.*f %11.*f ", decimals, row->expanded, decimals, row->generated, decimals,
               row->peak_stored);
    if (row->branching > 0)
        out_format("%9.3f", row->branching);
    else
        out_format("%9s", "-");
    out_format(" %8.4f", row->seconds);
    if (row->stopped && row->boards > 1)
        out_format("  on board %zu", row->solved + 1);
    out_text("\n");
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
