/* The view, the dashboard and explosions. */
#include "conformance/elite_rig.h"

#include "games/elite/rules/motion.h"
#include "games/elite/rules/wrecks.h"
#include "games/elite/view/burst.h"
#include "games/elite/view/gauges.h"
#include "games/elite/view/stardust.h"

#include <string.h>

static void expect_pixels(Table *table, const char *column, float found, int centre)
{
    expect_near(table, column, (double)found, 2 + 0.02 * abs(expected_int(table, column) - centre));
}

static void check_projection(Table *table)
{
    Vec3 seen = vec3_of(vector_facing(cell_vector(table, "planet_"), cell_facing(table)));
    expect_pixels(table, "x", space_project(seen).x, SPACE_WIDTH / 2);
    expect_pixels(table, "y", space_project(seen).y, SPACE_HEIGHT / 2);
    expect_pixels(table, "radius", space_radius(seen.z), 0);
}

static Helm cell_helm(Table *table)
{
    return (Helm){.roll_rate = (int8_t)cell_int(table, "roll_rate", -32, 32),
                  .pitch_rate = (int8_t)cell_int(table, "pitch_rate", -8, 8),
                  .speed = cell_byte(table, "speed")};
}

static void check_stardust(Table *table)
{
    Helm helm = cell_helm(table);
    Vec3 mote = vec3_scale(mote_moved(vec3_scale(vec3_of(cell_vector(table, "")), 1.0f / 256),
                                      &helm, cell_facing(table)),
                           256);
    expect_near(table, "x", (double)mote.x, 512);
    expect_near(table, "y", (double)mote.y, 512);
    expect_near(table, "z", (double)mote.z, 1);
}

static void check_dials(Table *table)
{
    static const char *const columns[BARS] = {"speed", "bank1", "bank2", "bank3", "bank4",   "fore",
                                              "aft",   "fuel",  "cabin", "laser", "altitude"};
    Elite game = {.helm = cell_helm(table),
                  .energy = cell_byte(table, "energy"),
                  .fore_shield = cell_byte(table, "fore"),
                  .aft_shield = cell_byte(table, "aft"),
                  .commander.fuel = cell_byte(table, "fuel"),
                  .altitude = cell_byte(table, "altitude"),
                  .cockpit = {.cabin_heat = cell_byte(table, "cabin"),
                              .laser_heat = cell_byte(table, "laser")}};
    Dials dials = dials_read(&game);
    char red[BARS + 1] = "";
    for (Bar bar = 0; bar < BARS; bar++) {
        expect_int(table, columns[bar], dials.cells[bar]);
        red[bar] = dials.red[bar] ? '1' : '0';
    }
    expect_int(table, "roll", dials.roll_cell);
    expect_int(table, "pitch", dials.pitch_cell);
    expect_text(table, "red", red);
}

static void check_radar(Table *table)
{
    Blip blip = radar_blip(cell_vector(table, ""));
    expect_int(table, "shown", blip.shown);
    expect_int(table, "x", blip.x);
    expect_int(table, "base_y", blip.base_y);
    expect_int(table, "dot_y", blip.dot_y);
}

static void check_compass(Table *table)
{
    int close = 0;
    while (table_next(table)) {
        Needle needle = compass_needle(cell_vector(table, ""));
        expect_near(table, "x", needle.x, 4);
        expect_near(table, "y", needle.y, 4);
        expect_int(table, "ahead", needle.ahead);
        close += abs(expected_int(table, "x") - needle.x) <= 1 &&
                 abs(expected_int(table, "y") - needle.y) <= 1;
    }
    if (100 * close < 85 * table->rows)
        table_fail(table, line_of("only %d of %d rows are within a pixel, and 85%% must be", close,
                                  table->rows));
}

static Fibonacci cell_generator(Table *table)
{
    int64_t bytes = cell_hex(table, "rng", UINT32_MAX);
    return (Fibonacci){
        {(uint8_t)(bytes >> 24), (uint8_t)(bytes >> 16), (uint8_t)(bytes >> 8), (uint8_t)bytes}};
}

