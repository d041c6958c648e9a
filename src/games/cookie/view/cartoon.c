#include "games/cookie/view/cartoon.h"

#include "base/text.h"
#include "games/cookie/rules/levels.h"
#include "gfx/shapes.h"

#define PAPER rgb(0xFBEBCB)

constexpr int BOWL_SLICES = 36;

Color batter_color(int stage)
{
    static const uint32_t colors[STAGES] = {0xFFE787, 0xFFB3D0, 0x7E4024, 0xFFC93C, 0xFF9432};
    return rgb(colors[stage]);
}

/* The inside of the bowl, `across` from -1 to 1. */
static float bowl_floor(float across)
{
    return 162 + 24.8f * powf(max_float(1 - powf(fabsf(across), 2.3f), 0), 0.46f);
}

static void paint_batter(const Set *set, const Moment *moment, int stage, float share)
{
    float slosh = ramp(moment_age(moment, moment->antics->needed_age), 45, 0);
    float time = moment_age(moment, moment->antics->clock),
          level = 186.4f - 4.3f * ((float)stage + share);
    bool top = stage == level_stage(moment->antics->level);
    Vec2 last[2] = {};
    for (int slice = 0; slice <= BOWL_SLICES; slice++) {
        float across = -cosf(PI * (float)slice / BOWL_SLICES), x = MIDDLE_X + 36.4f * across;
        float wave = 0.7f * sinf(7 * across + 2.1f * (float)stage) +
                     (top ? 1.1f * slosh * sinf(5 * across + 0.4f * time) : 0);
        Vec2 next[] = {set_point(set, (Vec2){x, clamp_float(level + wave, 164,
                                                            max_float(bowl_floor(across), 164))}),
                       set_point(set, (Vec2){x, max_float(bowl_floor(across), 164)})};
        if (slice > 0)
            draw_polygon(set->canvas, (Vec2[]){last[0], next[0], next[1], last[1]}, 4,
                         paint_solid(batter_color(stage)), (Border){.grow = 0.5f});
        last[0] = next[0];
        last[1] = next[1];
    }
}

/* It gains a layer for each ingredient of the cake. */
static void paint_bowl(const Set *set, const Moment *moment)
{
    const Antics *antics = moment->antics;
    int stage = level_stage(antics->level);
    for (int layer = stage; layer >= 0; layer--)
        if (layer < stage || antics->filled > 0)
            paint_batter(set, moment, layer, layer < stage ? 1 : antics->filled);
    Vec2 gleam[] = {{72, 166}, {74.4f, 166}, {80.5f, 178}, {79.4f, 179}, {74.4f, 173}};
    for (int i = 0; i < COUNT_OF(gleam); i++)
        gleam[i] = set_point(set, gleam[i]);
    draw_polygon(set->canvas, gleam, COUNT_OF(gleam), paint_solid(color_fade(rgb(0xFFFFFF), 0.55f)),
                 (Border){});

    Box plate = set_box(set, box_around((Vec2){MIDDLE_X, 174.6f}, 22, 16));
    draw_box(set->canvas, plate, plate.height, paint_solid(OUTLINE_BROWN));
    draw_box(set->canvas, box_inset(plate, 0.6f * set->scale), plate.height,
             paint_solid(rgb(0xFFF8EA)));
    draw_outline(set->canvas, box_inset(plate, 1.6f * set->scale), plate.height, 0.4f * set->scale,
                 LAMP_AMBER);
    /* Few sizes, so that the letters stay in their cache. */
    float size = 9.5f * (1 + 0.1f * rintf(3 * ramp(moment_age(moment, antics->needed_age), 12, 2)));
    set_text(set, (Lettering){FONT_BOLD, size, .align = 0.5f},
             (Vec2){MIDDLE_X, 174.6f + 0.37f * size}, OUTLINE_BROWN,
             line_of("%d", moment_needed(moment)).text);
}

static void paint_pantry(const Set *set, int level)
{
    int stage = level_stage(level);
    float top = (float)(32 + DRAWER_SPACING * stage);
    set_place(set, PROP_DRAWER, (Placing){.at = {216, top}, .scale = {1, 1}});
    set_text(set, (Lettering){FONT_BOLD, 3.8f, .align = 0.5f}, (Vec2){232, top + 20.9f},
             OUTLINE_BROWN, ingredient_name(stage));
    set_text(set, (Lettering){FONT_BOLD, level > 999 ? 5.0f : 8.0f, .align = 0.5f},
             (Vec2){232, 185}, PAPER, line_of("%d", level).text);
}

