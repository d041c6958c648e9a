#include "games/sentinel/view/outlook.h"

#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/status.h"

#include <string.h>

constexpr int SIGHTS_ROW = 196;
constexpr int LETTER_WIDTH = 4;
constexpr int SCANNER_LEFT = COLUMN_WIDTH * SCANNER_CELL;

static void paint_objects(Picture *picture, const Outlook *outlook, const Art *art,
                          const Object objects[SLOTS], Mark *mark)
{
    Scene scene;
    scene_begin(&scene, &art->models, outlook->world);
    for (int slot = 0; slot < SLOTS; slot++)
        if (objects[slot].type != OBJECT_NONE)
            scene_add(&scene, &objects[slot]);
    outlook_mark(outlook, &scene);
    *mark = scene.mark;
    classic_background(picture, REDRAW_INSTANT);
    classic_paint_scene(picture, &scene, outlook->viewpoint);
}

/* It stands five tiles ahead and level with the eye, on black. */
static void paint_victor(Picture *picture, const Outlook *outlook, const Art *art)
{
    Figure figure =
        figure_make(outlook->world->victor,
                    (Vec3){0, -(float)EYE_HEIGHT / LEVEL_HEIGHT, VICTOR_DISTANCE}, TURN / 2.0f);
    classic_background(picture, REDRAW_GAME_OVER);
    classic_paint_figure(picture, &art->models, &figure,
                         (Viewpoint){.gaze = gaze_of(robot_gaze(&(Object){.pitch = -12}))});
}

/* How far the scene has slid since the view was centred on a direction. */
static Pixel slide_since(const Outlook *outlook, Direction direction)
{
    Gaze then = gaze_of(direction), now = outlook->viewpoint.gaze;
    return (Pixel){round_to_int(PIXELS_PER_YAW * wrap_float(then.yaw - now.yaw, TURN)),
                   round_to_int(PIXELS_PER_PITCH * (now.pitch - then.pitch))};
}

static Pixel sights_pixel(const Outlook *outlook)
{
    if (outlook->world->pace == PACE_FREE)
        return (Pixel){VIEW_WIDTH / 2, VIEW_HEIGHT / 2};
    Pixel slide = slide_since(outlook, robot_gaze(world_player(outlook->world)));
    return (Pixel){outlook->aim.sights_x + slide.x, SIGHTS_ROW - outlook->aim.sights_y + slide.y};
}

static void paint_view(Picture *view, const Outlook *outlook, const Art *art)
{
    const Effects *effects = outlook->effects;
    const Redraws *redraws = &effects->redraws;
    Picture changed;
    Mark mark;
    paint_objects(view, outlook, art, redraws->shown, &mark);
    if (effects->rot != ROT_NONE) {
        paint_victor(&changed, outlook, art);
        dissolve_compose(&effects->dissolve, view, &changed, (Pixel){}, (Pixel){});
        return;
    }
    if (redraws->begun) {
        Object objects[SLOTS];
        memcpy(objects, redraws->shown, sizeof objects);
        objects[redraws->waiting[0].slot] = redraws->waiting[0].object;
        paint_objects(&changed, outlook, art, objects, &mark);
        dissolve_compose(&effects->dissolve, view, &changed, sights_pixel(outlook),
                         slide_since(outlook, redraws->gaze));
    } else if (outlook->aiming) {
        picture_draw_sights(view, sights_pixel(outlook));
    }
    classic_paint_mark(view, &mark, outlook->viewpoint,
                       !outlook->calm && fmodf(outlook->seconds, 0.8f) < 0.4f);
}

static void paint_cells(Bitmap row, const Art *art, int energy)
{
    static const char *const icons[CELL_FRAME_RIGHT + 1] = {[CELL_GOLD_ROBOT] = "gold",
                                                            [CELL_ROBOT] = "robot",
                                                            [CELL_TREE] = "tree",
                                                            [CELL_BOULDER] = "boulder"};
    Cell cells[VIEW_COLUMNS];
    status_cells(energy, cells);
    for (int i = 0; i < VIEW_COLUMNS; i++) {
        int x = COLUMN_WIDTH * i;
        if (icons[cells[i]])
            sprite_draw(row, sheet_find(&art->sheet, icons[cells[i]]), x, 0, 1, INK_TILE);
        else if (cells[i] >= CELL_FRAME_LEFT)
            bitmap_fill(row,
                        (Region){x + (cells[i] == CELL_FRAME_LEFT ? 3 : 0), 0,
                                 x + (cells[i] == CELL_FRAME_RIGHT ? 1 : 4), SCANNER_HEIGHT + 2},
                        INK_SLOPE);
    }
}

/* The original's icons and scanner, with the energy in figures and a compass in the gap between. */
static void paint_status(Bitmap row, const Outlook *outlook, const Art *art, bool paused)
{
    PixelFont font = {&art->sheet, LETTER_WIDTH, 1};
    paint_cells(row, art, outlook->world->energy);
    Scanner scanner = outlook_scanner(outlook, paused);
    for (int y = 0; y < SCANNER_HEIGHT; y++)
        memcpy(bitmap_row(row, 1 + y) + SCANNER_LEFT, scanner.inks[y], SCANNER_WIDTH);
    pixel_text_centred(row, font, 74, 1, INK_TILE, line_of("%d", outlook->world->energy).text);
    int point =
        floor_mod(round_to_int(outlook->viewpoint.gaze.yaw * COUNT_OF(compass_points) / TURN),
                  COUNT_OF(compass_points));
    pixel_text_centred(row, font, 90, 1, INK_SLOPE, compass_points[point]);
    if (outlook->effects->warning)
        pixel_text(row, font, 101, 1, INK_TILE, "SEEN");
}

void outlook_paint_classic(const Outlook *outlook, const Art *art, ClassicScreen *screen,
                           bool paused)
{
    memset(screen->status, INK_BLACK, sizeof screen->status);
    if (outlook->travelling && outlook->effects->rot == ROT_NONE)
        memset(&screen->view, INK_BLUE, sizeof screen->view);
    else
        paint_view(&screen->view, outlook, art);
    if (outlook->effects->rot == ROT_NONE)
        paint_status(classic_screen_bitmap(screen), outlook, art, paused);
}