static void expect_generator(Table *table, Fibonacci generator)
{
    expect_text(table, "rng",
                line_of("%02x%02x%02x%02x", generator.at[0], generator.at[1], generator.at[2],
                        generator.at[3])
                    .text);
}

static void check_random(Table *table)
{
    Fibonacci generator = cell_generator(table);
    Joined values = {}, overflows = {};
    for (int i = 0; i < 32; i++) {
        FibonacciDraw draw = fibonacci_draw(&generator);
        join(&values, "", line_of("%02x", (unsigned)draw.value));
        join(&overflows, "", line_of("%d", draw.overflow));
    }
    expect_text(table, "values", values.text);
    expect_text(table, "overflows", overflows.text);
    expect_generator(table, generator);
}

static void expect_arithmetic(Table *table, const CloudTables *tables, const char *version, int n)
{
    uint32_t offsets = FNV_START, sizes = FNV_START;
    for (int i = 0; i < 512; i++) {
        int biased = 256 + cloud_offset(tables, (FibonacciDraw){i % 256, i >= 256}, n);
        offsets = fnv_byte(fnv_byte(offsets, biased), biased >> 8);
    }
    for (int counter = CLOUD_START; counter <= 250 && n <= 128; counter++)
        sizes = fnv_byte(sizes, cloud_size(tables, wreck_next_cloud(counter, 64 * n), 64 * n));
    expect_text(table, line_of("log_%s", version).text,
                n ? line_of("%d", tables->log[n]).text : "");
    expect_hash(table, line_of("offsets_%s", version).text, offsets);
    expect_text(table, line_of("sizes_%s", version).text,
                n <= 128 ? line_of("%08x", sizes).text : "");
}

static void check_tables(Table *table)
{
    CloudTables master = cloud_tables_master(), nes = cloud_tables_nes();
    int n = cell_byte(table, "n");
    expect_int(table, "exp", nes.exp[n]);
    expect_int(table, "exp_half", nes.exp_half[n]);
    expect_arithmetic(table, &master, "master", n);
    expect_arithmetic(table, &nes, "nes", n);
}

static Cloud cell_cloud(Table *table, const CloudTables *tables, int bottom)
{
    Cloud cloud = {tables, cell_byte(table, "counter"),
                   .seeds = (uint32_t)cell_hex(table, "seeds", UINT32_MAX), .right = 255,
                   .bottom = bottom};
    for (Parts parts = cell_parts(table, "origins");
         parts_left(&parts) && cloud.origin_count < MAX_ORIGINS; cloud.origin_count++) {
        cloud.origins[cloud.origin_count].x = parts_int(&parts, INT16_MIN, INT16_MAX);
        cloud.origins[cloud.origin_count].y = parts_int(&parts, INT16_MIN, INT16_MAX);
    }
    return cloud;
}

/* Steps the counter. True if the cloud is then to be drawn. */
static bool step_cloud(Table *table, Cloud *cloud, bool can_burst, bool *bursts)
{
    int depth = abs(cell_int(table, "z", -FARTHEST, FARTHEST));
    cloud->counter = wreck_next_cloud(cloud->counter, depth);
    bool finished = cloud->counter > UINT8_MAX, seen = !finished && cell_byte(table, "in_view");
    cloud->size = finished ? 0 : cloud_size(cloud->tables, cloud->counter, depth);
    *bursts = can_burst && seen && burst_is_due(cloud->counter, depth);
    expect_text(table, "kind",
                finished  ? "finished"
                : *bursts ? "burst"
                : seen    ? "cloud"
                          : "unseen");
    expect_text(table, "counter", finished ? "" : line_of("%d", cloud->counter).text);
    expect_text(table, "size", finished ? "" : line_of("%d", cloud->size).text);
    return seen;
}

