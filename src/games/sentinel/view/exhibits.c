#include "games/sentinel/view/view.h"

#include "games/sentinel/view/classic.h"
#include "ui/widgets.h"

constexpr int SINGLE_STEPS = 6;
constexpr int DISSOLVE_STEPS = 72;
constexpr int SCANNER_STEPS = 24;
constexpr int BAND_ROWS = 8;

typedef struct {
    Dissolve dissolve;
    Noise noise;
    DissolveStep last;
    Pixel pixel; /* the latest pick */
    int picks;
} Dithering;

/* The first picks come one to a step, and the rest ever faster. */
static void dither_to(Dithering *run, int step)
{
    int later = max_int(step - SINGLE_STEPS, 0), span = DISSOLVE_STEPS - SINGLE_STEPS - 2,
        calls = step + later * later * dissolve_picks(run->dissolve.mode, run->dissolve.span) /
                           (span * span);
    for (; calls > 0 && run->dissolve.next != DISSOLVE_DONE; calls--) {
        if (run->dissolve.next == DISSOLVE_PICK) {
            run->pixel = dissolve_pick(&(Noise){run->noise.state}, &(int){run->dissolve.cursor},
                                       run->dissolve.batch);
            run->picks++;
        }
        run->last = dissolve_step(&run->dissolve, &run->noise);
    }
}

/* Beside each band of eight rows, how much of it has been copied. Returns the pixels copied. */
static int draw_bands(Ui *ui, const Dissolve *dissolve, Box beside)
{
    int all = 0, width = COLUMN_WIDTH * dissolve->span.width;
    for (int band = 0; band < VIEW_HEIGHT / BAND_ROWS; band++) {
        int copied = 0;
        for (int i = 0; i < BAND_ROWS * width; i++)
            copied += dissolve->stencil.at[BAND_ROWS * band + i / width]
                                          [COLUMN_WIDTH * dissolve->span.first + i % width] ==
                      STENCIL_NEW;
        float height = beside.height * BAND_ROWS / VIEW_HEIGHT;
        Box bar = {beside.x, beside.y + height * (float)band + 1, beside.width, height - 2};
        ui_fill(ui, bar, 0, UI_PANEL);
        bar.width *= (float)copied / (float)max_int(BAND_ROWS * width, 1);
        ui_fill(ui, bar, 0, ui->accent);
        all += copied;
    }
    return all;
}

/* A real landscape, with a level clearing in front for the object to appear in. */
static void paint_clearing(Picture *before, Picture *after, const Models *models, ObjectType type,
                           int distance)
{
    constexpr int LANDSCAPE = 0;
    constexpr int GROUND = 4;
    constexpr int MIDDLE = 15;
    constexpr int DEPTH = 16;
    World world;
    Scene scene;
    landscape_generate(&world, LANDSCAPE);
    uint8_t (*heights)[CORNERS] = world.terrain.heights.at;
    for (int z = 0; z <= DEPTH; z++)
        for (int x = MIDDLE - 3 - z / 8; x <= MIDDLE + 4 + z / 8; x++)
            heights[z][x] = GROUND;
    world.terrain.shapes = terrain_shapes(&world.terrain.heights);
    Object object = {OBJECT_TREE, .yaw = TURN / 2 + 12, .y = GROUND * LEVEL_HEIGHT + EYE_HEIGHT};
    scene_begin(&scene, models, &world);
    for (int i = 0; i < 4; i++) {
        object.x = (uint8_t)(MIDDLE + (i % 2 ? 2 + i / 2 : -2 - i / 2));
        object.z = (uint8_t)(10 + 5 * i / 3);
        scene_add(&scene, &object);
    }
    Viewpoint viewpoint = {{MIDDLE + 0.5f, GROUND + 0.9f, 0.5f},
                           {0, -min_float(9.0f / (float)distance, 3)}};
    classic_background(before, REDRAW_INSTANT);
    *after = *before;
    classic_paint_scene(before, &scene, viewpoint);
    scene_add(&scene,
              &(Object){(uint8_t)type, MIDDLE, (uint8_t)distance, object.yaw, .y = object.y});
    classic_paint_scene(after, &scene, viewpoint);
}

