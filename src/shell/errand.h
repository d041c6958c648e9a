/* Work that is done off the frame, one piece at a time. */
#pragma once

#include "ui/host.h"

#include <stdatomic.h>

/* Starts as all zeros. While it is busy, the data is the work's alone. */
typedef struct {
    const Host *host;
    void (*work)(void *data);
    void *data, *thread;
    bool busy;
    atomic_bool done;
} Errand;

void errand_begin(Errand *errand, const Host *host, void (*work)(void *data), void *data);
/* True once, when the work has finished. */
bool errand_collect(Errand *errand, bool wait);
