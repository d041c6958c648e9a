/* The view, the dissolve and the scanner. */
#include "conformance/sentinel.h"

#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/effects.h"
#include "games/sentinel/view/faces.h"
#include "games/sentinel/view/status.h"

#include <string.h>

constexpr int PIXELS_LISTED = 8;

static Noise cell_noise(Table *table)
{
    return (Noise){(uint32_t)cell_int(table, "noise", 1, 0xFFFFFF)};
}

static uint32_t hash_picture(const Picture *picture)
{
    return fnv_bytes(FNV_START, picture, sizeof *picture);
}

static int count_other_than(const Picture *picture, int ink)
{
    int count = 0;
    for (int y = 0; y < VIEW_HEIGHT; y++)
        for (int x = 0; x < VIEW_WIDTH; x++)
            count += picture->at[y][x] != ink;
    return count;
}

static void check_faces(Table *table)
{
    TileFace faces[2];
    int count =
        tile_faces((Shape)cell_int(table, "shape", 0, 15), cell_int(table, "parity", 0, 1), faces);
    Joined text = {};
    for (const TileFace *face = faces; face < faces + count; face++) {
        char corners[5] = "";
        for (int i = 0; i < face->count; i++)
            corners[i] = (char)('a' + face->corners[i]);
        join(&text, " ", line_of("%s:%d:%d", corners, (int)face->ink, (int)face->edge_ink));
    }
    expect_text(table, "faces", text.text);
}

static Object cell_robot(Table *table)
{
    return (Object){.yaw = (uint8_t)cell_int(table, "yaw", 0, TURN - 1),
                    .pitch = (int8_t)cell_int(table, "pitch", PITCH_MIN, PITCH_MAX)};
}

static float cell_float(Table *table, const char *column)
{
    return (float)cell_int(table, column, -20000, 20000);
}

static void check_projection(Table *table)
{
    Object robot = cell_robot(table);
    Viewpoint viewpoint = {{cell_float(table, "eye_x") + 0.5f,
                            cell_float(table, "eye_y") / LEVEL_HEIGHT,
                            cell_float(table, "eye_z") + 0.5f},
                           gaze_of(robot_gaze(&robot))};
    if (viewpoint.eye.z < 0)
        viewpoint = classic_preview_viewpoint();
    Vec2 pixel =
        classic_project(viewpoint, (Vec3){cell_float(table, "x"), cell_float(table, "height"),
                                          cell_float(table, "z")});
    expect_near(table, "px", floor((double)pixel.x), 1);
    expect_near(table, "py", floor((double)pixel.y), 1);
}

/* Presses the key for one tick, and counts the ticks for which the view then moves. */
static void check_pan(Table *table)
{
    static const char *const pans[] = {"left", "right", "up", "down", nullptr};
    static Effects effects;
    World world;
    play_start(&world, 0, PACE_ORIGINAL);
    Object *robot = &world.objects[world.player], given = cell_robot(table);
    robot->yaw = given.yaw;
    robot->pitch = given.pitch;
    effects_start(&effects, &world);
    Command command = command_keys(keys_pan((Pan)cell_choice(table, "direction", pans)));
    int frames = 0;
    for (int tick = 0; tick < SENTINEL_TICK_RATE; tick++, command = command_keys(0)) {
        Events events = {};
        play_tick(&world, command, &events);
        effects_tick(&effects, &world, command, &events);
        frames += (effects.gaze.yaw - effects.last_gaze.yaw) % FINE_TURN ||
                  effects.gaze.pitch != effects.last_gaze.pitch;
    }
    expect_int(table, "yaw", robot->yaw);
    expect_int(table, "pitch", robot->pitch);
    expect_int(table, "frames", frames);
}

static void check_icons(Table *table)
{
    Cell cells[VIEW_COLUMNS];
    status_cells(cell_int(table, "energy", 0, MAX_ENERGY), cells);
    char text[VIEW_COLUMNS + 1] = "";
    for (int i = 0; i < VIEW_COLUMNS; i++)
        text[i] = ".GRTtBb[=]"[cells[i]];
    expect_text(table, "cells", text);
}

