#include "prove/expand.h"

#if FW_X86
#include <immintrin.h>

#define EXPAND fw_expand_avx2
#define TARGET FW_AVX2

typedef uint32_t Lanes __attribute__((vector_size(32)));
typedef __m256i Choice;
enum { LANES = 8 };

TARGET FW_INLINE Choice overlap(Lanes a, Lanes b)
{
    return _mm256_cmpeq_epi32((__m256i)(a & b), (__m256i)a);
}

TARGET FW_INLINE Choice below(Lanes a, Lanes b)
{
    return _mm256_cmpgt_epi32((__m256i)b, (__m256i)a);
}

TARGET FW_INLINE Lanes either(Choice choice, Lanes a, Lanes b)
{
    return (Lanes)_mm256_blendv_epi8((__m256i)b, (__m256i)a, choice);
}

TARGET FW_INLINE unsigned bits_of(Choice choice)
{
    return (unsigned)_mm256_movemask_ps((__m256)choice);
}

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

TARGET FW_INLINE Lanes weigh(Lanes counts)
{
    __m256i odd = _mm256_maddubs_epi16(_mm256_set1_epi32(ODD_SLOT_WEIGHTS), (__m256i)(counts & 0x0f0f0f0f));
    __m256i even =
        _mm256_maddubs_epi16(_mm256_set1_epi32(EVEN_SLOT_WEIGHTS), (__m256i)(counts >> 4 & 0x0f0f0f0f));
    return (Lanes)_mm256_madd_epi16(_mm256_add_epi16(odd, even), _mm256_set1_epi32(HALF_WEIGHTS));
}

/* The first four lanes of both vectors make one store, and the others a second. */
typedef struct {
    __m256i first, second;
    size_t first_count;
} Weave;

/* For a set of two lanes in one vector, and of the same two in the other: which they are, in turn, a byte
 * each. The other vector's lanes are numbered from 4. PEXT could work it out, but is slow on some processors.
 */
static const uint32_t IN_TURN[4][4] = {{0x00, 0x04, 0x05, 0x0504},
                                       {0x00, 0x0400, 0x0500, 0x050400},
                                       {0x01, 0x0104, 0x0501, 0x050104},
                                       {0x0100, 0x010400, 0x050100, 0x05010400}};

TARGET FW_INLINE __m256i plan_half(unsigned a, unsigned b)
{
    uint64_t later = IN_TURN[a >> 2 & 3][b >> 2 & 3] + 0x02020202;
    uint64_t lanes = IN_TURN[a & 3][b & 3] | later << 8 * __builtin_popcount((a & 3) << 2 | (b & 3));
    return _mm256_cvtepu8_epi32(_mm_cvtsi64_si128((long long)lanes));
}

TARGET FW_INLINE Weave plan_weave(unsigned a, unsigned b)
{
    return (Weave){plan_half(a, b), plan_half(a >> 4, b >> 4),
                   (size_t)__builtin_popcount((a & 15) << 4 | (b & 15))};
}

TARGET FW_INLINE void weave(uint32_t *to, Weave plan, Lanes a, Lanes b)
{
    __m256i first = _mm256_permute2x128_si256((__m256i)a, (__m256i)b, 0x20);
    __m256i second = _mm256_permute2x128_si256((__m256i)a, (__m256i)b, 0x31);
    _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32(first, plan.first));
    _mm256_storeu_si256((__m256i *)(to + plan.first_count), _mm256_permutevar8x32_epi32(second, plan.second));
}

#include "prove/expand_body.h"
#endif
