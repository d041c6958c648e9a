/* What is drawn over space to help a pilot: names and pointers. */
#include "games/elite/view/bridge.h"

#include "games/elite/rules/bubble.h"
#include "games/elite/view/phrases.h"
#include "ui/widgets.h"

constexpr int POINTER_RADIUS = 190;

static Vec2 in_units(const Ui *ui, const Camera *camera, Vec3 point)
{
    return vec2_scale(camera_project(camera, point), 1 / ui->scale);
}

static bool is_in_view(const Ui *ui, const Camera *camera, Vec3 point)
{
    Box view = camera->viewport;
    view.height = min_float(view.height, 2 * (camera->centre.y - view.y) - 24 * ui->scale);
    return point.z > 1 && box_contains(view, camera_project(camera, point));
}

void markers_line(Ui *ui, Vec2 from, Vec2 to, Color color)
{
    ui_line(ui, from, to, 4, color_fade(rgb(0), 0.5f * color.a));
    ui_line(ui, from, to, 1.5f, color);
}

static void draw_brackets(Ui *ui, Vec2 centre, float half, Color color)
{
    for (int i = 0; i < 4; i++) {
        Vec2 way = {i % 2 ? 1 : -1, i < 2 ? 1 : -1},
             corner = vec2_add(centre, vec2_scale(way, half));
        float arm = min_float(half / 2, 14);
        markers_line(ui, corner, (Vec2){corner.x - arm * way.x, corner.y}, color);
        markers_line(ui, corner, (Vec2){corner.x, corner.y - arm * way.y}, color);
    }
}

static void draw_pointer(Ui *ui, const Camera *camera, Vec3 point, Color color, const char *label)
{
    Vec2 way = {point.x, -point.y};
    way = vec2_length(way) > 0 ? vec2_unit(way) : (Vec2){0, -1};
    Vec2 centre = vec2_scale(camera->centre, 1 / ui->scale);
    /* It stays under the guide's banner and the classic title. */
    float radius =
        min_float(POINTER_RADIUS, 0.68f * (camera->centre.y - camera->viewport.y) / ui->scale);
    ui_arrow(ui, vec2_add(centre, vec2_scale(way, radius)), way, 18, color_fade(rgb(0), 0.6f));
    ui_arrow(ui, vec2_add(centre, vec2_scale(way, radius)), way, 13, color);
    ui_tag(ui, TEXT_LABEL, ALIGN_CENTRE,
           vec2_add(centre, (Vec2){way.x * (radius - 48), way.y * (radius - 20)}), color, label);
}

/* Of several ships close together, only the nearest is named. */
static bool is_crowded(const Ui *ui, const Camera *camera, const Vista *vista, const Sighting *seen)
{
    for (const Sighting *other = seen + 1; other < vista->objects + vista->count; other++)
        if (other->position.z > 1 && other->ship.fate == FATE_WHOLE &&
            vec2_length(vec2_sub(in_units(ui, camera, other->position),
                                 in_units(ui, camera, seen->position))) < 70)
            return true;
    return false;
}

static void mark(Ui *ui, const Camera *camera, const Vista *vista, const Sighting *seen,
                 bool guiding, bool locked)
{
    bool hostile = ship_is_hostile(&seen->ship), body = ship_is_body(&seen->ship);
    Color color = hostile || locked ? UI_DANGER : guiding ? SAFE_GREEN : UI_DIM;
    Line name = text_in_capitals(ship_title(seen->ship.kind));
    float range = vec3_length(seen->position);
    if (!is_in_view(ui, camera, seen->position)) {
        if (hostile || guiding)
            draw_pointer(ui, camera, seen->position,
                         guiding || radar_sees(&seen->ship) ? color : color_fade(UI_DIM, 0.6f),
                         guiding || seen->ship.kind == SHIP_MISSILE ? name.text : "");
        return;
    }
    Vec2 at = in_units(ui, camera, seen->position);
    float size = body ? UNIT : 1.3f * sqrtf((float)ship_classes[seen->shape].area);
    float half = max_float(camera->focal / ui->scale * size / range + 4, 12);
    bool aimed = vec2_length(vec2_sub(at, vec2_scale(camera->centre, 1 / ui->scale))) < half + 60;
    if (!(hostile || locked || guiding || aimed) || half > 130)
        return;
    draw_brackets(ui, at, half, color_fade(color, locked || hostile ? 1 : 0.7f));
    if (!locked && is_crowded(ui, camera, vista, seen))
        return;
    Vec2 corner = {at.x + half + 14, at.y - half - 14};
    ui_tag(ui, TEXT_LABEL, ALIGN_LEFT, corner, color, name.text);
    ui_tag(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){corner.x, corner.y + 16}, UI_DIM,
           locked ? "Missile locked" : range_text(body ? range - UNIT : range).text);
}

void markers_draw(Ui *ui, const Camera *camera, const Vista *vista, const Elite *game)
{
    const Ship *goal = game->countdown > 0 || game->practice == PRACTICE_COMBAT
                           ? nullptr
                           : compass_target(&game->bubble);
    const Ship *lock =
        game->cockpit.lock < game->bubble.count ? &game->bubble.ships[game->cockpit.lock] : nullptr;
    for (const Sighting *seen = vista->objects; seen < vista->objects + vista->count; seen++) {
        bool guiding = goal && goal->serial == seen->ship.serial && goal->kind == seen->ship.kind;
        if (guiding || radar_sees(&seen->ship) ||
            (ship_is_hostile(&seen->ship) && seen->ship.kind != SHIP_COUGAR))
            mark(ui, camera, vista, seen, guiding, lock && lock->serial == seen->ship.serial);
    }
}
