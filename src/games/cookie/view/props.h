/* The modern look's pictures, rasterised for one size of the field, and drawing in its units. */
#pragma once

#include "games/cookie/view/antics.h"
#include "gfx/sticker.h"
#include "gfx/type.h"

#define OUTLINE_BROWN rgb(0x24121C)
#define FLOUR_WHITE rgb(0xFFF8EA)
#define LAMP_AMBER rgb(0xFFB454)

constexpr int FOE_KINDS = KIND_MONSTER - KIND_CUSTARD + 1;

typedef enum {
    PROP_WALK,
    PROP_OTHER_STEP,
    PROP_THROW,
    PROP_STRUCK,
    PROP_HAT,
    PROP_BAG,
    PROP_PUFF,
    PROP_SCATTERED_PUFF,
    PROP_CAKE,
    PROP_DRAWER,
    PROP_CARD,
    PROP_FOES, /* by kind, from custard */
    PROP_FLOURED_FOES = PROP_FOES + FOE_KINDS,
    PROP_ICONS = PROP_FLOURED_FOES + FOE_KINDS, /* the ingredients, small */
    PROP_COUNT = PROP_ICONS + STAGES,
} Prop;

/* Starts as all zeros. */
typedef struct {
    float scale;
    Sticker stickers[PROP_COUNT];
    Canvas scenery;
    Vec2 scenery_origin;
} Props;

void props_free(Props *props);
/* The width and height of a prop's own box. */
Vec2 prop_size(Prop prop);

/* Where the field lies on a canvas. */
typedef struct {
    Canvas *canvas;
    Type *type;
    Props *props;
    Vec2 origin;
    float scale; /* pixels to a unit */
} Set;

/* Makes the props again if the size has changed, and paints the scenery over a box of pixels. */
void set_paint_scenery(const Set *set, Box box);

static inline Vec2 set_point(const Set *set, Vec2 point)
{
    return vec2_add(set->origin, vec2_scale(point, set->scale));
}

/* The same, with another origin. */
static inline Set set_moved(const Set *set, Vec2 origin)
{
    return (Set){set->canvas, set->type, set->props, set_point(set, origin), set->scale};
}

static inline Box set_box(const Set *set, Box box)
{
    Vec2 corner = set_point(set, (Vec2){box.x, box.y});
    return (Box){corner.x, corner.y, box.width * set->scale, box.height * set->scale};
}

/* The placing's `at` and `scale` are in the field's units here. */
void set_place(const Set *set, Prop prop, Placing placing);
/* Standing on the middle of its base. */
void set_stand(const Set *set, Prop prop, Vec2 feet, float size);
void set_disc(const Set *set, Vec2 centre, float radius, Color color);

typedef struct {
    Font font;
    float size, tracking;
    float align; /* 0 for the left end of the baseline at the point, 1 for the right */
    bool outlined;
} Lettering;

/* Returns the width. */
float set_text(const Set *set, Lettering lettering, Vec2 at, Color color, const char *text);
