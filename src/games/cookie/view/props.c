#include "games/cookie/view/props.h"

#include "assets.h"
#include "base/text.h"
#include "games/cookie/rules/levels.h"
#include "gfx/shapes.h"

static const struct {
    const char *id;
    Vec2 size;
} drawings[PROP_FLOURED_FOES] = {
    {"charlie-walk-1", {16, 20}},
    {"charlie-walk-2", {16, 20}},
    {"charlie-throw", {16, 20}},
    {"charlie-struck", {16, 14}},
    {"hat", {16, 6}},
    {"bag", {16, 11}},
    {"puff-1", {16, 8}},
    {"puff-2", {16, 11}},
    {"cake", {80, 16}},
    {"open-drawer", {32, 23}},
    {"card", {45, 96}},
    {"custard", {16, 15}},
    {"sugar", {16, 15}},
    {"chocolate", {16, 16}},
    {"cheese", {16, 17}},
    {"peel", {16, 15}},
    {"tack", {16, 16}},
    {"washer", {16, 16}},
    {"bolt", {16, 16}},
    {"fish", {16, 16}},
    {"can", {16, 16}},
    {"monster", {16, 13}},
};

static Prop plain_prop(Prop prop)
{
    return prop >= PROP_ICONS          ? prop - PROP_ICONS + PROP_FOES
           : prop >= PROP_FLOURED_FOES ? prop - FOE_KINDS
                                       : prop;
}

Vec2 prop_size(Prop prop)
{
    return drawings[plain_prop(prop)].size;
}

/* Outlines and red eyes show through, so floured junk still looks like junk. */
static Color dust_with_flour(Color color)
{
    bool dark = color.r + color.g + color.b < 0.7f, red = color.r > 0.9f && color.g < 0.5f;
    return dark || red ? color : color_mix(color, FLOUR_WHITE, 0.75f);
}

static void make_prop(Props *props, Prop prop)
{
    Prop plain = plain_prop(prop);
    bool furniture = prop == PROP_DRAWER || prop == PROP_CARD,
         floured = prop != plain && prop < PROP_ICONS;
    bool drawn_floured = floured && plain < PROP_FOES + STAGES;
    /* Figures are made larger than they are shown, to stay sharp when turned and stretched. */
    float detail = prop >= PROP_ICONS ? 0.8f : furniture || prop == PROP_CAKE ? 1 : 1.6f;
    Vec2 size = prop_size(prop);
    sticker_make(&props->stickers[prop],
                 (const char *)(furniture ? asset_cookie_kitchen : asset_cookie_cast),
                 line_of("%s%s", drawings[plain].id, drawn_floured ? "-floured" : "").text,
                 box_inset((Box){0, 0, size.x, size.y}, furniture ? -3.5f : -1.2f),
                 (SvgStyle){.scale = props->scale * detail,
                            .recolor = floured && !drawn_floured ? dust_with_flour : nullptr});
}

void props_free(Props *props)
{
    for (Prop prop = 0; prop < PROP_COUNT; prop++)
        sticker_free(&props->stickers[prop]);
    canvas_free(&props->scenery);
}

static Color shade_wall(const void *context, Vec2 pixel)
{
    const Set *set = context;
    float distance =
        vec2_length(vec2_sub(pixel, set_point(set, (Vec2){MIDDLE_X, 72}))) / set->scale;
    return color_mix(color_mix(rgb(0x7A4544), rgb(0x5C3540), ease(distance, -20, 110)),
                     rgb(0x382034), ease(distance, 80, 230));
}

static void paint_scenery(const Set *set)
{
    draw_wash(set->canvas, 6 * set->scale, shade_wall, set);
    svg_draw(set->canvas, (const char *)asset_cookie_kitchen, "kitchen",
             (SvgStyle){set->origin, set->scale});
    draw_glow(set->canvas, set_box(set, box_around((Vec2){MIDDLE_X, 27}, 70, 60)),
              color_light(LAMP_AMBER, 0.55f));
    draw_glow(set->canvas, set_box(set, box_around((Vec2){-23, 45.5f}, 30, 30)),
              color_light(rgb(0xFFF0C0), 0.3f));
    draw_glow(set->canvas, set_box(set, box_around((Vec2){-30, 176}, 64, 40)),
              color_light(rgb(0xFF8A30), 0.4f));
    for (int stage = 0; stage < STAGES; stage++)
        set_text(set, (Lettering){FONT_BOLD, 4, .align = 0.5f},
                 (Vec2){232, 39.4f + (float)(DRAWER_SPACING * stage)}, rgb(0x6A3A2C),
                 ingredient_name(stage));
    set_text(set, (Lettering){FONT_BOLD, 4.4f, 0.06f, 0.5f}, (Vec2){275.2f, 181}, rgb(0x4F86B8),
             "FLOUR");
    set_text(set, (Lettering){FONT_REGULAR, 3, 0.14f, 0.5f}, (Vec2){232, 177.2f}, rgb(0xC8CCD4),
             "LEVEL");
}

void set_paint_scenery(const Set *set, Box box)
{
    Props *props = set->props;
    Vec2 origin = {set->origin.x - box.x, set->origin.y - box.y};
    bool rescaled = props->scale != set->scale;
    props->scale = set->scale;
    for (Prop prop = 0; prop < PROP_COUNT && rescaled; prop++)
        make_prop(props, prop);
    if (rescaled || props->scenery.width != (int)box.width ||
        props->scenery.height != (int)box.height ||
        vec2_length(vec2_sub(origin, props->scenery_origin)) > 0.1f) {
        props->scenery_origin = origin;
        if (canvas_resize(&props->scenery, (int)box.width, (int)box.height))
            paint_scenery(&(Set){&props->scenery, set->type, props, origin, set->scale});
    }
    canvas_copy(set->canvas, &props->scenery, (int)box.x, (int)box.y);
}

void set_place(const Set *set, Prop prop, Placing placing)
{
    placing.at = set_point(set, placing.at);
    placing.scale = vec2_scale(placing.scale, set->scale);
    sticker_draw(set->canvas, &set->props->stickers[prop], placing);
}

void set_stand(const Set *set, Prop prop, Vec2 feet, float size)
{
    set_place(set, prop, (Placing){{prop_size(prop).x / 2, prop_size(prop).y}, feet, {size, size}});
}

void set_disc(const Set *set, Vec2 centre, float radius, Color color)
{
    draw_disc(set->canvas, set_point(set, centre), radius * set->scale, paint_solid(color));
}

float set_text(const Set *set, Lettering lettering, Vec2 at, Color color, const char *text)
{
    Typeface face = {lettering.font, lettering.size * set->scale, lettering.tracking};
    float width = type_width(set->type, face, text);
    Vec2 start = set_point(set, at);
    start.x -= width * lettering.align;
    for (int i = 0; i < 8 && lettering.outlined; i++) {
        Vec2 way = vec2_polar(PI / 4 * (float)i, 1);
        type_draw(set->type, set->canvas, face, vec2_add(start, vec2_scale(way, 0.6f * set->scale)),
                  color_fade(OUTLINE_BROWN, color.a * color.a), text);
    }
    type_draw(set->type, set->canvas, face, start, color, text);
    return width / set->scale;
}
