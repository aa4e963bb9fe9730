#include "prove/expand.h"

#if FW_X86
#include <immintrin.h>

#define EXPAND fw_expand_avx512
#define TARGET FW_AVX512

typedef uint32_t Lanes __attribute__((vector_size(64)));
typedef __mmask16 Choice;
enum { LANES = 16 };

TARGET FW_INLINE Lanes pick(const uint32_t words[PATTERN_LANES], Lanes at)
{
    __m512i table = _mm512_castsi256_si512(_mm256_loadu_si256((const __m256i *)words));
    return (Lanes)_mm512_permutexvar_epi32((__m512i)at, table);
}

TARGET FW_INLINE Lanes count_bits(Lanes lanes)
{
    const __m512i bits_in = _mm512_set4_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100);
    __m512i bytes = _mm512_add_epi8(_mm512_shuffle_epi8(bits_in, (__m512i)(lanes & 0x0f0f0f0f)),
                                    _mm512_shuffle_epi8(bits_in, (__m512i)(lanes >> 4 & 0x0f0f0f0f)));
    return (Lanes)_mm512_madd_epi16(_mm512_maddubs_epi16(bytes, _mm512_set1_epi8(1)), _mm512_set1_epi16(1));
}

TARGET FW_INLINE Choice choose(Lanes lanes, size_t first)
{
    return (Choice)_bzhi_u32(~(uint32_t)_mm512_movepi32_mask((__m512i)lanes),
                             first < LANES ? (unsigned)first : LANES);
}

TARGET FW_INLINE size_t count_chosen(Choice choice)
{
    return (size_t)__builtin_popcount(choice);
}

TARGET FW_INLINE Lanes squeeze(Lanes lanes, Choice choice)
{
    return (Lanes)_mm512_mask_compress_epi32((__m512i)lanes, choice, (__m512i)lanes);
}

#include "prove/expand_body.h"
#endif
