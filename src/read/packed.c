#include "read/packed.h"

#include <string.h>

#if FW_X86
#include <immintrin.h>
#endif

enum { ALL_TILES = (1 << PACKED_CELLS) - 1 };

static bool fits(const char *pattern, size_t bytes, const char *text)
{
    for (size_t i = bytes; i--;)
        if (pattern[i] == '?' ? !fw_is_digit(text[i]) && !(text[i] && strchr("xX_", text[i]))
                              : pattern[i] != text[i])
            return false;
    return true;
}

bool fw_find_layout(const char *text, size_t length, Layout *layout)
{
    static const char patterns[][MAX_LAYOUT_BYTES] = {
        "? ? ? ? ? ? ? ? ?",           "? ? ?/? ? ?/? ? ?",           "?????????",
        "?,?,?,?,?,?,?,?,?",           "?\t?\t?\t?\t?\t?\t?\t?\t?",   "?;?;?;?;?;?;?;?;?",
        "? ? ? ? ? ? ? ? ? ",          "?, ?, ?, ?, ?, ?, ?, ?, ?",   "[?,?,?,?,?,?,?,?,?]",
        "[?, ?, ?, ?, ?, ?, ?, ?, ?]", "(?, ?, ?, ?, ?, ?, ?, ?, ?)", "[[?,?,?],[?,?,?],[?,?,?]]",
    };
    const char *end = memchr(text, '\n', length < MAX_LAYOUT_BYTES ? length : MAX_LAYOUT_BYTES);
    if (!end || end - text < PACKED_CELLS)
        return false;
    size_t bytes = (size_t)(end - text) - (end[-1] == '\r');
    for (size_t i = 0; i < sizeof patterns / sizeof *patterns; i++) {
        const char *pattern = patterns[i];
        if (pattern[bytes] || !pattern[bytes - 1] || !fits(pattern, bytes, text))
            continue;
        *layout = (Layout){.length = (size_t)(end + 1 - text)};
        for (size_t place = 0, cell = 0; place < layout->length; place++) {
            if (pattern[place] == '?') {
                layout->places[cell++] = (uint8_t)place;
            } else {
                layout->fixed[place] = (uint8_t)text[place];
                layout->mask[place] = 0xff;
            }
        }
        return true;
    }
    return false;
}

static uint64_t load(const void *bytes)
{
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static size_t pack_portable(const Layout *layout, const char *text, size_t count, uint64_t *boards)
{
    /* A tile's value in the low bits, and above them a bit of its own. */
#define TILE(value) (16 << (value) | (value))
    static const uint16_t tiles[256] = {
        ['0'] = TILE(0), ['x'] = TILE(0), ['X'] = TILE(0), ['_'] = TILE(0), ['1'] = TILE(1), ['2'] = TILE(2),
        ['3'] = TILE(3), ['4'] = TILE(4), ['5'] = TILE(5), ['6'] = TILE(6), ['7'] = TILE(7), ['8'] = TILE(8)};
#undef TILE
    const Layout own = *layout; /* the stores below cannot change a copy */
    for (size_t i = 0; i < count; i++, text += own.length) {
        uint64_t wrong = 0, board = 0;
        unsigned seen = 0;
        for (int at = 0; at < MAX_LAYOUT_BYTES; at += 8)
            wrong |= (load(text + at) & load(own.mask + at)) ^ load(own.fixed + at);
        for (int cell = 0; cell < PACKED_CELLS; cell++) {
            unsigned tile = tiles[(unsigned char)text[own.places[cell]]];
            seen |= tile;
            board |= (uint64_t)(tile & 15) << 4 * cell;
        }
        if (wrong || seen >> 4 != ALL_TILES)
            return i;
        boards[i] = board;
    }
    return count;
}

#if FW_X86
/* A line is loaded as two halves of 16 bytes, which overlap; a vector holds the same half of two lines. */
typedef struct {
    size_t offset;
    __m256i fixed, mask, gather;
} Half;

FW_AVX2 static Half prepare_half(const Layout *layout, size_t offset)
{
    uint8_t gather[16];
    memset(gather, 0x80, sizeof gather);
    for (int cell = 0; cell < PACKED_CELLS; cell++)
        if (layout->places[cell] - offset < 16)
            gather[cell] = (uint8_t)(layout->places[cell] - offset);
    return (Half){offset,
                  _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(layout->fixed + offset))),
                  _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)(layout->mask + offset))),
                  _mm256_broadcastsi128_si256(_mm_loadu_si128((const void *)gather))};
}

