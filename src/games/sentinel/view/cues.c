#include "games/sentinel/view/cues.h"

/* Enemies drain scenery, plant trees and make meanies in silence. [MakeSound] */
const char *cue_of_event(SentinelEvent event)
{
    switch (event) {
    case EVENT_REFUSED: return "refused";
    case EVENT_CREATED:
    case EVENT_ABSORBED: return "hiss";
    case EVENT_TRANSFERRED: return "transfer";
    case EVENT_HYPERSPACED: return "hyperspace";
    case EVENT_UTURNED: return "uturn";
    case EVENT_ROTATED: return "rotate";
    case EVENT_SWIVELLED: return "swivel";
    case EVENT_DRAINED: return "drained";
    default: return nullptr;
    }
}

void cues_play(Speaker *speaker, const SoundBank *sounds, const Effects *effects,
               const Events *events)
{
    for (int i = 0; i < events->count; i++)
        if (cue_of_event(events->list[i].kind))
            speaker_play(speaker, sounds, cue_of_event(events->list[i].kind));

    /* The rest follow the picture. */
    if (effects->warning && effects->warning_age % SENTINEL_TICK_RATE == 0)
        speaker_play(speaker, sounds, "scanner");
    if (!effects->warning && effects->scanners[1].last == SCANNER_STATIC)
        speaker_stop(speaker, sounds, "scanner");
    if (effects->made_age == FADE_TICKS)
        speaker_stop(speaker, sounds, "hiss");
    if ((effects->rot == ROT_VIEW || effects->rot == ROT_VICTOR) && effects->rot_age == 1)
        speaker_play(speaker, sounds, effects->rot == ROT_VIEW ? "death" : "victor");
}
