#include "fewest.h"

const char *fewest_version(void)
{
    return FEWEST_VERSION;
}
