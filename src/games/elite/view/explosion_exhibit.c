#include "games/elite/view/bridge.h"

#include "base/hash.h"
#include "games/elite/rules/wrecks.h"
#include "games/elite/view/burst.h"
#include "ui/widgets.h"

constexpr int WIDTH = 256;
constexpr int HEIGHT = 128;
constexpr int HULL_RADIUS = 70;

static Vec2 enlarged(Box box, Spot spot)
{
    float scale = box.height / HEIGHT;
    return vec2_add(box_centre(box), (Vec2){scale * ((float)spot.x - WIDTH / 2.0f),
                                            scale * ((float)spot.y - HEIGHT / 2.0f)});
}

static Cloud cloud_at(const CloudTables *tables, const int *inputs, int step)
{
    int depth = 256 * inputs[0];
    Cloud cloud = {tables,
                   wreck_next_cloud(CLOUD_START, depth),
                   .seeds = hash_scatter((uint32_t)inputs[2]),
                   .origin_count = inputs[1],
                   .right = WIDTH - 1,
                   .bottom = HEIGHT};
    for (; step > 0 && wreck_next_cloud(cloud.counter, depth) <= UINT8_MAX; step--)
        cloud.counter = wreck_next_cloud(cloud.counter, depth);
    cloud.size = cloud_size(tables, cloud.counter, depth);
    for (int i = 0; i < cloud.origin_count; i++) {
        float angle = 2.4f * (float)i, reach = (float)(HULL_RADIUS * WIDTH) / (float)depth;
        cloud.origins[i] = (Spot){WIDTH / 2 + round_to_int(reach * cosf(angle)),
                                  HEIGHT / 2 + round_to_int(0.6f * reach * sinf(angle))};
    }
    return cloud;
}

static void show_explosion(void *, Ui *ui, Box box, const int *inputs, int step, Workings *workings)
{
    static const uint32_t tints[] = {
        [TINT_YELLOW] = 0xFFE060, [TINT_RED] = 0xFF5C5C, [TINT_CYAN] = 0x5CE8FF};
    CloudTables tables = cloud_tables_nes();
    Cloud cloud = cloud_at(&tables, inputs, step), first = cloud;
    Burst burst = burst_make(0, HEIGHT);
    Particle particles[MAX_PARTICLES];
    int depth = 256 * inputs[0], flashes = 0;

    first.origin_count = 1;
    for (int i = cloud_particles(&first, &(Fibonacci){}, 0, particles); i-- > 0;)
        ui_line(ui, enlarged(box, first.origins[0]), enlarged(box, particles[i].spot), 1,
                color_fade(UI_DIM, 0.55f));
    int count = burst_is_due(cloud.counter, depth)
                    ? burst_draw(&burst, &cloud, &(Fibonacci){}, 0, particles)
                    : cloud_particles(&cloud, &(Fibonacci){}, 0, particles);
    for (const HardwareSprite *sprite = burst.sprites; sprite < burst.sprites + BURST_SPRITES;
         sprite++) {
        Vec2 at = enlarged(box, (Spot){sprite->x + FLASH_HALF, sprite->y});
        for (int ray = 0; ray < 12 && sprite_shows(*sprite); ray++)
            ui_line(ui, at, vec2_add(at, vec2_polar((float)ray * PI / 6, ray % 2 ? 12 : 22)), 3,
                    rgb(tints[ray % 2]));
        flashes += sprite_shows(*sprite);
    }
    for (int i = 0; i < cloud.origin_count; i++)
        ui_outline(ui, box_around(enlarged(box, cloud.origins[i]), 11, 11), 5.5f, 1,
                   i ? UI_DIM : UI_TEXT);
    for (const Particle *particle = particles; particle < particles + count; particle++)
        ui_fill(ui, box_around(enlarged(box, particle->spot), 5, 5), 0,
                rgb(tints[particle_tint(particle)]));
    ui_tag(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){box.x + 16, box_bottom(box) - 18}, UI_DIM,
           "Rings are points on the hull. Lines join the first to its own particles.");

    workings->last_step = (UINT8_MAX - CLOUD_START) / (wreck_next_cloud(0, depth)) - 1;
    workings_add(workings, "Counter", line_of("%d of 255", cloud.counter));
    workings_add(workings, "Size, from counter / depth", line_of("%d", cloud.size));
    workings_add(workings, "Seed bytes, never changed", line_of("%08X", cloud.seeds));
    workings_add(workings, "Particles in view", line_of("%d", count));
    workings_add(workings, "Flash sprites", line_of("%d", flashes));
    workings->news =
        line_of("%s", flashes ? "The first tick only: three of the points get a flash."
                      : cloud.counter < 128
                          ? "The same random offsets again, scaled up. More particles join."
                          : "Past half way the cloud thins, though it still grows.");
}

const Exhibit explosion_exhibit = {
    "explosion",
    "The explosion",
    "DrawExplosionBurst, from the NES",
    "A dead ship becomes a cloud of dots that fly out from points on its hull. On the NES the "
    "first tick also stamps a bright flash on three of those points, with the console's hardware "
    "sprites.",
    "No particle is stored. Four seed bytes restart the random numbers on every tick, so the same "
    "offsets come out again, times a size that grows. Each dot thus flies straight, at no cost in "
    "memory.",
    "Multiplying goes by tables of logarithms, so dots jitter by a pixel. The size comes from the "
    "depth, so a far wreck hardly spreads. A point that is off the screen still uses up its flash.",
    {{.label = "Distance", .min = 2, .max = 40, .initial = 3, .counted = true},
     {.label = "Hull points", .min = 1, .max = MAX_ORIGINS, .initial = 9, .counted = true},
     {.label = "Seed", .min = 1, .max = 99, .initial = 1, .counted = true}},
    8,
    show_explosion};
