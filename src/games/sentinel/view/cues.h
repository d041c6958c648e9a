/* When each of The Sentinel's sounds starts and stops. */
#pragma once

#include "audio/sound.h"
#include "games/sentinel/view/effects.h"

/* The name of the sound that an event starts, or null. */
const char *cue_of_event(SentinelEvent event);
/* Everything that a tick starts or stops. */
void cues_play(Speaker *speaker, const SoundBank *sounds, const Effects *effects,
               const Events *events);
