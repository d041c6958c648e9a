#include "games/cookie/view/spectrum.h"

#include "assets.h"
#include "base/text.h"
#include "games/cookie/rules/levels.h"

#include <string.h>

enum { BLACK, BLUE, RED, MAGENTA, GREEN, CYAN, YELLOW, WHITE };
constexpr int CELL = 8;
constexpr int SCORES_HEIGHT = 16;
constexpr int PANTRY_X = 208;

static const struct {
    const char *name;
    int ink;
} kinds[KIND_COUNT] = {
    [KIND_CHARLIE] = {"charlie", WHITE}, [KIND_STRUCK] = {"struck", WHITE},
    [KIND_SINKING] = {"struck", WHITE},  [KIND_FLOUR] = {"bag", WHITE},
    [KIND_PUFF] = {"puff", WHITE},       [KIND_CUSTARD] = {"custard", YELLOW},
    [KIND_SUGAR] = {"sugar", GREEN},     [KIND_CHOCOLATE] = {"chocolate", RED},
    [KIND_CHEESE] = {"cheese", YELLOW},  [KIND_PEEL] = {"peel", MAGENTA},
    [KIND_TACK] = {"tack", CYAN},        [KIND_WASHER] = {"washer", CYAN},
    [KIND_BOLT] = {"bolt", CYAN},        [KIND_FISH] = {"fish", GREEN},
    [KIND_CAN] = {"can", GREEN},         [KIND_MONSTER] = {"monster", GREEN},
    [KIND_SPLASH] = {"splash", YELLOW},  [KIND_CHASER] = {"charlie", WHITE},
    [KIND_CAKE] = {"cake", YELLOW},
};

bool spectrum_load(Spectrum *spectrum)
{
    if (!sheet_parse(&spectrum->font, (const char *)asset_pixel_font) ||
        !sheet_parse(&spectrum->figures, (const char *)asset_cookie_sprites))
        return false;
    for (Kind kind = 0; kind < KIND_COUNT; kind++)
        for (int frame = 0; frame < MAX_FRAMES && kinds[kind].name; frame++) {
            const Sprite *own =
                sheet_find(&spectrum->figures, line_of("%s%d", kinds[kind].name, frame + 1).text);
            spectrum->frames[kind][frame] =
                own ? own : sheet_find(&spectrum->figures, kinds[kind].name);
        }
    spectrum->hat = sheet_find(&spectrum->figures, "hat");
    spectrum->life = sheet_find(&spectrum->figures, "life");
    return spectrum->hat && spectrum->life;
}

static Bitmap rows_of(SpectrumScreen *screen, int height)
{
    return (Bitmap){(uint8_t *)screen, FIELD_WIDTH, height};
}

static PixelFont font_of(const Spectrum *spectrum)
{
    return (PixelFont){&spectrum->font, CELL, 1};
}

static void print_number(Bitmap bitmap, const Spectrum *spectrum, int x, int y, int ink, int number,
                         int digits)
{
    for (; digits > 0; digits--, number /= 10)
        sprite_draw(bitmap, spectrum->font.letters['0' + number % 10], x + CELL * (digits - 1) + 1,
                    y, 1, ink);
}

static void frame_box(Bitmap bitmap, Region region, int border, int ink, int inside)
{
    bitmap_fill(bitmap, region, ink);
    bitmap_fill(bitmap,
                (Region){region.left + border, region.top + border, region.right - border,
                         region.bottom - border},
                inside);
}

