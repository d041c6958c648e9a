#include "games/elite/view/portrait.h"

#include "assets.h"
#include "games/elite/view/cosmos.h"
#include "gfx/svg.h"

constexpr int SQUARE = 100;
constexpr int MOST_LAYERS = 8;

/* The uniform, and then what goes on the head, in order. */
static const char *const faces[FACES + 1][MOST_LAYERS] = {
    {"cadet", "freckles", "calm", "smile", "tousled"},
    {"cadet", "freckles", "wary", "level", "tousled"},
    {"cadet", "freckles", "afraid", "gasp", "tousled"},
    {"cadet", "calm", "smile", "cropped", "headset"},
    {"cadet", "wary", "level", "cropped", "headset"},
    {"cadet", "afraid", "grit", "cropped", "headset"},
    {"pilot", "calm", "smirk", "cropped", "headset"},
    {"pilot", "narrow", "grit", "cropped", "headset"},
    {"pilot", "calm", "level", "swept"},
    {"pilot", "stubble", "wary", "smirk", "swept"},
    {"veteran", "stubble", "narrow", "level", "moustache", "swept"},
    {"veteran", "beard", "lines", "narrow", "scar", "level", "grizzled"},
    {"ace", "beard", "lines", "narrow", "scar", "level", "grizzled", "implant"},
    {"ace", "white-beard", "lines", "calm", "scar", "smirk", "silver", "implant"},
    [FACE_OFFICER] = {"navy", "lines", "narrow", "level", "silver", "cap"},
};

/* [GetCmdrImage] */
Portrait portrait_choose(int rank, Standing standing, Condition condition, uint32_t cash)
{
    int mood = max_int((int)condition - CONDITION_GREEN, 0);
    return (Portrait){rank < 2    ? 3 * rank + mood
                      : rank == 2 ? 6 + (condition == CONDITION_RED)
                                  : rank + 5,
                      standing == STANDING_FUGITIVE,
                      (cash >= 10240) + (cash >= 20224) + (cash >= 10027008)};
}

Portrait portrait_of(const Commander *commander, Condition condition)
{
    return portrait_choose(commander_rank(commander), commander_standing(commander), condition,
                           commander->cash);
}

Color condition_color(Condition condition)
{
    return (const Color[]){SKY_BLUE, SAFE_GREEN, UI_WARNING, UI_DANGER}[condition];
}

static void draw_layer(Ui *ui, Box square, const char *id)
{
    svg_draw(ui->canvas, (const char *)asset_elite_faces, id,
             (SvgStyle){vec2_scale((Vec2){square.x, square.y}, ui->scale),
                        square.width * ui->scale / SQUARE});
}

static void draw_reticle(Ui *ui, Box square, Color color)
{
    Vec2 middle = {box_centre(square).x, square.y + 0.46f * square.height};
    for (int ring = 0; ring < 3; ring++) {
        float size = square.width * (0.92f + 0.22f * (float)ring);
        ui_outline(ui, box_around(middle, size, size), size / 2, 1,
                   color_fade(color, 0.4f - 0.12f * (float)ring));
    }
}

/* The face is on a cockpit monitor: dimmed to the cabin's light, lined, and fading into the desk.
 */
static void draw_glass(Ui *ui, Box box, Color light)
{
    Color dark = color_mix(UI_BACKGROUND, light, 0.14f);
    ui_fill(ui, box, 0, color_fade(dark, 0.42f));
    ui_fill(ui, box, 0, color_light(light, 0.1f));
    for (int line = 0; 3 * (float)line < box.height; line++)
        ui_fill(ui, (Box){box.x, box.y + 3 * (float)line, box.width, 1}, 0,
                color_fade(UI_BACKGROUND, 0.22f));
    ui_gradient(ui, (Box){box.x, box.y + 0.68f * box.height, box.width, 0.32f * box.height},
                (Color){}, color_fade(dark, 0.92f));
}

void portrait_draw(Ui *ui, Box box, Portrait portrait, Color background)
{
    static const char *const jewels[] = {"earring", "other-earring", "medallion"};
    const char *const *layers = faces[portrait.face];
    float size = min_float(box.width, 0.84f * box.height);
    Box square = {box_centre(box).x - size / 2, box_bottom(box) - size, size, size};
    Region clip = canvas_clip(ui->canvas, ui_pixels(ui, box));
    ui_gradient(ui, box, color_mix(UI_BACKGROUND, background, 0.1f),
                color_mix(UI_BACKGROUND, background, 0.42f));
    draw_glow(ui->canvas, box_scale(box_inset(square, -0.1f * size), ui->scale),
              color_light(background, 0.5f));
    draw_reticle(ui, square, background);
    draw_layer(ui, square, "neck");
    draw_layer(ui, square, layers[0]);
    draw_layer(ui, square, "head");
    for (int i = 1; i < MOST_LAYERS && layers[i]; i++)
        draw_layer(ui, square, layers[i]);
    for (int i = 0; i < min_int(portrait.jewels, COUNT_OF(jewels)); i++)
        draw_layer(ui, square, jewels[i]);
    if (portrait.glasses)
        draw_layer(ui, square, "glasses");
    draw_glass(ui, box, background);
    ui->canvas->clip = clip;
}

void trumble_draw(Ui *ui, Vec2 centre, float size)
{
    draw_layer(ui, box_around(centre, size, size), "trumble");
}