static void show_dissolve(void *view, Ui *ui, Box box, const int *inputs, int step,
                          Workings *workings)
{
    static const ObjectType types[] = {OBJECT_TREE, OBJECT_BOULDER, OBJECT_ROBOT, OBJECT_SENTINEL};
    ObjectType type = types[inputs[0]];
    RedrawMode mode = inputs[2] ? REDRAW_GAME_OVER : REDRAW_PLAYER;
    Dithering run = {.noise = {NOISE_START}};
    dissolve_clear(&run.dissolve);
    dissolve_begin(
        &run.dissolve, mode,
        dissolve_span(angle_to_tile(0, inputs[1]), dissolve_half_width(OBJECT_NONE, type), 0),
        false);
    dither_to(&run, step);

    Picture shown, changed;
    paint_clearing(&shown, &changed, &((View *)view)->art.models, type, inputs[1]);
    dissolve_compose(&run.dissolve, &shown, &changed, (Pixel){}, (Pixel){});
    Box pixels = bitmap_fit(ui_pixels(ui, (Box){box.x, box.y, box.width - 190, box.height}),
                            2 * VIEW_WIDTH, VIEW_HEIGHT),
        screen = box_scale(pixels, 1 / ui->scale);
    classic_present(ui->canvas, pixels, picture_bitmap(&shown), 1);
    Span span = run.dissolve.span;
    float column = screen.width / VIEW_COLUMNS;
    ui_outline(ui,
               (Box){screen.x + column * (float)span.first, screen.y, column * (float)span.width,
                     screen.height},
               0, 1, UI_WARNING);
    if (run.last == DISSOLVE_PICK)
        ui_outline(
            ui,
            box_around((Vec2){screen.x + column * ((float)run.pixel.x + 0.5f) / COLUMN_WIDTH,
                              screen.y + screen.height * ((float)run.pixel.y + 0.5f) / VIEW_HEIGHT},
                       18, 18),
            9, 2, rgb(0xFFFFFF));
    Box bands = {box_right(screen) + 24, screen.y, 150, screen.height};
    int copied = draw_bands(ui, &run.dissolve, bands),
        area = COLUMN_WIDTH * span.width * VIEW_HEIGHT;
    workings->last_step = DISSOLVE_STEPS;
    workings_add(workings, "Columns redrawn (amber)",
                 line_of("%d to %d", span.first, span.first + span.width - 1));
    workings_add(workings, "Noise", line_of("%06X", run.noise.state));
    workings_add(workings, "Cursor", line_of("%d", run.dissolve.cursor));
    workings_add(workings, "Pixel picked (ringed)", line_of("%d, %d", run.pixel.x, run.pixel.y));
    workings_add(workings, "Picks", line_of("%d of %d", run.picks, dissolve_picks(mode, span)));
    workings_add(workings, "Copied (bars: by band)",
                 line_of("%d%%", 100 * copied / max_int(area, 1)));
    workings->news =
        line_of("%s", step == 0 ? "The screen holds the old picture."
                      : run.dissolve.next == DISSOLVE_DONE
                          ? inputs[2] ? "At game over there is no last copy, so the gaps stay."
                                      : "One last copy fills every gap."
                      : run.picks == 0 ? "The new picture is drawn off screen."
                                       : "One random pixel is copied to the screen.");
}

static const char *const object_names[] = {"Tree", "Boulder", "Robot", "Sentinel", nullptr},
                         *const cause_names[] = {"Your action", "Game over", nullptr};

const Exhibit dissolve_exhibit = {
    "dissolve",
    "The dissolve",
    "DrawUpdatedObject",
    "When something appears or is absorbed, only the columns that it covers are drawn again, off "
    "screen. Random pixels are then copied across, thousands of times, so that the new picture "
    "seeps into the old.",
    "A 2 MHz processor took seconds to draw a view, and could not blend colours. This needs no "
    "memory of what has been copied, and makes the wait itself look like the Sentinel's power.",
    "The random numbers are folded into range, so every third band fills twice as fast: watch the "
    "bars. Picks repeat and leave gaps, and the last copy closes them with a small jump.",
    {{.label = "Object", .choice_keys = object_names, .choice_names = object_names, .initial = 3},
     {.label = "Tiles away", .min = 3, .max = 14, .initial = 5, .counted = true},
     {.label = "Cause", .choice_keys = cause_names, .choice_names = cause_names}},
    8,
    show_dissolve};

/* Under a block of the scanner: its byte, and the pair of bits that lights each row. */
static void draw_byte(Ui *ui, Box column, int byte, bool shown)
{
    Color color = shown ? UI_TEXT : color_fade(UI_DIM, 0.5f);
    ui_text_in(ui, TEXT_FIGURE, ALIGN_CENTRE, ui_take_row(&column, 32), shown ? ui->accent : color,
               line_of("%02X", byte).text);
    for (int row = 0; row < SCANNER_HEIGHT; row++) {
        int pair = byte >> (6 - 2 * row) & 3;
        ui_text_in(ui, TEXT_CAP, ALIGN_CENTRE, ui_take_row(&column, 16), color,
                   line_of("%d%d = %d", pair / 2, pair % 2, pair).text);
    }
}

