#ifndef FEWEST_OS_CLOCK_H
#define FEWEST_OS_CLOCK_H

/* Seconds from some fixed moment; never goes back. */
double fw_seconds(void);

#endif
