#include "games/sentinel/view/effects.h"

#include "games/sentinel/rules/enemies.h"

#include <string.h>

/* The original's speeds, in picks or tenths of a burst of black dots to a tick. */
constexpr int PLAYER_PICKS = 117;
constexpr int ENEMY_PICKS = 102;
constexpr int ENEMY_PICKS_WHILE_SEEN = 95;
constexpr int GAME_OVER_PICKS = 59;
constexpr int ROT_TENTHS = 21;
constexpr int LONG_ROT_BURSTS = 900;
constexpr int SHORT_ROT_BURSTS = 150;

static int pan_scroll_ticks(Pan pan)
{
    return pan == PAN_LEFT || pan == PAN_RIGHT ? 16 : 8;
}

void effects_start(Effects *effects, const World *world)
{
    memset(effects, 0, sizeof *effects);
    effects->counted_all = !world->awake;
    effects->noise = (Noise){NOISE_START};
    dissolve_clear(&effects->dissolve);
    memcpy(effects->objects, world->objects, sizeof world->objects);
    memcpy(effects->redraws.shown, world->objects, sizeof world->objects);
    for (int i = 0; i < SCANNER_IMAGES; i++)
        effects->scanners[i] = scanner_blank();
    for (int slot = 0; slot < SLOTS; slot++)
        effects->presences[slot] = (Presence){.age = LONG_AGO, .swing_age = LONG_AGO};
    for (int i = 0; i < MAX_GHOSTS; i++)
        effects->ghosts[i].age = LONG_AGO;
    effects->gaze = effects->last_gaze = robot_gaze(world_player(world));
    effects->made_age = effects->pan_age = effects->journey.age = effects->drained_age = LONG_AGO;
}

static int older(int age)
{
    return min_int(age + 1, LONG_AGO);
}

static void grow_older(Effects *effects)
{
    for (Presence *presence = effects->presences; presence < effects->presences + SLOTS;
         presence++) {
        presence->age = (int16_t)older(presence->age);
        presence->swing_age = (int16_t)older(presence->swing_age);
    }
    for (int i = 0; i < MAX_GHOSTS; i++)
        effects->ghosts[i].age = (int16_t)older(effects->ghosts[i].age);
    effects->pan_age = older(effects->pan_age);
    effects->made_age = older(effects->made_age);
    effects->journey.age = older(effects->journey.age);
    effects->drained_age = older(effects->drained_age);
}

static void finish_redraw(Effects *effects)
{
    Redraws *redraws = &effects->redraws;
    redraws->shown[redraws->waiting[0].slot] = redraws->waiting[0].object;
    memmove(redraws->waiting, redraws->waiting + 1,
            (size_t)--redraws->count * sizeof *redraws->waiting);
    redraws->begun = false;
    effects->dissolve.next = DISSOLVE_DONE;
}

/* From a new viewpoint everything is drawn afresh. */
static void drop_redraws(Effects *effects, const World *world)
{
    while (effects->redraws.count > 0)
        finish_redraw(effects);
    memcpy(effects->redraws.shown, world->objects, sizeof world->objects);
}

static void queue_redraw(Effects *effects, const World *world, int slot, RedrawMode mode)
{
    Redraws *redraws = &effects->redraws;
    /* The player's own change must show within the time of its action. */
    while (redraws->count == MAX_REDRAWS || (mode == REDRAW_PLAYER && redraws->count > 1))
        finish_redraw(effects);
    redraws->waiting[redraws->count++] = (Redraw){(uint8_t)slot, mode, world->objects[slot]};
}

static void begin_redraw(Effects *effects, const World *world)
{
    Redraws *redraws = &effects->redraws;
    const Redraw *redraw = &redraws->waiting[0];
    const Object *before = &redraws->shown[redraw->slot], *viewer = world_player(world);
    const Object *object = redraw->object.type == OBJECT_NONE ? before : &redraw->object;
    Span span = {};
    if (!tile_equal(object_tile(object), object_tile(viewer)))
        span = dissolve_span(angle_to_tile(object->x - viewer->x, object->z - viewer->z),
                             dissolve_half_width(before->type, redraw->object.type),
                             effects->gaze.yaw);
    dissolve_begin(&effects->dissolve, redraw->mode, span,
                   world->pace == PACE_FREE || world->controls.sights_on);
    redraws->begun = true;
    redraws->gaze = effects->gaze;
    if (redraw->mode == REDRAW_PLAYER)
        redraws->picks_per_tick = max_int(
            PLAYER_PICKS, dissolve_picks(redraw->mode, span) / max_int(world->busy - 1, 1) + 1);
    else
        redraws->picks_per_tick = effects->warning ? ENEMY_PICKS_WHILE_SEEN : ENEMY_PICKS;
}