static void show_scanner(void *, Ui *ui, Box box, const int *inputs, int step, Workings *workings)
{
    Scanner scanner = scanner_blank();
    Noise noise = {0x9E3779}, before = noise;
    ScannerState state = inputs[1] ? SCANNER_SOLID : inputs[0] ? SCANNER_STATIC : SCANNER_OFF;
    for (int tick = 0; tick <= step; tick++) {
        before = noise;
        scanner_update(&scanner, &noise, state, inputs[0] == EXPOSURE_HALF);
    }
    bool painted = noise.state != before.state;
    Box inside = box_inset(box, 28), grid = {inside.x, inside.y + 28, inside.width,
                                             inside.width * SCANNER_HEIGHT / SCANNER_WIDTH};
    int lit = 0;
    ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){grid.x, grid.y - 14}, UI_DIM,
            "The scanner, enlarged: 8 blocks of 4 x 4 pixels");
    ui_text(ui, TEXT_SMALL, ALIGN_LEFT, (Vec2){grid.x, box_bottom(grid) + 34}, UI_DIM,
            painted ? "One random byte for each block. Each pair of its bits says which pixel to "
                      "light in a row, from 0 to 3."
                    : "Nothing has changed, so nothing is painted and no noise is drawn.");
    for (int block = 0; block < SCANNER_BLOCKS; block++) {
        Box cell = ui_cell(grid, block, SCANNER_BLOCKS, UI_GAP);
        for (int i = 0; i < 4 * SCANNER_HEIGHT; i++) {
            int y = i / 4;
            bool on = scanner.inks[y][4 * block + i % 4] == INK_TILE;
            lit += on;
            ui_fill(ui,
                    ui_cell((Box){cell.x, cell.y + cell.height * (float)y / SCANNER_HEIGHT,
                                  cell.width, cell.height / SCANNER_HEIGHT - 2},
                            i % 4, 4, 2),
                    0, on ? ui->accent : UI_RAISED);
        }
        if (painted)
            draw_byte(ui, (Box){cell.x, box_bottom(cell) + 52, cell.width, 0},
                      noise_next(&before).high,
                      state == SCANNER_STATIC &&
                          (inputs[0] != EXPOSURE_HALF || block < SCANNER_BLOCKS / 2));
    }
    workings->last_step = SCANNER_STEPS;
    workings_add(workings, "Tick, of 50 a second", line_of("%d", step));
    workings_add(workings, "Noise", line_of("%06X", noise.state));
    workings_add(workings, "Next noise", line_of("5 x %06X", noise.state));
    workings_add(workings, "Bytes drawn this tick", line_of("%d", painted * SCANNER_BLOCKS));
    workings_add(workings, "Pixels lit", line_of("%d of %d", lit, SCANNER_WIDTH * SCANNER_HEIGHT));
    workings->news =
        line_of("%s", inputs[1]                    ? "While the game is paused the box is solid."
                      : inputs[0] == EXPOSURE_FULL ? "An enemy sees your tile, and will drain you."
                      : inputs[0] ? "An enemy sees only your head, so the right half stays dark."
                                  : "No enemy has a lock on you.");
}

static const char *const seen_names[] = {"Not at all", "Head only", "Fully", nullptr};

const Exhibit scanner_exhibit = {
    "scanner",
    "The scanner",
    "UpdateScannerNow",
    "The little box at the top of the screen is your only warning. While an enemy has you in its "
    "gaze, it fills with fresh static fifty times a second: all of it, or half if only your head "
    "is seen.",
    "It runs in the timer's interrupt, so it keeps hissing while the processor spends seconds on a "
    "view. One random byte paints a whole block, two bits to a row, and the noise is just a "
    "multiplication by 5.",
    "Each row of a block lights one pixel in four, so the static is always exactly a quarter lit. "
    "The dark half still draws its bytes, and throws them away.",
    {{.label = "Seen",
      .choice_keys = seen_names,
      .choice_names = seen_names,
      .initial = EXPOSURE_FULL},
     {.label = "Paused", .choice_keys = off_on_keys, .choice_names = off_on_names}},
    2.5f,
    show_scanner};
