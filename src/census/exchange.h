/* The moves that lead from one rank's share to another's.
 *
 * A rank sends each of its blocks that the last layer changed to the ranks that own its neighbours, a
 * buffer at a time. It is the receiver that makes the move. */
#ifndef FEWEST_CENSUS_EXCHANGE_H
#define FEWEST_CENSUS_EXCHANGE_H

#include "census/share.h"

enum { EXCHANGE_BYTES = 1 << 21 }; /* in each of the two buffers */

typedef struct {
    Share *share;
    /* The blocks with a neighbour elsewhere, in lists by that rank, their colour and the neighbour's side. */
    uint32_t *crossing;
    uint64_t *list_starts;
    uint64_t *sent, *received;
    size_t capacity; /* of each buffer, in words */
    uint64_t bytes_sent;
} Exchange;

/* False if out of memory; free it in either case. With one rank there is nothing to do, and it does none. */
bool fw_exchange_init(Exchange *exchange, Share *share, size_t buffer_bytes);
void fw_exchange_free(Exchange *exchange);

/* Makes as much of the layer at sweep.depth as other ranks' blocks lead to, and adds the count of new
 * positions to `found`. Every rank must call it. */
void fw_exchange_layer(Exchange *exchange, uint64_t *found);

#endif