/* True if the dissolve is over. */
static bool run_dissolve(Effects *effects, int picks)
{
    while (effects->dissolve.next != DISSOLVE_DONE && picks > 0)
        picks -= dissolve_step(&effects->dissolve, &effects->noise) == DISSOLVE_PICK;
    return effects->dissolve.next == DISSOLVE_DONE;
}

static void run_redraws(Effects *effects, const World *world)
{
    while (effects->redraws.count > 0) {
        if (!effects->redraws.begun)
            begin_redraw(effects, world);
        if (!run_dissolve(effects, effects->redraws.picks_per_tick))
            return;
        finish_redraw(effects);
    }
}

static void note_change(Effects *effects, const World *world, int slot, RedrawMode mode)
{
    Object *before = &effects->objects[slot];
    if (mode == REDRAW_INSTANT) {
        effects->presences[slot].swing_age = 0;
        effects->presences[slot].swung_from = before->yaw;
    } else {
        Ghost *oldest = effects->ghosts;
        for (Ghost *ghost = oldest; ghost < effects->ghosts + MAX_GHOSTS; ghost++)
            oldest = ghost->age > oldest->age ? ghost : oldest;
        *oldest = (Ghost){*before, 0};
        effects->presences[slot].age = 0;
    }
    *before = world->objects[slot];
    queue_redraw(effects, world, slot, mode);
}

static void begin_journey(Effects *effects, const World *world, Event event)
{
    effects->journey = (Journey){event.kind, (uint8_t)event.subject, world->objects[event.subject],
                                 effects->gaze, 0};
    if (event.kind == EVENT_UTURNED)
        effects->gaze.yaw += FINE_TURN / 2;
    else
        effects->gaze = robot_gaze(world_player(world));
    effects->last_gaze = effects->gaze;
    effects->pan_age = LONG_AGO;
    drop_redraws(effects, world);
}

/* [ShowGameOverScreen] */
static void begin_rot(Effects *effects, const World *world)
{
    drop_redraws(effects, world);
    dissolve_clear(&effects->dissolve);
    effects->dissolve.sights_on = false;
    effects->rot = ROT_VIEW;
    if (world->outcome == OUTCOME_STRANDED)
        noise_starfield(&effects->noise, &effects->dissolve.stencil);
}

/* True once that many have fallen. */
static bool rain_black_dots(Effects *effects, int bursts)
{
    int before = (effects->rot_age - 1) * ROT_TENTHS / 10;
    int now = min_int(effects->rot_age * ROT_TENTHS / 10, bursts);
    noise_bursts(&effects->noise, &effects->dissolve.stencil, INK_BLACK, now - before);
    return now == bursts;
}

/* True once the victor is as whole as it will be. */
static bool raise_victor(Effects *effects, const World *world)
{
    if (effects->rot_age == 1) {
        int half_width = dissolve_half_width(OBJECT_NONE, world->victor);
        dissolve_begin(&effects->dissolve, REDRAW_GAME_OVER,
                       dissolve_span(angle_to_tile(0, VICTOR_DISTANCE), half_width, 0), false);
    }
    bool risen = run_dissolve(effects, GAME_OVER_PICKS);
    noise_bursts(&effects->noise, &effects->dissolve.stencil, INK_BLACK, 1);
    return risen;
}

static void run_rot(Effects *effects, const World *world)
{
    if (effects->rot == ROT_NONE || effects->rot == ROT_OVER)
        return;
    effects->rot_age++;
    bool brief = effects->rot == ROT_VIEW && world->outcome == OUTCOME_STRANDED;
    if (effects->rot == ROT_VICTOR
            ? raise_victor(effects, world)
            : rain_black_dots(effects, brief ? SHORT_ROT_BURSTS : LONG_ROT_BURSTS)) {
        effects->rot++;
        effects->rot_age = 0;
    }
}

