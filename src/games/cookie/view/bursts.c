#include "games/cookie/view/cartoon.h"

#include "base/text.h"
#include "gfx/shapes.h"

constexpr int CLOUD_TICKS = 20;
constexpr int CLOUD_BALLS = 16;
constexpr int POINTS_TICKS = 36;

/* From 0 to 1, and the same in every frame of one burst. */
static float chance(const Burst *burst, int index)
{
    return hash_fraction(97 * burst->seed + (uint32_t)index);
}

static Vec2 round_about(const Burst *burst, int index, int count, float distance)
{
    float angle = 2 * PI * ((float)index + chance(burst, index + count)) / (float)count;
    return vec2_add(burst->at, vec2_polar(angle, distance));
}

static void paint_star(const Set *set, Vec2 centre, float radius, float angle)
{
    for (int pass = 0; pass < 2; pass++)
        for (int point = 0; point < 5; point++) {
            float size = (radius + (pass ? 0 : min_float(radius / 2, 0.8f))) * set->scale;
            Vec2 corners[4] = {set_point(set, centre)};
            for (int i = 1; i < 4; i++) {
                float turn = angle + 2 * PI * ((float)point + 0.5f * (float)(i - 2)) / 5;
                corners[i] = vec2_add(corners[0], vec2_scale((Vec2){sinf(turn), -cosf(turn)},
                                                             i == 2 ? size : 0.52f * size));
            }
            draw_polygon(set->canvas, corners, 4, paint_solid(pass ? LAMP_AMBER : OUTLINE_BROWN),
                         (Border){.grow = 0.4f});
        }
}

static void paint_stars(const Set *set, const Burst *burst, float age, int count)
{
    for (int i = 0; i < count && age < CLOUD_TICKS; i++)
        paint_star(set, round_about(burst, i, count, 9 + 13 * sqrtf(age / CLOUD_TICKS)),
                   (1.5f + 1.2f * chance(burst, i)) * ramp(age, CLOUD_TICKS, 11),
                   0.25f * age + (float)i);
}

static void paint_dashes(const Set *set, const Burst *burst, float age)
{
    constexpr int DASHES = 7;
    for (int i = 0; i < DASHES && age < 10; i++) {
        Vec2 head = round_about(burst, i, DASHES, 12 + 1.3f * age),
             tail = round_about(burst, i, DASHES, 6 + 1.9f * age);
        Vec2 way = vec2_sub(head, burst->at);
        float width = 0.9f * ramp(age, 10, 4);
        Vec2 side = vec2_scale((Vec2){-way.y, way.x}, width / vec2_length(way));
        Vec2 corners[] = {set_point(set, tail), set_point(set, vec2_add(head, side)),
                          set_point(set, vec2_sub(head, side))};
        draw_polygon(set->canvas, corners, 3, paint_solid(FLOUR_WHITE), (Border){});
        set_disc(set, head, width, FLOUR_WHITE);
    }
}

/* It swells, drifts a little with the blow, then splits and shrinks away. */
static void paint_cloud(const Set *set, const Burst *burst, float age)
{
    float swell = lerp(0.45f, 1, ease(age, -2, 6)), left = ramp(age, CLOUD_TICKS, 6);
    Vec2 drift = vec2_scale(burst->way, 0.25f * age);
    for (int tone = 0; tone < 2 && left > 0; tone++)
        for (int i = 0; i < CLOUD_BALLS; i++) {
            float distance = (2 + 7.5f * chance(burst, 40 + i)) * swell * (1.7f - 0.7f * left);
            float radius = (2.5f + 2.5f * chance(burst, 60 + i)) * swell * left;
            Vec2 centre = vec2_add(round_about(burst, i, CLOUD_BALLS, distance), drift);
            if (tone)
                centre = vec2_sub(centre, (Vec2){0.16f * radius, 0.2f * radius});
            set_disc(set, centre, tone ? 0.84f * radius : radius,
                     tone ? FLOUR_WHITE : rgb(0xE2CFCB));
        }
    for (int i = 0; i < 8 && left > 0; i++)
        set_disc(set, round_about(burst, i, 8, 13 + 0.6f * age + 5 * chance(burst, 80 + i)),
                 0.65f * left, FLOUR_WHITE);
    paint_dashes(set, burst, age);
    paint_stars(set, burst, age, 3);
}

static void paint_drops(const Set *set, const Burst *burst, float age, Color color)
{
    for (int i = 0; i < 7 && age < 26; i++) {
        float rise = 1.4f + 1.1f * chance(burst, i);
        Vec2 centre = {burst->at.x + (float)(i - 3) * (1.8f + 0.2f * age),
                       burst->at.y + 2 - rise * age + 0.085f * age * age};
        set_disc(set, centre, 1.5f + 0.6f * chance(burst, 9 + i), OUTLINE_BROWN);
        set_disc(set, centre, 1.05f + 0.6f * chance(burst, 9 + i), color);
    }
}

static void paint_dust(const Set *set, const Burst *burst, float age)
{
    for (int i = 0; i < 5 && age < CLOUD_TICKS; i++)
        set_disc(set,
                 (Vec2){burst->at.x + (float)(i - 2) * (2 + 0.14f * age),
                        burst->at.y - age * (0.25f + 0.3f * chance(burst, i))},
                 2.6f * ramp(age, CLOUD_TICKS, 0), rgb(0x9AA8B4));
}

static void paint_particles(const Set *set, const Burst *burst, float age)
{
    switch (burst->kind) {
    case BURST_SPECK:
        if (age < 14)
            set_disc(
                set,
                vec2_add(round_about(burst, 0, 1, 4 * chance(burst, 5)), (Vec2){0, 0.2f * age}),
                1.1f * ramp(age, 14, 0), color_fade(FLOUR_WHITE, 0.8f));
        break;
    case BURST_CLOUD: paint_cloud(set, burst, age); break;
    case BURST_SPLASH:
        paint_drops(set, burst, age,
                    kind_is_ingredient((Kind)burst->value)
                        ? batter_color(burst->value - KIND_CUSTARD)
                        : rgb(0x7DB59A));
        break;
    case BURST_DUST: paint_dust(set, burst, age); break;
    case BURST_STARS:
        paint_dashes(set, burst, age);
        paint_stars(set, burst, age, 7);
        break;
    default: break;
    }
}

void bursts_paint(const Set *set, const Moment *moment, bool points)
{
    for (const Burst *burst = moment->antics->bursts; burst < moment->antics->bursts + MAX_BURSTS;
         burst++) {
        float age = moment_age(moment, burst->age);
        bool penalty = burst->kind == BURST_PENALTY;
        if (!points)
            paint_particles(set, burst, age);
        else if ((penalty || burst->kind == BURST_POINTS) && age < POINTS_TICKS)
            set_text(
                set, (Lettering){FONT_BOLD, 6.4f, .align = 0.5f, .outlined = true},
                (Vec2){burst->at.x, burst->at.y - (penalty ? 26.0f : 8.0f) - 2.2f * sqrtf(age)},
                color_fade(penalty ? rgb(0xFF7A6B) : LAMP_AMBER,
                           ramp(age, POINTS_TICKS, POINTS_TICKS - 8)),
                penalty ? "5 more!" : line_of("+%d", burst->value).text);
    }
}