static void paint_pantry(Bitmap bitmap, const Spectrum *spectrum, int level)
{
    bitmap_fill(bitmap, (Region){PANTRY_X, SCORES_HEIGHT, FIELD_WIDTH, RIM_Y}, GREEN);
    frame_box(bitmap, (Region){PANTRY_X + 2, SCORES_HEIGHT + 13, FIELD_WIDTH - 2, RIM_Y - 2}, 1,
              BLACK, GREEN);
    pixel_text_centred(bitmap, (PixelFont){&spectrum->font, 7, 1}, 232, 19, BLACK, "PANTRY");
    for (int stage = 0; stage < STAGES; stage++) {
        Region drawer = {216, 32 + DRAWER_SPACING * stage, 248, 48 + DRAWER_SPACING * stage};
        bool open = stage == level_stage(level);
        bitmap_fill(bitmap, drawer, open ? BLACK : BLUE);
        frame_box(bitmap,
                  (Region){drawer.left + 2, drawer.top + 2, drawer.right - 2, drawer.bottom - 2}, 1,
                  open ? kinds[KIND_CUSTARD + stage].ink : WHITE, open ? BLACK : BLUE);
        if (!open)
            bitmap_fill(bitmap, (Region){227, drawer.top + 7, 237, drawer.top + 9}, WHITE);
    }
    bitmap_fill(bitmap, (Region){PANTRY_X, RIM_Y, FIELD_WIDTH, RIM_Y + 4}, YELLOW);
    for (int side = 0; side < 2; side++)
        sprite_draw(bitmap, sheet_find(&spectrum->figures, "leg"), PANTRY_X + 38 * side, RIM_Y + 5,
                    1, YELLOW);
    pixel_text_centred(bitmap, (PixelFont){&spectrum->font, 7, 1}, 232, 174, WHITE, "LEV");
    pixel_text_centred(bitmap, font_of(spectrum), 233, 184, CYAN, line_of("%02d", level).text);
}

static void paint_backdrop(Spectrum *spectrum, int level)
{
    static const int bins[] = {0, 32, 144, 176};
    Bitmap bitmap = rows_of(&spectrum->backdrop, FIELD_HEIGHT);
    memset(&spectrum->backdrop, BLACK, sizeof spectrum->backdrop);
    paint_pantry(bitmap, spectrum, level);
    for (int i = 0; i < COUNT_OF(bins); i++)
        sprite_draw(bitmap, sheet_find(&spectrum->figures, "bin"), bins[i], RIM_Y, 1, CYAN);
    for (int row = 0; row < 32; row++) {
        int half = row < 29 ? round_to_int(40 * sqrtf(1 - (float)(row * row) / (31 * 31))) : 20;
        bitmap_fill(bitmap,
                    (Region){MIDDLE_X - half, RIM_Y + row, MIDDLE_X + half, RIM_Y + row + 1},
                    row >= 29        ? GREEN
                    : row / CELL % 2 ? WHITE
                                     : MAGENTA);
    }
    pixel_text(bitmap, font_of(spectrum), 25, 0, WHITE, "P1");
    bitmap_fill(bitmap, (Region){112, 0, 144, CELL - 1}, BLUE);
    pixel_text(bitmap, font_of(spectrum), 113, 0, WHITE, "BEST");
    pixel_text(bitmap, font_of(spectrum), 217, 0, WHITE, "P2");
    spectrum->backdrop_level = level;
}

static void paint_scores(Bitmap bitmap, const Spectrum *spectrum, const Moment *moment)
{
    const Kitchen *kitchen = &moment->bake->kitchen;
    for (int player = 0; player < 2; player++) {
        const Chef *chef = &kitchen->chefs[player];
        print_number(bitmap, spectrum, player ? 200 : 8, CELL, CYAN, chef->score, 6);
        int x = player ? 176 : 64, digits = chef->lives > 9 ? 2 : 1;
        if (chef->lives > 0) {
            print_number(bitmap, spectrum, x - CELL * (digits - 1), 0, WHITE,
                         min_int(chef->lives, 99), digits);
            sprite_draw(bitmap, spectrum->life, x + CELL + 1, 0, 1, WHITE);
        }
    }
    print_number(bitmap, spectrum, 104, CELL, CYAN, moment->best, 6);
    if (kitchen->ready > 0 && !moment->calm && moment->antics->clock / 16 % 2)
        bitmap_fill(bitmap,
                    (Region){kitchen->player ? 216 : 24, 0, kitchen->player ? 232 : 40, CELL},
                    BLACK);
}

static void paint_figure(Bitmap bitmap, const Sprite *sprite, Vec2 place, int ink)
{
    if (sprite)
        sprite_draw(bitmap, sprite, round_to_int(place.x),
                    round_to_int(place.y) - sprite->height + 1, 1, ink);
}