static void paint_banner(const Set *set, float y, const char *title, const char *words)
{
    set_text(set, (Lettering){FONT_BOLD, 15, .align = 0.5f, .outlined = true}, (Vec2){128, y},
             LAMP_AMBER, title);
    set_text(set, (Lettering){FONT_BOLD, 6, .align = 0.5f, .outlined = true}, (Vec2){128, y + 12},
             PAPER, words);
}

static void dim(const Set *set, Box box, float darkness)
{
    draw_box(set->canvas, box, 0, paint_solid(color_fade(rgb(0x160C14), darkness)));
}

static void paint_parade(const Set *set, Box box, const Moment *moment)
{
    static const char *const habits[STAGES] = {"It bounces from wall to wall.", "It jitters about.",
                                               "It wanders where it likes.", "It hops.",
                                               "It swoops in curves."};
    int level = moment->antics->level, stage = level_stage(level);
    dim(set, box, 0.86f);
    draw_glow(set->canvas, set_box(set, box_around((Vec2){128, 98}, 340, 70)),
              color_light(LAMP_AMBER, 0.4f));
    paint_banner(set, 52, line_of("Level %d: %s", level, ingredient_name(stage)).text,
                 habits[stage]);
    /* It waits in the light until the chase begins. */
    if (moment->bake->hold == HOLD_START)
        set_stand(set, (Prop)(PROP_FOES + stage), (Vec2){128, 110},
                  1.6f * ease(moment->bake->hold_ticks, 0, 8));
    Lettering plain = {FONT_REGULAR, 5.6f, .align = 0.5f};
    set_text(set, plain, (Vec2){128, 128}, PAPER,
             line_of("Knock %d into the bowl with bags of flour.", level_needs(level)).text);
    set_text(set, plain, (Vec2){128, 137}, color_fade(PAPER, 0.7f),
             "You throw the way that you last moved. Everything kills at a touch.");
    set_text(set, plain, (Vec2){128, 146}, color_fade(PAPER, 0.7f),
             "Junk belongs in the bins: in the bowl it costs you five more.");
}

void cartoon_paint(const Set *set, Box box, const Moment *moment)
{
    const Bake *bake = moment->bake;
    if (region_is_empty(set->canvas->clip))
        return;
    set_paint_scenery(set, box);
    paint_pantry(set, moment->antics->level);
    paint_bowl(set, moment);
    if (bake->hold == HOLD_OUT || bake->kitchen.over) {
        int player = moment->antics->out_player;
        dim(set, box, 0.8f);
        paint_banner(set, 88,
                     bake->kitchen.players == 2 ? line_of("Player %d is out", player + 1).text
                                                : "Out of chefs",
                     line_of("%d points, on level %d", bake->kitchen.chefs[player].score,
                             bake->kitchen.chefs[player].level)
                         .text);
        return;
    }
    if (!moment->antics->in_kitchen)
        paint_parade(set, box, moment);
    Region clip =
        canvas_clip(set->canvas, (Box){box.x, box.y, box.width,
                                       floorf(set_point(set, (Vec2){0, RIM_Y}).y) - box.y});
    if (moment->antics->in_kitchen)
        bursts_paint(set, moment, false);
    cast_paint(set, moment);
    set->canvas->clip = clip;
    bursts_paint(set, moment, true);
    Set over_bowl = set_moved(set, (Vec2){MIDDLE_X - 128, 0});
    if (bake->hold == HOLD_CAKE)
        paint_banner(&over_bowl, 112, "A cake!", "2500 points, and one more chef");
}

static const Lettering label = {FONT_REGULAR, 3.3f, 0.16f};

static void paint_score(const Set *set, float x, const char *name, int score, Color color)
{
    x += set_text(set, label, (Vec2){x, 9.4f}, rgb(0xD8B8A0), name) + 3;
    set_text(set, (Lettering){FONT_BOLD, 7.4f, 0.02f}, (Vec2){x, 10.4f}, color,
             line_of("%06d", score).text);
}