static void check_master_explosion(Table *table)
{
    CloudTables tables = cloud_tables_master();
    Cloud cloud = cell_cloud(table, &tables, 191);
    Fibonacci generator = cell_generator(table);
    Particle particles[MAX_PARTICLES];
    bool bursts;
    int count =
        step_cloud(table, &cloud, false, &bursts)
            ? cloud_particles(&cloud, &generator, cell_byte(table, "planet_z_low"), particles)
            : 0;
    Joined text = {};
    for (const Particle *p = particles; p < particles + count; p++)
        join(&text, ";",
             line_of("%d,%d,%c,%d", p->spot.x, p->spot.y, "yrc"[particle_tint(p)],
                     particle_height(p)));
    expect_text(table, "particles", text.text);
    expect_generator(table, generator);
}

static Burst cell_burst(Table *table)
{
    return burst_make(
        cell_choice(table, "region", (const char *const[]){"ntsc", "pal", nullptr}) ? 16 : 10, 128);
}

static void expect_sprites(Table *table, const Burst *burst)
{
    Joined text = {};
    for (const HardwareSprite *sprite = burst->sprites; sprite < burst->sprites + BURST_SPRITES;
         sprite++) {
        const int fields[] = {sprite->x, sprite->y, sprite->attributes, sprite->pattern};
        for (int i = 0; i < COUNT_OF(fields); i++)
            join(&text, i ? "," : ";",
                 fields[i] == SPRITE_UNSET ? line_of("-") : line_of("%d", fields[i]));
    }
    expect_text(table, "sprites", text.text);
}

static void check_nes_step(Table *table)
{
    CloudTables tables = cloud_tables_nes();
    Cloud cloud = cell_cloud(table, &tables, 143);
    Fibonacci generator = cell_generator(table);
    Burst burst = cell_burst(table);
    Particle particles[MAX_PARTICLES];
    bool bursts, seen = step_cloud(table, &cloud, true, &bursts);
    int stir = cell_byte(table, "planet_z_low"), count = 0;
    if (!bursts)
        burst_hide(&burst);
    if (seen)
        count = bursts ? burst_draw(&burst, &cloud, &generator, stir, particles)
                       : cloud_particles(&cloud, &generator, stir, particles);
    uint32_t hash = FNV_START;
    for (const Particle *p = particles; p < particles + count; p++)
        hash = fnv_byte(fnv_byte(fnv_byte(hash, p->spot.x), p->spot.y), p->depth);
    expect_sprites(table, &burst);
    expect_int(table, "count", count);
    expect_hash(table, "hash", hash);
    expect_generator(table, generator);
}

static void check_burst(Table *table)
{
    CloudTables tables = cloud_tables_nes();
    Cloud cloud = cell_cloud(table, &tables, cell_byte(table, "y_limit"));
    cloud.size = cell_byte(table, "size");
    Fibonacci generator = cell_generator(table);
    Burst burst = cell_burst(table);
    Particle particles[MAX_PARTICLES];
    int count = burst_draw(&burst, &cloud, &generator, cell_byte(table, "planet_z_low"), particles),
        lit = 0;
    Joined text = {};
    for (const Particle *p = particles; p < particles + count; p++) {
        const Particle *first = particles;
        while (first->spot.x != p->spot.x || first->spot.y != p->spot.y)
            first++;
        lit += first == p;
        join(&text, ";", line_of("%d,%d,%d", p->spot.x, p->spot.y, p->depth));
    }
    expect_sprites(table, &burst);
    expect_text(table, "particles", text.text);
    expect_int(table, "lit", lit);
    expect_generator(table, generator);
}

const Checker elite_picture_checkers[] = {
    {"flight-projection.tsv", check_projection},
    {"flight-stardust.tsv", check_stardust},
    {"flight-dials.tsv", check_dials},
    {"flight-scanner.tsv", check_radar},
    {"flight-compass.tsv", nullptr, check_compass},
    {"combat-random.tsv", check_random},
    {"combat-explosion-tables.tsv", check_tables},
    {"combat-explosion.tsv", check_master_explosion},
    {"combat-nes-explosion-step.tsv", check_nes_step},
    {"combat-nes-explosion.tsv", check_burst},
    {},
};
