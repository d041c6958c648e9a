#include "shell/errand.h"

static void *run(void *opaque)
{
    Errand *errand = opaque;
    errand->work(errand->data);
    errand->done = true;
    return nullptr;
}

void errand_begin(Errand *errand, const Host *host, void (*work)(void *data), void *data)
{
    *errand = (Errand){host, work, data, .busy = true};
    errand->thread = host->spawn(run, errand);
}

bool errand_collect(Errand *errand, bool wait)
{
    if (!errand->busy || !(wait || errand->done))
        return false;
    errand->host->join(errand->thread);
    errand->busy = false;
    return true;
}
