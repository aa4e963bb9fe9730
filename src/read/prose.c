#include "read/prose.h"

#include "read/row.h"

#include <string.h>
#include <strings.h>

/* Some tokens, weighed. */
typedef struct {
    int words;          /* of two letters or more */
    int numbers;        /* other than dates, times and years */
    int blanks, chunks; /* the last counts all of them */
    int damaged;        /* chunks that start with a digit and are no word */
    bool mostly_digits; /* the last chunk is */
} Weight;

/* Cells that stand together. */
typedef struct {
    const char *start; /* just after the word or colon before them */
    Weight before;
    int cells;
    bool after_colon, bracketed, slashed, unspaced_board;
    bool in_list; /* the word or colon stands in brackets that are still open */
} Run;

static bool is_letter(char c)
{
    return (c | 0x20) >= 'a' && (c | 0x20) <= 'z';
}

/* Counts the runs of digits in `text`, or with `singly` the digits, if they are the tiles of a board, with
 * or without its 0. Otherwise 0. */
static int count_tiles(Span text, bool singly, bool *ascending)
{
    Tally tally;
    fw_tally_start(&tally);
    *ascending = true;
    for (const char *at = text.at; at < text.end; at++) {
        if (!fw_is_digit(*at))
            continue;
        const char *end = singly ? at + 1 : fw_skip(at, text.end, "0123456789");
        uint32_t tile = fw_next_token(&(Span){at, end}).value;
        *ascending &= tile >= tally.largest;
        if (!fw_tally_add(&tally, tile))
            return 0;
        at = end - 1;
    }
    int count = tally.count;
    fw_tally_add(&tally, 0);
    return fw_tally_is_full_set(&tally) && fw_square_side(tally.count) > 2 ? count : 0;
}

/* Whether a # that opens a line, before `rest`, stands for a cell: in a spreadsheet's #N/A or #DIV/0!, or
 * before a board with no blank. */
static bool is_cell_mark(Span rest)
{
    const char *capitals = fw_skip(rest.at, rest.end, "ABCDEFGHIJKLMNOPQRSTUVWXYZ");
    if (capitals > rest.at && fw_skip(capitals, rest.end, "/!?") > capitals) {
        const char *after = fw_skip(capitals, rest.end, "/!?0A\"");
        return fw_skip(after, rest.end, ",;\t") > after;
    }
    if (fw_skip(rest.at, rest.end, "0123456789 \t,;/\"") < rest.end)
        return false;
    bool ascending;
    int tiles = count_tiles(rest, false, &ascending);
    return fw_square_side(1 + (tiles ? tiles : count_tiles(rest, true, &ascending))) > 0;
}

Span fw_without_comment(Span line)
{
    bool letters = false, digits = false;
    const char *first = fw_skip(line.at, line.end, " \t\"");
    for (const char *at = line.at; at < line.end; at++) {
        const char *after = *at == '#' ? fw_skip(at + 1, line.end, "0123456789") : at;
        bool numbering = after > at + 1 && !digits && (letters || (after < line.end && *after == ':'));
        if ((*at == '#' && !numbering && !(at == first && is_cell_mark((Span){at + 1, line.end}))) ||
            (*at == '/' && at + 1 < line.end && at[1] == '/'))
            return (Span){line.at, at};
        letters |= is_letter(*at) || *at & 0x80;
        digits |= fw_is_digit(*at);
    }
    return line;
}

bool fw_is_rule(Span line)
{
    const char *stroke = fw_skip(line.at, line.end, " \t|:");
    return stroke + 1 < line.end && (*stroke != '_' || stroke[1] == '_') &&
           fw_skip(stroke, line.end, " \t|:-+=~*_") == line.end;
}

/* Joins 12/01/2024 and 10:30 into one word. A slash between two short tiles stays a slash. */
static Token next_chunk(Span *text)
{
    Token token = fw_next_token(text);
    const char *at = text->at, *end = text->end;
    if (token.kind == TOKEN_END || token.kind > TOKEN_WORD || !fw_is_digit(token.end[-1]))
        return token;
    bool stamp = at + 2 < end && *at == ':' && fw_is_digit(at[1]) && fw_is_digit(at[2]);
    const char *stop = fw_skip(at, end, stamp ? "0123456789:" : "0123456789/xX_");
    if (stamp || (stop - token.start > 5 && stop > at)) {
        token.kind = TOKEN_WORD;
        token.end = text->at = stop;
    }
    return token;
}

