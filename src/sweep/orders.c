#include "sweep/orders.h"

#include <string.h>

void fw_move_slot(uint8_t *order, int from, int to)
{
    uint8_t tile = order[from];
    if (from < to)
        memmove(order + from, order + from + 1, (size_t)(to - from));
    else
        memmove(order + to + 1, order + to, (size_t)(from - to));
    order[to] = tile;
}

uint32_t fw_rank_order(const uint8_t *order, int count, int digits)
{
    uint32_t rank = 0;
    for (int tile = 0; tile < digits; tile++) {
        uint32_t place = 0;
        for (int slot = 0; slot < count && order[slot] != tile; slot++)
            place += order[slot] > tile;
        rank = rank * (uint32_t)(count - tile) + place;
    }
    return rank;
}

void fw_unrank_order(uint8_t *order, int count, int digits, uint32_t rank)
{
    memset(order, digits, (size_t)count);
    for (int tile = digits - 1; tile >= 0; tile--) {
        int size = count - tile;
        order[size - 1] = (uint8_t)tile;
        fw_move_slot(order, size - 1, (int)(rank % (uint32_t)size));
        rank /= (uint32_t)size;
    }
}

int fw_order_parity(const uint8_t *order, int count)
{
    int parity = 0;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < i; j++)
            parity ^= order[j] > order[i];
    return parity;
}
