#include "prove/expand.h"

#define EXPAND fw_expand_portable
#define TARGET

typedef uint32_t Lanes;
typedef bool Choice;
enum { LANES = 1 };

FW_INLINE Choice overlap(Lanes a, Lanes b)
{
    return a & b;
}

FW_INLINE Choice below(Lanes a, Lanes b)
{
    return a < b;
}

FW_INLINE Lanes either(Choice choice, Lanes a, Lanes b)
{
    return b ^ ((a ^ b) & -(Lanes)choice);
}

FW_INLINE unsigned bits_of(Choice choice)
{
    return choice;
}

FW_INLINE Lanes pick(const uint32_t words[PATTERN_LANES], Lanes at)
{
    return words[at];
}

FW_INLINE Lanes count_bits(Lanes lanes)
{
    return (Lanes)__builtin_popcount(lanes);
}

FW_INLINE Lanes weigh(Lanes c)
{
    return (c & 15) * 5040 + (c >> 4 & 15) * 720 + (c >> 8 & 15) * 120 + (c >> 12 & 15) * 24 +
           (c >> 16 & 15) * 6 + (c >> 20 & 15) * 2 + (c >> 24);
}

typedef size_t Weave;

FW_INLINE Weave plan_weave(unsigned a, unsigned b)
{
    (void)b;
    return a;
}

FW_INLINE void weave(uint32_t *to, Weave plan, Lanes a, Lanes b)
{
    to[0] = a;
    to[plan] = b;
}

#include "prove/expand_body.h"
