/* What is seen and has no part in the rules: the stars, the dust, and beams that linger. */
#pragma once

#include "games/elite/rules/career.h"
#include "gfx/geometry.h"

constexpr int MOTES = 20;
constexpr int DUST_PERIOD = 2048;

/* Unit axes, square to each other. */
typedef struct {
    Vec3 side, roof, nose;
} Basis;

Basis basis_make(Vec3 nose, Vec3 roof);

static inline Vec3 basis_out(const Basis *basis, Vec3 v)
{
    return vec3_add(vec3_add(vec3_scale(basis->side, v.x), vec3_scale(basis->roof, v.y)),
                    vec3_scale(basis->nose, v.z));
}

static inline Vec3 basis_in(const Basis *basis, Vec3 v)
{
    return (Vec3){vec3_dot(v, basis->side), vec3_dot(v, basis->roof), vec3_dot(v, basis->nose)};
}

typedef struct {
    uint32_t ticks;
    uint32_t last[ELITE_EVENTS]; /* the tick of each event's latest showing */

    struct {
        uint32_t fired, hit, struck; /* likewise */
        Vec3 heading;                /* in the sky's axes; it lags behind the nose */
    } ships[UINT8_MAX + 1];          /* by serial */
    Hands hands;
    OrderKind order;      /* the latest */
    uint16_t paid[GOODS]; /* in tenths, when each was last bought; 0 if that was not seen */

    Axes sky;                 /* of the fixed stars */
    Vec3 sunlight, travelled; /* in the sky's axes */
    Vec3 motes[MOTES];
    uint32_t random;
} Spectacle;

void spectacle_start(Spectacle *spectacle, const Elite *game);
void spectacle_tick(Spectacle *spectacle, const Elite *game, Command command, const Events *events);
/* The sky after one more tick of turning. */
Axes spectacle_next_sky(const Spectacle *spectacle, const Helm *helm);