static void paint_lives(const Set *set, float x, int lives, int room)
{
    for (int life = 0; life < (lives > room ? 1 : lives); life++)
        set_stand(set, PROP_HAT, (Vec2){x + 5 + 9.6f * (float)life, 10.2f}, 0.74f);
    if (lives > room)
        set_text(set, (Lettering){FONT_BOLD, 5.4f}, (Vec2){x + 11, 9.8f}, PAPER,
                 line_of("%d", lives).text);
}

/* In units from the card's top left. */
static void paint_card(const Set *set, const Moment *moment)
{
    const float middle = 22.5f;
    int stage = level_stage(moment->antics->level);
    Color brown = rgb(0x7E3A1E);
    set_place(set, PROP_CARD, (Placing){.scale = {1, 1}});
    set_text(set, (Lettering){FONT_BOLD, 5.2f, 0.08f, 0.5f}, (Vec2){middle, 12}, brown, "WANTED");
    set_stand(set, (Prop)(PROP_FOES + stage), (Vec2){middle, 39.5f}, 1.36f);
    set_text(set, (Lettering){FONT_BOLD, 6.2f, .align = 0.5f}, (Vec2){middle, 49}, OUTLINE_BROWN,
             ingredient_name(stage));
    set_text(set, (Lettering){FONT_BOLD, 14, .align = 1}, (Vec2){middle + 1, 64}, rgb(0xB83C30),
             line_of("%d", moment_needed(moment)).text);
    set_text(set, (Lettering){FONT_REGULAR, 5.2f}, (Vec2){middle + 3.4f, 64}, brown, "more");
    Box bar = set_box(set, (Box){5, 68, 35, 2.4f});
    draw_box(set->canvas, bar, bar.height, paint_solid(rgb(0xE4CCA4)));
    bar.width *= moment->antics->filled;
    draw_box(set->canvas, bar, bar.height, paint_solid(rgb(0xE8902C)));
    for (int i = 0; i < STAGES; i++) {
        float x = middle + 8 * (float)(i - 2);
        set_place(set, (Prop)(PROP_ICONS + i),
                  (Placing){{8, prop_size((Prop)(PROP_ICONS + i)).y},
                            {x, 82.5f},
                            {0.44f, 0.44f},
                            .faded = i > stage ? 0.6f : 0});
        set_disc(set, (Vec2){x, 86.6f}, i > stage ? 0.7f : 1.4f,
                 i < stage    ? rgb(0x43955E)
                 : i == stage ? rgb(0xE8902C)
                              : rgb(0xD0B48C));
    }
}

void cartoon_paint_boards(const Set *set, Box box, const Moment *moment, const char *note)
{
    const Kitchen *kitchen = &moment->bake->kitchen;
    if (moment->demo || region_is_empty(set->canvas->clip))
        return;
    bool two = kitchen->players == 2;
    /* The card hangs beside the pantry or over the beam, where there is room. */
    bool beside = set_point(set, (Vec2){307, 0}).x <= box_right(box),
         above = set_point(set, (Vec2){0, -106}).y >= box.y;
    for (int player = 0; player < kitchen->players; player++) {
        float x = 2 + 78 * (float)player;
        paint_score(set, x, two ? line_of("P%d", player + 1).text : "SCORE",
                    kitchen->chefs[player].score,
                    player == kitchen->player ? LAMP_AMBER : color_fade(PAPER, 0.55f));
        paint_lives(set, x + (two ? 44.0f : 58.0f), kitchen->chefs[player].lives, two ? 2 : 6);
    }
    if (*note)
        set_text(set, (Lettering){FONT_BOLD, 3.6f, 0.16f, 1}, (Vec2){255, 9.4f}, LAMP_AMBER, note);
    else
        paint_score(set, 207, "BEST", moment->best, PAPER);
    if (!moment->antics->in_kitchen || moment->bake->hold == HOLD_OUT || kitchen->over)
        return;
    if (beside || above) {
        Set card = set_moved(set, beside ? (Vec2){260, 24} : (Vec2){105.5f, -102});
        paint_card(&card, moment);
    } else {
        set_stand(set, (Prop)(PROP_ICONS + level_stage(moment->antics->level)), (Vec2){161, 12},
                  0.6f);
        set_text(set, (Lettering){FONT_BOLD, 6}, (Vec2){168, 10}, PAPER,
                 line_of("%d more", moment_needed(moment)).text);
    }
}
