#include "prove/expand.h"

#if FW_X86
#include <immintrin.h>

#define EXPAND fw_expand_avx2
#define TARGET FW_AVX2

typedef uint32_t Lanes __attribute__((vector_size(32)));
enum { LANES = 8 };

typedef struct {
    __m256i order;
    size_t count;
} Choice;

TARGET FW_INLINE Lanes pick(const uint32_t words[PATTERN_LANES], Lanes at)
{
    return (Lanes)_mm256_permutevar8x32_epi32(_mm256_loadu_si256((const __m256i *)words), (__m256i)at);
}

TARGET FW_INLINE Lanes count_bits(Lanes lanes)
{
    const __m256i bits_in =
        _mm256_broadcastsi128_si256(_mm_set_epi32(0x04030302, 0x03020201, 0x03020201, 0x02010100));
    __m256i bytes = _mm256_add_epi8(_mm256_shuffle_epi8(bits_in, (__m256i)(lanes & 0x0f0f0f0f)),
                                    _mm256_shuffle_epi8(bits_in, (__m256i)(lanes >> 4 & 0x0f0f0f0f)));
    return (Lanes)_mm256_madd_epi16(_mm256_maddubs_epi16(bytes, _mm256_set1_epi8(1)), _mm256_set1_epi16(1));
}

/* For each set of four lanes, their numbers, a byte each. */
static const uint32_t LANES_IN[16] = {0x00, 0x00,   0x01,   0x0100,   0x02,   0x0200,   0x0201,   0x020100,
                                      0x03, 0x0300, 0x0301, 0x030100, 0x0302, 0x030200, 0x030201, 0x03020100};

TARGET FW_INLINE Choice choose(Lanes lanes, size_t first)
{
    unsigned chosen =
        _bzhi_u32(~(unsigned)_mm256_movemask_ps((__m256)lanes), first < LANES ? (unsigned)first : LANES);
    uint64_t high = LANES_IN[chosen >> 4] + 0x04040404U;
    uint64_t order = LANES_IN[chosen & 15] | high << 8 * __builtin_popcount(chosen & 15);
    return (Choice){_mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)order)),
                    (size_t)__builtin_popcount(chosen)};
}

TARGET FW_INLINE size_t count_chosen(Choice choice)
{
    return choice.count;
}

TARGET FW_INLINE Lanes squeeze(Lanes lanes, Choice choice)
{
    return (Lanes)_mm256_permutevar8x32_epi32((__m256i)lanes, choice.order);
}

#include "prove/expand_body.h"
#endif
