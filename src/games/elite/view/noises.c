/* Which sound goes with what. */
#include "games/elite/view/bridge.h"

#include "base/hash.h"
#include "games/elite/rules/vitals.h"

static const char *const waltz[] = {"waltz1", "waltz2", "waltz3", "waltz4"};
static const float phrase_seconds = 7.2f;

static const char *sound_of(Event event)
{
    static const char *const sounds[ELITE_EVENTS] = {[ELITE_REFUSED] = "refuse",
                                                     [ELITE_TRADED] = "trade",
                                                     [ELITE_LAUNCHED] = "launch",
                                                     [ELITE_DOCKED] = "dock",
                                                     [ELITE_EJECTED] = "launch",
                                                     [ELITE_ARRIVED] = "hyperspace",
                                                     [ELITE_JUMPED] = "jump",
                                                     [ELITE_DIED] = "death",
                                                     [ELITE_STATION_FOUND] = "station",
                                                     [ELITE_STRUCK] = "strike",
                                                     [ELITE_SHOT_AT] = "miss",
                                                     [ELITE_HIT] = "hit",
                                                     [ELITE_CRASHED] = "crash",
                                                     [ELITE_EXPLODED] = "explosion",
                                                     [ELITE_LOCKED] = "lock",
                                                     [ELITE_DISARMED] = "refuse",
                                                     [ELITE_MISSILE_AWAY] = "missile",
                                                     [ELITE_ECM] = "ecm",
                                                     [ELITE_BOMB] = "death",
                                                     [ELITE_PRACTICE_WON] = "station"};
    static const char *const messages[MESSAGE_KINDS] = {
        [MESSAGE_ENERGY_LOW] = "alarm",      [MESSAGE_INCOMING_MISSILE] = "alarm",
        [MESSAGE_SCOOPING_FUEL] = "count",   [MESSAGE_SCOOPED] = "trade",
        [MESSAGE_BOUNTY] = "trade",          [MESSAGE_TARGET_LOST] = "refuse",
        [MESSAGE_MISSILE_JAMMED] = "refuse", [MESSAGE_PRAISE] = "station"};
    if (event.kind == ELITE_FIRED)
        return event.subject == LASER_BEAM || event.subject == LASER_MILITARY ? "beam" : "pulse";
    return event.kind == ELITE_MESSAGE ? messages[event.subject] : sounds[event.kind];
}

void noises_for_events(Bridge *bridge, Stage *stage, const Events *events)
{
    const Elite *game = stage->state;
    uint32_t heard = 0;
    for (const Event *event = events->list; event < events->list + events->count; event++) {
        if (sound_of(*event) && !(heard >> event->kind & 1))
            speaker_play(stage->speaker, &bridge->sounds, sound_of(*event));
        heard |= 1U << event->kind;
    }
    if (game->dispatch && game->scene_ticks == 1)
        speaker_play(stage->speaker, &bridge->sounds, "dispatch");
    int squeaks = game->commander.trumbles >> (game->cockpit.cabin_heat >= SCOOPING_HEAT ? 8 : 10);
    if (game->phase == PHASE_FLYING && !bridge->controls.fast &&
        (int)(hash_scatter(((const Spectacle *)stage->effects)->ticks) % 256) < squeaks)
        speaker_play(stage->speaker, &bridge->sounds, "squeak");
    if (game->countdown % 10 == 4 && !bridge->controls.fast)
        speaker_play(stage->speaker, &bridge->sounds, "count");
}

/* It is played a phrase at a time, for as long as the docking computer flies. */
void noises_play_waltz(Bridge *bridge, Stage *stage)
{
    const Elite *game = stage->state;
    bool wanted = game->phase == PHASE_FLYING && game->cockpit.autopilot && !stage->ui->covered;
    if (!wanted) {
        if (bridge->waltz_phrase > 0)
            speaker_stop(stage->speaker, &bridge->sounds,
                         waltz[(bridge->waltz_phrase - 1) % COUNT_OF(waltz)]);
        bridge->waltz_phrase = 0;
        bridge->waltz_seconds = 0;
        return;
    }
    bridge->waltz_seconds -= stage->ui->seconds;
    if (bridge->waltz_seconds <= 0) {
        speaker_play(stage->speaker, &bridge->sounds,
                     waltz[bridge->waltz_phrase++ % COUNT_OF(waltz)]);
        bridge->waltz_seconds += phrase_seconds;
    }
}
