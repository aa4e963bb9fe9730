/* Whole numbers of any length, as arrays of GMP's limbs, least first. Only with FEWEST_GMP.
 *
 * GMP is loaded on demand, since linking it would slow the start of every command. It aborts when it
 * cannot allocate, so only functions that work wholly in the caller's memory are taken from it. */
#ifndef FEWEST_KNIGHT_BIGNUM_H
#define FEWEST_KNIGHT_BIGNUM_H

#include "fewest.h"

#include <gmp.h>

typedef struct {
    void *library;
    __typeof__(mpn_add) *add;
    __typeof__(mpn_divrem_1) *divrem_1;
} Gmp;

/* FEWEST_NO_RESOURCES: it is not installed. */
fewest_status fw_gmp_open(Gmp *gmp, fewest_error *error);

void fw_gmp_close(Gmp *gmp);

/* Writes a number in decimal, and destroys it. FEWEST_CANCELLED. */
fewest_status fw_write_bignum(const Gmp *gmp, mp_limb_t *limbs, size_t count, fewest_write_fn write,
                              void *user, fewest_error *error);

#endif
