#include "games/cookie/rules/hit_step.h"

constexpr int LAST_X = 195;
constexpr int BOUNCE_SPEED = 4;
constexpr int RIM_DEPTH_Y = 168; /* above this a rim throws an actor back up */
constexpr int FLOOR_Y = 192;
/* Bits of `mode`: the bearing that an actor last had in open air. */
constexpr int NEAR_BOWL = 2;
constexpr int HEADING_INWARDS = 128;
constexpr int JUNK_PENALTY = 5;

/* [$6F57] */
Zone zone_at(int x)
{
    static const struct {
        int end;
        Zone zone;
    } zones[] = {{18, ZONE_BIN},  {32, ZONE_RIM},   {50, ZONE_BIN},
                 {65, ZONE_RIM},  {128, ZONE_BOWL}, {143, ZONE_RIM},
                 {161, ZONE_BIN}, {175, ZONE_RIM},  {192, ZONE_BIN}};
    for (int i = 0; i < COUNT_OF(zones); i++)
        if (x < zones[i].end)
            return zones[i].zone;
    return ZONE_RIM;
}

/* The ingredient that finishes a level scores nothing. [$6EF5, $6C7A] */
static void drop_into_bowl(const Play *play, Actor *actor)
{
    Chef *chef = play_chef(play);
    bool wanted = kind_is_ingredient(actor->kind);
    play_cue(play, wanted ? CUE_GOOD : CUE_BAD, actor);
    chef->needed = (uint8_t)clamp_int(chef->needed + (wanted ? -1 : JUNK_PENALTY), 0, MOST_NEEDED);
    if (chef->needed == 0)
        play_scatter(play);
    else if (wanted)
        play_score(play, actor_points(actor));
    *actor = (Actor){KIND_SPLASH, .x = actor->x, .y = RIM_Y};
}

/* [$6F1E] */
static void drop_into_bin(const Play *play, Actor *actor)
{
    bool junk = kind_is_junk(actor->kind);
    play_cue(play, junk ? CUE_GOOD : CUE_BAD, actor);
    if (junk)
        play_score(play, actor_points(actor));
    *actor = (Actor){};
}

/* A bounce never sends an actor straight up or down. */
static void bounce(const Play *play, Actor *actor, int8_t vy)
{
    actor->vy = vy;
    if (actor->vx == 0)
        actor->vx = play_either_way(play, 4);
}

/* [$6EC0] */
static void land(const Play *play, Actor *actor)
{
    /* The step is given back, so nothing recovers down here. */
    actor->timer++;
    Zone zone = zone_at(actor->x);
    if (actor->y >= FLOOR_Y) {
        /* It has fallen through a rim, and its bearing, however stale, decides. */
        zone = (actor->mode & (NEAR_BOWL | HEADING_INWARDS)) == NEAR_BOWL ? ZONE_BOWL : ZONE_BIN;
    }
    if (zone == ZONE_RIM && actor->y < RIM_DEPTH_Y) {
        bounce(play, actor, -BOUNCE_SPEED);
    } else if (zone == ZONE_RIM) {
        actor->vx = (int8_t)-actor->vx;
        actor->vy = BOUNCE_SPEED;
    } else if (actor->y >= SUNK_Y) {
        (zone == ZONE_BOWL ? drop_into_bowl : drop_into_bin)(play, actor);
    }
}

/* The sum is a byte, so a step off the left of the screen reads as the right wall, and pushes
 * further left. That is why an actor can cling to the left wall. */
static void move_across(const Play *play, Actor *actor)
{
    uint8_t x = (uint8_t)(actor->x + actor->vx);
    if (x >= LEFT_WALL_X && x <= LAST_X) {
        actor->x = x;
        return;
    }
    actor->vx = x < LEFT_WALL_X ? BOUNCE_SPEED : -BOUNCE_SPEED;
    if (actor->vy == 0)
        actor->vy = play_either_way(play, 4);
}

static void note_bearing(Actor *actor)
{
    bool near = actor->x >= 53 && actor->x <= 155,
         inwards = (actor->x < MIDDLE_X) != (actor->vx < 0);
    actor->mode = (uint8_t)((actor->mode & ~(NEAR_BOWL | HEADING_INWARDS)) |
                            (near ? NEAR_BOWL : 0) | (inwards ? HEADING_INWARDS : 0));
}

/* [MoveHitActor, $6E25] */
void hit_step(const Play *play, Actor *actor)
{
    if (--actor->timer == 0) {
        actor->state = STATE_NORMAL;
        play_new_heading(play, actor);
        return;
    }
    move_across(play, actor);
    int y = actor->y + actor->vy;
    if (y < CEILING_Y) {
        bounce(play, actor, BOUNCE_SPEED);
        return;
    }
    actor->y = (uint8_t)y;
    if (y >= RIM_Y)
        land(play, actor);
    else
        note_bearing(actor);
}