static void check_dots(Table *table)
{
    static const char *const kinds[] = {"black", "stars", nullptr};
    Noise noise = cell_noise(table), ahead = noise;
    Joined start = {};
    for (int i = 0; i < PIXELS_LISTED; i++) {
        Pixel dot = noise_dot(&ahead);
        join(&start, " ", line_of("%d,%d", dot.x, dot.y));
    }
    bool stars = cell_choice(table, "kind", kinds);
    int bursts = cell_int(table, "bursts", 0, 100000);
    Picture picture;
    memset(&picture, stars ? INK_BLACK : INK_TILE, sizeof picture);
    if (stars && bursts == 3)
        noise_starfield(&noise, &picture);
    else
        noise_bursts(&noise, &picture, stars ? INK_SLOPE : INK_BLACK, bursts);
    expect_text(table, "start", start.text);
    expect_int(table, "changed", count_other_than(&picture, stars ? INK_BLACK : INK_TILE));
    expect_hash(table, "hash", hash_picture(&picture));
    expect_int(table, "noise", noise.state);
}

/* The least half-width stands for the change of type that brings it. */
static void check_span(Table *table)
{
    Polar way =
        angle_to_tile(cell_int(table, "dx", -TILES, TILES), cell_int(table, "dz", -TILES, TILES));
    ObjectType type = (ObjectType)cell_int(table, "type", 0, OBJECT_TOWER);
    int half_width =
        max_int(dissolve_half_width(OBJECT_NONE, type), cell_int(table, "least", 0, 255));
    if (type == OBJECT_MEANIE && half_width == 104)
        half_width = dissolve_half_width(OBJECT_TREE, type);
    if (type == OBJECT_TREE && half_width == 116)
        half_width = dissolve_half_width(OBJECT_BOULDER, type);
    Span span = dissolve_span(way, half_width, FINE * cell_int(table, "yaw", 0, TURN - 1));
    expect_int(table, "bearing", way.angle);
    expect_int(table, "distance", way.length);
    expect_int(table, "half", angle_polar(half_width, way.length).angle);
    expect_int(table, "first", span.first);
    expect_int(table, "width", span.width);
}

static Span cell_span(Table *table, const char *width_column, int least_width)
{
    int first = cell_int(table, "first", 0, VIEW_COLUMNS - 1);
    return (Span){first, cell_int(table, width_column, least_width, VIEW_COLUMNS - first)};
}

static void check_order(Table *table)
{
    Noise noise = cell_noise(table);
    Span batch = cell_span(table, "columns", 1);
    int cursor = cell_int(table, "cursor", 0, 255),
        count = dissolve_loop_picks(cell_int(table, "loops", 1, 255));
    Picture picked = {};
    Joined start = {};
    uint32_t hash = FNV_START;
    for (int i = 0; i < count; i++) {
        Pixel pixel = dissolve_pick(&noise, &cursor, batch);
        if (i < PIXELS_LISTED)
            join(&start, " ", line_of("%d,%d", pixel.x, pixel.y));
        picked.at[pixel.y][pixel.x] = true;
        hash = fnv_byte(fnv_byte(hash, pixel.x), pixel.y);
    }
    expect_text(table, "start", start.text);
    expect_int(table, "count", count);
    expect_int(table, "distinct", count_other_than(&picked, false));
    expect_hash(table, "hash", hash);
    expect_int(table, "noise", noise.state);
    expect_int(table, "cursor", cursor);
}

/* The screen, with the recording's test patterns in place of the old and new scenes. */
static uint32_t hash_screen(const Dissolve *dissolve, Pixel sights)
{
    Picture view, changed;
    classic_background(&changed, dissolve->mode);
    for (int y = 0; y < VIEW_HEIGHT; y++)
        for (int x = 0; x < VIEW_WIDTH; x++) {
            view.at[y][x] = (uint8_t)((x + 2 * y + x / 8) % 4);
            if (y >= VIEW_HEIGHT / 2)
                changed.at[y][x] = (uint8_t)((3 * x + y + y / 8) % 4);
        }
    dissolve_compose(dissolve, &view, &changed, sights, (Pixel){});
    return hash_picture(&view);
}

