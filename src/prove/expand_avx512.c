#include "prove/expand.h"

#if FW_X86
#include <immintrin.h>

#define EXPAND fw_expand_avx512
#define TARGET FW_AVX512

typedef uint32_t Lanes __attribute__((vector_size(64)));
typedef __mmask16 Choice;
enum { LANES = 16 };

TARGET FW_INLINE Choice overlap(Lanes a, Lanes b)
{
    return _mm512_test_epi32_mask((__m512i)a, (__m512i)b);
}

TARGET FW_INLINE Choice below(Lanes a, Lanes b)
{
    return _mm512_cmplt_epi32_mask((__m512i)a, (__m512i)b);
}

TARGET FW_INLINE Lanes either(Choice choice, Lanes a, Lanes b)
{
    return (Lanes)_mm512_mask_mov_epi32((__m512i)b, choice, (__m512i)a);
}

TARGET FW_INLINE unsigned bits_of(Choice choice)
{
    return choice;
}

TARGET FW_INLINE Lanes pick(const uint32_t words[PATTERN_LANES], Lanes at)
{
    return (Lanes)_mm512_permutexvar_epi32((__m512i)at, _mm512_maskz_loadu_epi32(0xff, words));
}

TARGET FW_INLINE Lanes count_bits(Lanes lanes)
{
    const __m512i bits_in = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    __m512i bytes = _mm512_add_epi8(_mm512_shuffle_epi8(bits_in, (__m512i)(lanes & 0x0f0f0f0f)),
                                    _mm512_shuffle_epi8(bits_in, (__m512i)(lanes >> 4 & 0x0f0f0f0f)));
    return (Lanes)_mm512_madd_epi16(_mm512_maddubs_epi16(bytes, _mm512_set1_epi8(1)), _mm512_set1_epi16(1));
}

TARGET FW_INLINE Lanes weigh(Lanes counts)
{
    __m512i odd = _mm512_maddubs_epi16(_mm512_set1_epi32(ODD_SLOT_WEIGHTS), (__m512i)(counts & 0x0f0f0f0f));
    __m512i even =
        _mm512_maddubs_epi16(_mm512_set1_epi32(EVEN_SLOT_WEIGHTS), (__m512i)(counts >> 4 & 0x0f0f0f0f));
    return (Lanes)_mm512_madd_epi16(_mm512_add_epi16(odd, even), _mm512_set1_epi32(HALF_WEIGHTS));
}

/* The first eight lanes of both vectors make one store, and the others a second. */
typedef struct {
    __m512i first, second;
    size_t first_count;
} Weave;

TARGET FW_INLINE Weave plan_weave(unsigned a, unsigned b)
{
    const Lanes in_turn = {0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21, 6, 22, 7, 23};
    unsigned both = _pdep_u32(a, 0x55555555) | _pdep_u32(b, 0xaaaaaaaa);
    return (Weave){_mm512_maskz_compress_epi32((Choice)both, (__m512i)in_turn),
                   _mm512_maskz_compress_epi32((Choice)(both >> 16), (__m512i)(in_turn + 8)),
                   (size_t)__builtin_popcount(both & 0xffff)};
}

TARGET FW_INLINE void weave(uint32_t *to, Weave plan, Lanes a, Lanes b)
{
    _mm512_storeu_si512(to, _mm512_permutex2var_epi32((__m512i)a, plan.first, (__m512i)b));
    _mm512_storeu_si512(to + plan.first_count,
                        _mm512_permutex2var_epi32((__m512i)a, plan.second, (__m512i)b));
}

#include "prove/expand_body.h"
#endif
