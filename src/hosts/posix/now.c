#include "hosts/posix/host.h"

int64_t posix_now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_REALTIME, &time);
    return nanoseconds_of(time);
}