/* The cells of two lines. Sets bits of `wrong` if their other bytes are not the layout's. */
FW_AVX2 FW_INLINE __m256i gather_cells(const Half halves[2], const char *low, const char *high,
                                       __m256i *wrong)
{
    __m256i cells = _mm256_setzero_si256();
    for (int i = 0; i < 2; i++) {
        const Half *half = &halves[i];
        __m256i bytes =
            _mm256_loadu2_m128i((const void *)(high + half->offset), (const void *)(low + half->offset));
        *wrong = _mm256_or_si256(*wrong, _mm256_xor_si256(_mm256_and_si256(bytes, half->mask), half->fixed));
        cells = _mm256_or_si256(cells, _mm256_shuffle_epi8(bytes, half->gather));
    }
    return cells;
}

/* Characters to tiles, where `zeros` has '0' in each byte that is a cell. */
FW_AVX2 FW_INLINE __m256i to_tiles(__m256i cells, __m256i zeros, __m256i *wrong)
{
    __m256i blank = _mm256_or_si256(
        _mm256_cmpeq_epi8(_mm256_or_si256(cells, _mm256_set1_epi8(0x20)), _mm256_set1_epi8('x')),
        _mm256_cmpeq_epi8(cells, _mm256_set1_epi8('_')));
    __m256i tiles = _mm256_andnot_si256(blank, _mm256_sub_epi8(cells, zeros));
    *wrong = _mm256_or_si256(*wrong, _mm256_subs_epu8(tiles, _mm256_set1_epi8(8)));
    return tiles;
}

/* Four lines at a time, each in 64 bits: its first eight cells in one vector, and its last in another. */
FW_AVX2 static size_t pack_avx2(const Layout *layout, const char *text, size_t count, uint64_t *boards)
{
    const size_t length = layout->length;
    const Half halves[2] = {prepare_half(layout, 0), prepare_half(layout, length > 16 ? length - 16 : 0)};
    const __m256i zero = _mm256_setzero_si256();
    const __m256i powers =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 1, 2, 4, 8, 16, 32, 64, -128, 0, 0, 0, 0, 0, 0, 0));
    const __m256i even_bytes =
        _mm256_broadcastsi128_si256(_mm_setr_epi8(0, 2, 4, 6, -1, -1, -1, -1, 8, 10, 12, 14, -1, -1, -1, -1));
    size_t done = 0;
    for (; done + 4 <= count; done += 4, text += 4 * length) {
        __m256i wrong = zero;
        __m256i even = gather_cells(halves, text, text + 2 * length, &wrong);
        __m256i odd = gather_cells(halves, text + length, text + 3 * length, &wrong);
        __m256i eight = to_tiles(_mm256_unpacklo_epi64(even, odd), _mm256_set1_epi8('0'), &wrong);
        __m256i ninth = to_tiles(_mm256_unpackhi_epi64(even, odd), _mm256_set1_epi64x('0'), &wrong);

        /* With one cell blank, at most eight powers of two remain, and only all different ones sum to 255. */
        __m256i sum = _mm256_add_epi64(_mm256_sad_epu8(_mm256_shuffle_epi8(powers, eight), zero),
                                       _mm256_shuffle_epi8(powers, ninth));
        __m256i blanks = _mm256_or_si256(_mm256_cmpeq_epi8(eight, zero), _mm256_cmpeq_epi64(ninth, zero));
        wrong = _mm256_or_si256(wrong, _mm256_xor_si256(sum, _mm256_set1_epi64x(255)));
        wrong = _mm256_or_si256(wrong, _mm256_cmpeq_epi64(blanks, zero));
        if (!_mm256_testz_si256(wrong, wrong))
            break;
        __m256i pairs = _mm256_maddubs_epi16(eight, _mm256_set1_epi16(0x1001));
        _mm256_storeu_si256((void *)(boards + done), _mm256_or_si256(_mm256_shuffle_epi8(pairs, even_bytes),
                                                                     _mm256_slli_epi64(ninth, 32)));
    }
    return done;
}
#endif

size_t fw_pack_lines(const Layout *layout, CpuLevel level, const char *text, size_t count, uint64_t *boards)
{
    size_t done = 0;
#if FW_X86
    if (level >= CPU_AVX2 && count >= 4)
        done = pack_avx2(layout, text, count, boards);
#else
    (void)level;
#endif
    return done + pack_portable(layout, text + done * layout->length, count - done, boards + done);
}

bool fw_pack_row(const Row *row, uint64_t *board)
{
    if (row->fault || row->digit_count != PACKED_CELLS || (row->count != 1 && row->count != PACKED_CELLS) ||
        row->stated.width || row->stated.height || row->wrap || row->goal)
        return false;
    unsigned seen = 0;
    *board = 0;
    for (int cell = 0; cell < PACKED_CELLS; cell++) {
        seen |= 1U << row->digits[cell];
        *board |= (uint64_t)row->digits[cell] << 4 * cell;
    }
    return seen == ALL_TILES;
}