static void follow_event(Effects *effects, const World *world, Event event)
{
    switch ((SentinelEvent)event.kind) {
    case EVENT_ACTED: effects->dissolve.aborted = true; break;
    case EVENT_REFUSED: break;
    case EVENT_PANNED:
        effects->pan = (Pan)event.subject;
        effects->pan_age = 0;
        effects->dissolve.aborted = effects->redraws.begun;
        break;
    case EVENT_CREATED:
    case EVENT_ABSORBED:
        effects->made_age = 0;
        note_change(effects, world, event.subject, REDRAW_PLAYER);
        break;
    case EVENT_ALTERED: note_change(effects, world, event.subject, REDRAW_ENEMY); break;
    case EVENT_ROTATED:
    case EVENT_SWIVELLED: note_change(effects, world, event.subject, REDRAW_INSTANT); break;
    case EVENT_TRANSFERRED:
    case EVENT_HYPERSPACED:
    case EVENT_UTURNED: begin_journey(effects, world, event); break;
    case EVENT_DRAINED: effects->drained_age = 0; break;
    case EVENT_ENDED:
        if (world->outcome != OUTCOME_WON)
            begin_rot(effects, world);
        break;
    }
}

/* At the original pace the view scrolls after its robot, which has already turned. */
static Direction scrolled_gaze(const Effects *effects, const World *world)
{
    static const Direction pans[] = {[PAN_LEFT] = {-PAN_YAW, 0},
                                     [PAN_RIGHT] = {PAN_YAW, 0},
                                     [PAN_UP] = {0, PAN_PITCH},
                                     [PAN_DOWN] = {0, -PAN_PITCH}};
    int ticks = pan_scroll_ticks(effects->pan);
    int behind = FINE * max_int(ticks - 1 - effects->pan_age, 0) / ticks;
    Direction gaze = robot_gaze(world_player(world));
    return (Direction){gaze.yaw - behind * pans[effects->pan].yaw,
                       gaze.pitch - behind * pans[effects->pan].pitch};
}

/* It is dark for as long as a journey keeps the player busy. */
static void run_scanner(Effects *effects, const World *world)
{
    bool travelling = world->busy > 0 && effects->journey.age == effects->busy_total - world->busy;
    Exposure warning =
        travelling || world->outcome != OUTCOME_PLAYING ? EXPOSURE_NONE : enemies_exposure(world);
    effects->warning_age = warning && effects->warning ? (effects->warning_age + 1) % LONG_AGO : 0;
    effects->warning = warning;
    memmove(effects->scanners + 1, effects->scanners,
            sizeof effects->scanners - sizeof *effects->scanners);
    if (world->outcome != OUTCOME_PLAYING)
        effects->scanners[0] = scanner_blank();
    else if (world->awake)
        scanner_update(effects->scanners, &effects->noise, warning ? SCANNER_STATIC : SCANNER_OFF,
                       warning == EXPOSURE_HALF);
}

void effects_tick(Effects *effects, const World *world, Command command, const Events *events)
{
    grow_older(effects);
    effects->actions += action_was_taken(events);
    effects->last_gaze = effects->gaze;
    if (world->pace == PACE_FREE && world->outcome == OUTCOME_PLAYING)
        effects->gaze = command_gaze(command);
    for (int i = 0; i < events->count; i++)
        follow_event(effects, world, events->list[i]);
    if (world->pace == PACE_ORIGINAL)
        effects->gaze = scrolled_gaze(effects, world);
    /* Nothing happens while the player is busy, so an event marks the start of that. */
    if (events->count > 0)
        effects->busy_total = world->busy;
    memcpy(effects->objects, world->objects, sizeof world->objects);

    if (world->outcome == OUTCOME_PLAYING) {
        run_redraws(effects, world);
    } else {
        effects->ended_age = older(effects->ended_age);
        run_rot(effects, world);
    }
    run_scanner(effects, world);
}
