#include "read/tokens.h"

#include <string.h>
#include <strings.h>

/* A byte's class is the kind of token that it makes alone, or one of these. */
enum { LETTER = TOKEN_END, SPACE = TOKEN_COLON + 1 };

/* clang-format off */
static const uint8_t classes[256] = {
    ['0'] = TOKEN_NUMBER, ['1'] = TOKEN_NUMBER, ['2'] = TOKEN_NUMBER, ['3'] = TOKEN_NUMBER,
    ['4'] = TOKEN_NUMBER, ['5'] = TOKEN_NUMBER, ['6'] = TOKEN_NUMBER, ['7'] = TOKEN_NUMBER,
    ['8'] = TOKEN_NUMBER, ['9'] = TOKEN_NUMBER,
    ['x'] = TOKEN_BLANK, ['X'] = TOKEN_BLANK, ['_'] = TOKEN_BLANK,
    [','] = TOKEN_FIELD, [';'] = TOKEN_FIELD, ['|'] = TOKEN_FIELD, ['\t'] = TOKEN_FIELD,
    ['/'] = TOKEN_SLASH,
    ['['] = TOKEN_OPEN, ['('] = TOKEN_OPEN, ['{'] = TOKEN_OPEN,
    [']'] = TOKEN_CLOSE, [')'] = TOKEN_CLOSE, ['}'] = TOKEN_CLOSE,
    ['"'] = TOKEN_QUOTE, ['\''] = TOKEN_QUOTE, ['`'] = TOKEN_QUOTE,
    [':'] = TOKEN_COLON, ['='] = TOKEN_COLON,
    [' '] = SPACE, ['\f'] = SPACE, ['\v'] = SPACE, ['\x1a'] = SPACE,
};
/* clang-format on */

static int class_of(char c)
{
    return classes[(unsigned char)c];
}

static bool is_blank_word(const char *word, size_t length)
{
    static const char words[][6] = {"none", "null", "nan", "blank", "__", "xx"};
    for (size_t i = 0; i < sizeof words / sizeof *words; i++)
        if (strlen(words[i]) == length && strncasecmp(word, words[i], length) == 0)
            return true;
    return false;
}

/* Sorts out a token that is more than digits. */
static void classify(Token *token)
{
    const char *end = token->start;
    while (end < token->end && class_of(*end) != LETTER)
        end++;
    bool digits = fw_skip(token->start, end, "0123456789") == end;
    token->point = end > token->start && end < token->end && *end == '.' &&
                   fw_skip(end + 1, token->end, digits ? "0" : "") == token->end;
    if (is_blank_word(token->start, (size_t)(token->end - token->start))) {
        token->kind = TOKEN_BLANK;
    } else if (end < token->end && !token->point) {
        token->kind = TOKEN_WORD;
    } else {
        token->kind = digits ? TOKEN_NUMBER : end - token->start == 1 ? TOKEN_BLANK : TOKEN_UNSPACED;
        token->end = end;
    }
    if (token->kind != TOKEN_NUMBER)
        token->value = token->kind == TOKEN_BLANK ? 0 : NOT_A_NUMBER;
}

Token fw_next_token(Span *text)
{
    const char *at = text->at, *end = text->end;
    while (at < end && class_of(*at) == SPACE)
        at++;
    Token token = {.kind = TOKEN_END, .start = at};
    if (at < end && class_of(*at) > TOKEN_WORD) {
        token.kind = (TokenKind)class_of(*at++);
    } else if (at < end) {
        token.kind = TOKEN_NUMBER;
        for (; at < end && fw_is_digit(*at); at++)
            token.value =
                token.value < HUGE_NUMBER / 10 ? token.value * 10 + (uint32_t)(*at - '0') : HUGE_NUMBER;
        for (; at < end && class_of(*at) <= TOKEN_WORD; at++)
            token.kind = TOKEN_WORD;
    }
    token.end = text->at = at;
    if (token.kind == TOKEN_WORD)
        classify(&token);
    return token;
}

bool fw_only_cells(Span text)
{
    for (const char *at = text.at; at < text.end; at++)
        if (class_of(*at) == LETTER || class_of(*at) == TOKEN_COLON ||
            (*at == '/' && at + 1 < text.end && at[1] == '/'))
            return false;
    return true;
}

const char *fw_skip(const char *at, const char *end, const char *characters)
{
    while (at < end && *at && strchr(characters, *at))
        at++;
    return at;
}
