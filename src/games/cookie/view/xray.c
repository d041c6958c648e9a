/* Cookie's X-ray: hit boxes, velocities, modes, and where whatever is floured will land. */
#include "games/cookie/view/view.h"

#include "games/cookie/rules/charlie.h"
#include "ui/widgets.h"

constexpr int FORESIGHT_TICKS = 300;

static const Vec2 to_middle = {ACTOR_WIDTH / 2.0f, -ACTOR_WIDTH / 2.0f};

static Vec2 on_screen(Box field, Vec2 point)
{
    return vec2_add((Vec2){field.x, field.y}, vec2_scale(point, field.width / FIELD_WIDTH));
}

static void outline(Ui *ui, Box field, Vec2 centre, float side, Color color)
{
    side *= field.width / FIELD_WIDTH;
    ui_outline(ui, box_around(on_screen(field, centre), side, side), 0, 1.5f, color);
}

/* The game itself, run on with no keys held. */
static void draw_path(Ui *ui, Box field, Bake bake, int slot)
{
    const Actor *actor = &bake.kitchen.actors[slot];
    Vec2 at = on_screen(field, vec2_add((Vec2){actor->x, actor->y}, to_middle));
    for (int tick = 0; tick < FORESIGHT_TICKS && actor->state == STATE_FLOURED; tick++) {
        bake_tick(&bake, 0, &(Events){});
        Vec2 next = actor->state == STATE_FLOURED
                        ? on_screen(field, vec2_add((Vec2){actor->x, actor->y}, to_middle))
                        : at;
        ui_line(ui, at, next, 2, rgb(0xFFFFFF));
        at = next;
    }
    ui_tag(ui, TEXT_SMALL, ALIGN_CENTRE, at, UI_TEXT,
           actor->kind == KIND_SPLASH ? "bowl"
           : actor->kind == KIND_NONE ? "bin"
                                      : "recovers");
}

/* Moves a label up until it is on no other. */
static Vec2 clear_of(const Vec2 *labels, int count, Vec2 at)
{
    for (int i = 0; i < count; i++)
        if (fabsf(labels[i].x - at.x) < 140 && fabsf(labels[i].y - at.y) < 20) {
            at.y = labels[i].y - 21;
            i = -1;
        }
    return at;
}

/* The boxes are sized so that two touch just when the rules say so. */
void cookie_xray_draw(Ui *ui, Box field, const Moment *moment)
{
    static const char *const states[] = {"", "floured", "fleeing", "falling"};
    const Kitchen *kitchen = &moment->bake->kitchen;
    Vec2 labels[WORLD_SLOTS];
    int labelled = 0;
    for (int slot = 0; slot < ACTOR_SLOTS; slot++) {
        const Actor *actor = &kitchen->actors[slot];
        bool foe = kind_is_ingredient(actor->kind) || kind_is_junk(actor->kind);
        if (!actor_is_shown(kitchen, actor) ||
            !(foe || actor->kind == KIND_MONSTER || actor->kind == KIND_CHARLIE ||
              actor->kind == KIND_FLOUR))
            continue;
        Vec2 middle = vec2_add(moment_place(moment, slot), to_middle),
             at = on_screen(field, middle);
        if (actor->kind == KIND_FLOUR) {
            outline(ui, field,
                    vec2_add(middle, (Vec2){(FLOUR_NEAR - FLOUR_FAR) / 2.0f,
                                            (FLOUR_FAR - FLOUR_NEAR) / 2.0f}),
                    FLOUR_NEAR + FLOUR_FAR - TOUCH_REACH, rgb(0x5CC8FF));
        } else {
            outline(ui, field, middle, TOUCH_REACH, foe ? UI_DANGER : rgb(0x7CF2B0));
        }
        ui_line(
            ui, at,
            on_screen(field, vec2_add(middle, (Vec2){3 * (float)actor->vx, 3 * (float)actor->vy})),
            2, UI_WARNING);
        if (slot >= FIRST_WORLD_SLOT) {
            labels[labelled] =
                clear_of(labels, labelled, on_screen(field, vec2_add(middle, (Vec2){0, -13})));
            ui_tag(
                ui, TEXT_SMALL, ALIGN_CENTRE, labels[labelled++], UI_TEXT,
                line_of("%d,%d mode %d %s", actor->vx, actor->vy, actor->mode, states[actor->state])
                    .text);
        }
        if (foe && actor->state == STATE_FLOURED)
            draw_path(ui, field, *moment->bake, slot);
    }
}
