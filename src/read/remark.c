#include "read/remark.h"

#include "read/prose.h"

#include <string.h>

enum { MAX_REMARK_BYTES = 500 }; /* keeps the time for a line in step with its length */

/* Whether the line so far has as many cells as a whole board, so that words after them are no tile. */
static bool is_whole(const RowMaker *maker)
{
    const Row *row = &maker->row;
    if (row->fault || maker->depth)
        return false;
    if (maker->slashes)
        return maker->first && row->count && row->digit_count > 1 && row->count == maker->last->count;
    int cells = row->count + (row->holes == 1 || fw_separators(maker) == 2);
    return (row->count && row->count <= 2 && row->digit_count - (row->count - 1) * row->first_digits == 9) ||
           fw_square_side(cells) > 2 || fw_square_side(cells - 1) > 2;
}

/* Takes NumPy's ".reshape(ROWS, COLUMNS)" as the size of the list before it. */
static bool take_reshape(RowMaker *maker, const Token *word, Span rest)
{
    static const char name[] = ".reshape";
    if (word->end - word->start != sizeof name - 1 || memcmp(word->start, name, sizeof name - 1) != 0 ||
        !maker->first || maker->last->join > JOIN_LINE)
        return false;
    int sides[2], count = 0;
    for (Token token; (token = fw_next_token(&rest)).kind != TOKEN_END;) {
        if (token.kind == TOKEN_NUMBER && count < 2)
            sides[count++] = (int)token.value;
        else if (token.kind <= TOKEN_WORD)
            return false;
    }
    if (count == 2)
        maker->last->stated = (Shape){sides[1], sides[0]};
    return count == 2;
}

bool fw_take_remark(RowMaker *maker, const Token *token, Span rest)
{
    Span remark = {token->start, rest.end};
    if (remark.end - remark.at > MAX_REMARK_BYTES)
        return false;
    if (token->kind != TOKEN_OPEN && maker->bracket && !maker->enclosed) /* such as NumPy's dtype=int8 */
        return take_reshape(maker, token, rest) || !fw_find_cells(remark);
    return is_whole(maker) && fw_is_remark(remark);
}