/* Adds a chunk to the weight. Returns whether it alone holds a board, or nearly one. */
static bool weigh(Weight *weight, const Token *token)
{
    int letters = 0, digits = 0, crosses = 0, seen = 0;
    bool stamp = false;
    for (const char *at = token->start; at < token->end; at++) {
        unsigned char c = (unsigned char)*at;
        letters += c >= 0xe3 ? 2 : c >= 0xc0 || is_letter(*at); /* one ideograph is a word */
        digits += fw_is_digit(*at);
        crosses += (c | 0x20) == 'x';
        seen |= fw_is_digit(*at) ? 1 << (c - '0') : 0;
        stamp |= c == ':' || c == '-';
    }
    letters -= digits ? crosses : 0; /* among digits, an x is a cell */
    weight->chunks++;
    weight->mostly_digits = digits && digits + crosses > letters;
    if (token->kind == TOKEN_BLANK)
        weight->blanks++;
    else if (token->kind == TOKEN_WORD && letters >= 2 && letters >= digits)
        weight->words++;
    else if (token->kind == TOKEN_UNSPACED || (token->kind == TOKEN_NUMBER && token->value < 1000))
        weight->numbers++;
    else
        weight->damaged += fw_is_digit(*token->start);
    bool full_set = digits >= 4 && digits <= 10 && (seen | 1) == (1 << (digits + !(seen & 1))) - 1;
    return !stamp && (__builtin_popcount((unsigned)seen) >= 7 || full_set);
}

static bool is_prose(const Weight *weight)
{
    if (weight->words)
        return !weight->numbers || weight->numbers + weight->blanks <= weight->words;
    return !weight->numbers && !weight->damaged && weight->blanks < weight->chunks &&
           !(weight->chunks == 1 && weight->mostly_digits);
}

static bool is_cells(const Run *run)
{
    return run->unspaced_board || run->cells >= (run->bracketed ? 2 : run->after_colon ? 3 : 4);
}

/* Whether what stands before the run is its label, and not its first cells with one mistyped. */
static bool has_label(const Run *run)
{
    if (run->in_list)
        return !run->before.numbers && run->before.chunks == run->before.words &&
               (run->after_colon || run->bracketed);
    if (run->after_colon || run->bracketed)
        return run->before.numbers <= run->before.words + 1;
    int side = 3;
    while ((side + 1) * (side + 1) <= run->cells)
        side++;
    bool whole =
        run->slashed || run->unspaced_board || run->cells == side * side || run->cells == side * side + 1;
    return whole && run->before.numbers <= run->before.words;
}

/* Passes over the rest of "3 x 3", which is a size and not three cells. */
static bool skip_size(Span *text, const Token *first)
{
    Span rest = *text;
    if (first->kind != TOKEN_NUMBER || fw_next_token(&rest).kind != TOKEN_BLANK)
        return false;
    Token second = fw_next_token(&rest);
    if (second.kind != TOKEN_NUMBER || second.value != first->value)
        return false;
    *text = rest;
    return true;
}

/* Whether words are mixed with all the tiles of a board, as in Tile(3) or <td>3</td>. The numbers in a header
 * row go up. */
static bool hides_board(Span line)
{
    bool ascending;
    return count_tiles(line, false, &ascending) && !ascending;
}

/* Where a list opens that is no title, however many words stand around it; or NULL. */
static const char *find_list(Span text)
{
    const char *first = NULL;
    Weight inside = {0};
    bool open = false;
    for (Token token; (token = next_chunk(&text)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_OPEN || token.kind == TOKEN_CLOSE) {
            open = token.kind == TOKEN_OPEN;
            first = !open ? NULL : first ? first : token.start;
            inside = (Weight){0};
        } else if (open && token.kind <= TOKEN_WORD && !skip_size(&text, &token)) {
            weigh(&inside, &token);
            if (inside.chunks > 1 && inside.numbers > inside.words)
                return first;
        }
    }
    return NULL;
}

/* The separator after a label is the label's, and does not close an empty cell. */
static const char *past_separator(const char *label_end, Span line)
{
    const char *at = fw_skip(label_end, line.end, " \"'");
    return label_end > line.at && fw_skip(at, line.end, ",;|\t") > at ? at + 1 : label_end;
}

static void add_mark(Run *run, int *depth, TokenKind kind)
{
    *depth += kind == TOKEN_OPEN ? 1 : kind == TOKEN_CLOSE && *depth ? -1 : 0;
    run->slashed |= kind == TOKEN_SLASH;
    if (run->cells)
        return;
    run->bracketed |= kind == TOKEN_OPEN;
    run->in_list &= *depth > 0;
    run->before.chunks += kind == TOKEN_CLOSE && run->in_list; /* that word was a row's last cell */
}