static void check_update(Table *table)
{
    static const char *const modes[] = {"instant", "player", "enemy", "gameover", nullptr};
    static const char *const steps[] = {[DISSOLVE_HIDE_FIRST] = "hide",
                                        [DISSOLVE_HIDE] = "hide",
                                        [DISSOLVE_COPY] = "copy",
                                        [DISSOLVE_SHOW] = "show"};
    Parts parts = cell_parts(table, "sights");
    bool sights_on = parts_left(&parts);
    Pixel sights = {};
    if (sights_on) {
        sights.x = parts_int(&parts, 0, VIEW_WIDTH - 1);
        sights.y = parts_int(&parts, 0, VIEW_HEIGHT - 1);
    }
    Noise noise = cell_noise(table);
    Dissolve dissolve = {.cursor = cell_int(table, "cursor", 0, 255)};
    dissolve_clear(&dissolve);
    dissolve_begin(&dissolve, (RedrawMode)cell_choice(table, "mode", modes),
                   cell_span(table, "width", 0), sights_on);

    Joined events = {}, dithered = {};
    int abort_at = cell_int(table, "abort", 0, INT32_MAX), picks = 0, batch_picks = 0;
    while (dissolve.next != DISSOLVE_DONE) {
        if (dissolve.next == DISSOLVE_PICK && ++picks == abort_at)
            dissolve.aborted = true;
        DissolveStep step = dissolve_step(&dissolve, &noise);
        if (step == DISSOLVE_DRAW) {
            join(&events, " ", line_of("draw:%d:%d", dissolve.batch.first, dissolve.batch.width));
            batch_picks = picks;
        } else if (step != DISSOLVE_PICK) {
            join(&events, " ", line_of("%s", steps[step]));
        } else if (dissolve.next != DISSOLVE_PICK) {
            join(&events, " ", line_of("dither:%d", picks - batch_picks));
            join(&dithered, ",", line_of("%08x", hash_screen(&dissolve, sights)));
        }
    }
    expect_text(table, "events", events.text);
    expect_text(table, "dithered", dithered.text);
    expect_hash(table, "final", hash_screen(&dissolve, sights));
    expect_int(table, "noise", noise.state);
    expect_int(table, "cursor", dissolve.cursor);
}

static void check_scanner(Table *table)
{
    static const char *const calls[] = {"now", "frame", nullptr}, *const states[] = {
                                                                      "off", "static", "solid",
                                                                      nullptr};
    Scanner scanner = {.last = (ScannerState)cell_choice(table, "last", states)};
    Noise noise = cell_noise(table);
    ScannerState state = (ScannerState)cell_choice(table, "state", states);
    (cell_choice(table, "call", calls) ? scanner_update : scanner_paint)(
        &scanner, &noise, state, cell_int(table, "half", 0, 1));
    for (int row = 0; row < SCANNER_HEIGHT; row++) {
        char text[SCANNER_WIDTH + 1] = "";
        for (int x = 0; x < SCANNER_WIDTH; x++)
            text[x] = (char)('0' + scanner.inks[row][x]);
        expect_text(table, line_of("row%d", row + 1).text, text);
    }
    expect_text(table, "last", states[scanner.last]);
    expect_int(table, "noise", noise.state);
}

const Checker sentinel_screen_checkers[] = {
    {"world-faces.tsv", check_faces},  {"world-projection.tsv", check_projection},
    {"world-pan.tsv", check_pan},      {"world-icons.tsv", check_icons},
    {"dither-dots.tsv", check_dots},   {"dither-span.tsv", check_span},
    {"dither-order.tsv", check_order}, {"dither-update.tsv", check_update},
    {"scanner.tsv", check_scanner},    {},
};
