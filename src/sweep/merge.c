#include "sweep/merge.h"

#include <string.h>

#if FW_X86
#include <immintrin.h>
#endif

enum { LAST_PASS_INPUTS = 3 };
typedef const uint64_t *Inputs[LAST_PASS_INPUTS];

FW_INLINE uint64_t swap_slots(uint64_t word, SlotSwap swap)
{
    uint64_t a = (word ^ word >> 12) & swap.by12, b = (word ^ word >> 3) & swap.by3,
             c = (word ^ word >> 1) & swap.by1;
    return word ^ a ^ a << 12 ^ b ^ b << 3 ^ c ^ c << 1;
}

FW_INLINE void add_moved(uint64_t *restrict sum, const uint64_t *restrict source, const BlockMove *move)
{
    _Alignas(64) uint64_t moved[MAX_BLOCK_WORDS];
    for (int c = 0, first = 0; c < move->class_count; first += move->classes[c++].words) {
        const WordClass *class = &move->classes[c];
        int words = class->words;
        if (!class->swap_count) {
            for (int i = first; i < first + words; i++)
                sum[move->words[i].target] |= source[move->words[i].source];
            continue;
        }
        if (move->in_place)
            memcpy(moved, source, (size_t)words * 8);
        else
            for (int i = 0; i < words; i++)
                moved[i] = source[move->words[first + i].source];
        for (int s = 0; s < class->swap_count; s++)
            for (int i = 0; i < words; i++)
                moved[i] = swap_slots(moved[i], class->swaps[s]);
        if (move->in_place)
            for (int i = 0; i < words; i++)
                sum[i] |= moved[i];
        else
            for (int i = 0; i < words; i++)
                sum[move->words[first + i].target] |= moved[i];
    }
}

FW_INLINE void gather(Inputs inputs, uint64_t *restrict sum, const Merge *merge, int words)
{
    int count = 0;
    bool summed = false;
    for (int s = 0; s < merge->source_count; s++) {
        MergeSource source = merge->sources[s];
        if (!source.move && (count < LAST_PASS_INPUTS - 1 || (!summed && s == merge->source_count - 1))) {
            inputs[count++] = source.words;
            continue;
        }
        if (!summed)
            memset(sum, 0, (size_t)words * 8);
        summed = true;
        if (source.move)
            add_moved(sum, source.words, source.move);
        else
            for (int i = 0; i < words; i++)
                sum[i] |= source.words[i];
    }
    while (count < LAST_PASS_INPUTS)
        inputs[count] = summed || !count ? sum : inputs[0], count++;
}

FW_INLINE int merge_from(int word, const Merge *merge, Inputs in, int words)
{
    int found = 0;
    for (; word < words; word++) {
        uint64_t fresh = (in[0][word] | in[1][word] | in[2][word]) & ~merge->block[word];
        merge->block[word] |= fresh;
        if (merge->marks)
            merge->marks[word] |= fresh;
        found += __builtin_popcountll(fresh);
    }
    return found;
}

static int merge_portable(const Merge *merge, int words)
{
    uint64_t sum[MAX_BLOCK_WORDS];
    Inputs in;
    gather(in, sum, merge, words);
    return merge_from(0, merge, in, words);
}

#if FW_X86
FW_AVX2 static int merge_avx2(const Merge *merge, int words)
{
    _Alignas(64) uint64_t sum[MAX_BLOCK_WORDS];
    Inputs in;
    gather(in, sum, merge, words);
    return merge_from(0, merge, in, words);
}

FW_AVX512 static int merge_avx512(const Merge *merge, int words)
{
    _Alignas(64) uint64_t sum[MAX_BLOCK_WORDS];
    Inputs in;
    gather(in, sum, merge, words);
    const __m512i bits_in = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    const __m512i nibble = _mm512_set1_epi8(15), zero = _mm512_setzero_si512();
    __m512i found = zero;
    uint64_t *block = merge->block, *marks = merge->marks;
    int w = 0;
    for (; w + 8 <= words; w += 8) {
        __m512i old = _mm512_loadu_si512(block + w);
        __m512i fresh =
            (_mm512_loadu_si512(in[0] + w) | _mm512_loadu_si512(in[1] + w) | _mm512_loadu_si512(in[2] + w)) &
            ~old;
        _mm512_storeu_si512(block + w, old | fresh);
        if (marks)
            _mm512_storeu_si512(marks + w, _mm512_loadu_si512(marks + w) | fresh);
        __m512i low = _mm512_shuffle_epi8(bits_in, fresh & nibble);
        __m512i high = _mm512_shuffle_epi8(bits_in, _mm512_srli_epi64(fresh, 4) & nibble);
        found += _mm512_sad_epu8(low + high, zero);
    }
    return (int)_mm512_reduce_add_epi64(found) + merge_from(w, merge, in, words);
}
#endif

int fw_merge(CpuLevel level, const Merge *merge, int words)
{
#if FW_X86
    if (level == CPU_AVX512)
        return merge_avx512(merge, words);
    if (level == CPU_AVX2)
        return merge_avx2(merge, words);
#endif
    (void)level;
    return merge_portable(merge, words);
}