const char *fw_find_cells(Span line)
{
    Weight all = {0};
    Run run = {.start = line.at};
    const char *after_label = line.at;
    int depth = 0;
    for (Span text = line;;) {
        Token token = next_chunk(&text);
        if (!run.cells && skip_size(&text, &token))
            token.kind = TOKEN_WORD;
        bool chunk = token.kind != TOKEN_END && token.kind <= TOKEN_WORD;
        bool board = chunk && weigh(&all, &token);
        if (board || fw_is_cell(token.kind)) {
            run.cells++;
            run.unspaced_board |= board;
        } else if (token.kind == TOKEN_END || token.kind == TOKEN_WORD || token.kind == TOKEN_COLON) {
            if (is_cells(&run) && (token.kind != TOKEN_COLON || !run.bracketed || run.cells > 2))
                return past_separator(has_label(&run) ? run.start : after_label, line);
            if (token.kind == TOKEN_END)
                return is_prose(&all) && !hides_board(line) ? find_list(line)
                                                            : past_separator(after_label, line);
            run = (Run){.start = text.at,
                        .before = all,
                        .after_colon = token.kind == TOKEN_COLON,
                        .in_list = depth > 0};
            after_label = run.after_colon && has_label(&run) ? run.start : after_label;
        } else {
            if (token.kind == TOKEN_OPEN && !depth && !run.cells && all.numbers <= all.words)
                after_label = token.start;
            add_mark(&run, &depth, token.kind);
        }
    }
}

bool fw_is_remark(Span text)
{
    Weight weight = {0};
    Span rest = text;
    for (Token token; !weight.words && (token = next_chunk(&rest)).kind != TOKEN_END;)
        if (token.kind <= TOKEN_WORD)
            weigh(&weight, &token);
    return weight.words && !weight.damaged && !fw_find_cells(text);
}

bool fw_announces_goal(Span label)
{
    Token first = fw_next_token(&label);
    bool chinese = first.end - first.start >= 6 && memcmp(first.start, "目标", 6) == 0;
    if (!chinese && (first.kind != TOKEN_WORD || fw_naming((Span){first.start, first.end}) != NAMES_GOAL))
        return false;
    /* "Goal state:" and "goal = np.array(" do; "Goal: solve these" and "Target 20" do not. */
    for (Token token; (token = fw_next_token(&label)).kind != TOKEN_END;)
        if (token.kind <= TOKEN_WORD && fw_naming((Span){token.start, token.end}) != NAMES_BOARD &&
            (label.at == label.end || *label.at != '(') &&
            !memchr(token.start, '.', (size_t)(token.end - token.start)))
            return false;
    return true;
}

Naming fw_naming(Span name)
{
    static const struct {
        char word[8];
        Naming naming;
    } words[] = {
        {"goal", NAMES_GOAL},   {"target", NAMES_GOAL},   {"board", NAMES_BOARD},   {"boards", NAMES_BOARD},
        {"tiles", NAMES_BOARD}, {"puzzle", NAMES_BOARD},  {"puzzles", NAMES_BOARD}, {"grid", NAMES_BOARD},
        {"state", NAMES_BOARD}, {"start", NAMES_BOARD},   {"initial", NAMES_BOARD}, {"width", NAMES_WIDTH},
        {"cols", NAMES_WIDTH},  {"columns", NAMES_WIDTH}, {"height", NAMES_HEIGHT}, {"rows", NAMES_HEIGHT},
        {"id", NAMES_ID},       {"no", NAMES_ID},         {"number", NAMES_ID},     {"index", NAMES_ID},
        {"error", NAMES_ERROR}, {"cells", NAMES_BOARD},
    };
    name.at = fw_skip(name.at, name.end, " \"'");
    while (name.end > name.at && !is_letter(name.end[-1]))
        name.end--;
    size_t length = (size_t)(name.end - name.at);
    for (size_t i = 0; i < sizeof words / sizeof *words; i++) {
        /* goal_state is a goal, and start_state a board. */
        size_t letters = strlen(words[i].word);
        Naming naming = words[i].naming;
        if (letters > length || (letters < length && naming != NAMES_GOAL && naming != NAMES_BOARD))
            continue;
        if (strncasecmp(naming == NAMES_GOAL ? name.at : name.end - letters, words[i].word, letters) == 0)
            return naming;
    }
    return NAMES_OTHER;
}
