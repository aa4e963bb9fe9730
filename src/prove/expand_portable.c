#include "prove/expand.h"

#define EXPAND fw_expand_portable
#define TARGET

typedef uint32_t Lanes;
typedef bool Choice;
enum { LANES = 1 };

FW_INLINE Lanes pick(const uint32_t words[PATTERN_LANES], Lanes at)
{
    return words[at];
}

FW_INLINE Lanes count_bits(Lanes lanes)
{
    return (Lanes)__builtin_popcount(lanes);
}

FW_INLINE Choice choose(Lanes lanes, size_t first)
{
    (void)first;
    return !(lanes >> 31);
}

FW_INLINE size_t count_chosen(Choice choice)
{
    return choice;
}

FW_INLINE Lanes squeeze(Lanes lanes, Choice choice)
{
    (void)choice;
    return lanes;
}

#include "prove/expand_body.h"