static void paint_actor(Bitmap bitmap, const Spectrum *spectrum, const Moment *moment, int slot)
{
    const Kitchen *kitchen = &moment->bake->kitchen;
    const Actor *actor = &kitchen->actors[slot];
    Kind kind = actor->kind == KIND_RUNNER
                    ? (Kind)(KIND_CUSTARD + level_stage(moment->antics->level))
                    : actor->kind;
    if (!actor_is_shown(kitchen, actor))
        return;
    Vec2 place = moment_place(moment, slot);
    paint_figure(bitmap, spectrum->frames[kind][actor->frame % MAX_FRAMES], place,
                 moment->antics->motions[slot].floured ? WHITE : kinds[kind].ink);
    if (kind == KIND_STRUCK)
        paint_figure(bitmap, spectrum->hat, (Vec2){place.x, actor->timer}, WHITE);
}

static void paint_kitchen(Spectrum *spectrum, const Moment *moment)
{
    const Antics *antics = moment->antics;
    Bitmap whole = rows_of(&spectrum->screen, FIELD_HEIGHT),
           above_rims = rows_of(&spectrum->screen, RIM_Y);
    spectrum->screen = spectrum->backdrop;
    paint_scores(whole, spectrum, moment);
    print_number(whole, spectrum, 96, 168, BLACK, moment_needed(moment), 2);
    if (moment->bake->kitchen.actors[CHARLIE_SLOT].kind == KIND_NONE)
        paint_figure(above_rims, spectrum->frames[KIND_CHARLIE][0],
                     (Vec2){antics->standing.x, antics->standing.y}, WHITE);
    for (int piece = 0; piece < STAGES && moment->bake->hold == HOLD_CAKE; piece++)
        paint_figure(above_rims, spectrum->frames[KIND_CAKE][piece],
                     (Vec2){(float)(64 + ACTOR_WIDTH * piece), RIM_Y}, YELLOW);
}

void spectrum_paint(Spectrum *spectrum, Canvas *canvas, Box box, const Moment *moment)
{
    static const Palette palette = {
        {0x000000, 0x0000FF, 0xFF0000, 0xFF00FF, 0x00FF00, 0x00FFFF, 0xFFFF00, 0xFFFFFF}};
    const Antics *antics = moment->antics;
    Bitmap whole = rows_of(&spectrum->screen, FIELD_HEIGHT);
    if (spectrum->backdrop_level != antics->level)
        paint_backdrop(spectrum, antics->level);
    if (moment->bake->hold == HOLD_OUT || moment->bake->kitchen.over) {
        memset(&spectrum->screen, BLACK, sizeof spectrum->screen);
        memcpy(&spectrum->screen, &spectrum->backdrop,
               SCORES_HEIGHT * sizeof spectrum->screen.at[0]);
        paint_scores(whole, spectrum, moment);
        pixel_text_centred(whole, font_of(spectrum), FIELD_WIDTH / 2, 112, WHITE,
                           moment->bake->kitchen.players == 1
                               ? "GAME OVER"
                               : line_of("PLAYER %d IS OUT", antics->out_player + 1).text);
    } else {
        if (antics->in_kitchen) {
            paint_kitchen(spectrum, moment);
        } else {
            memset(&spectrum->screen, BLACK, sizeof spectrum->screen);
            int stage = level_stage(antics->level);
            pixel_text_centred(whole, font_of(spectrum), FIELD_WIDTH / 2, 48, WHITE,
                               line_of("LEVEL %d", antics->level).text);
            pixel_text_centred(whole, font_of(spectrum), FIELD_WIDTH / 2, 64,
                               kinds[KIND_CUSTARD + stage].ink, ingredient_name(stage));
        }
        for (int slot = ACTOR_SLOTS - 1; slot >= 0; slot--)
            paint_actor(rows_of(&spectrum->screen, RIM_Y), spectrum, moment, slot);
    }
    if (moment->demo)
        bitmap_fill(whole, (Region){0, 0, FIELD_WIDTH, SCORES_HEIGHT}, BLACK);
    bitmap_present(canvas, box, whole, &palette);
}
