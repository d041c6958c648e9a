#include "hosts/cli/cli.h"

#include "hosts/posix/media.h"
#include "shell/gallery.h"

constexpr int WIDTH = 1280;
constexpr int HEIGHT = 720;
constexpr int RATE = 10;

typedef struct {
    Gallery gallery;
    void *view;
    Canvas canvas;
    Ui ui;
    Input input;
} Showing;

/* Once through, with its rest at the end. */
static const Canvas *next_frame(void *source)
{
    Showing *showing = source;
    float before = showing->gallery.step;
    ui_begin(&showing->ui, &showing->canvas, &showing->input, showing->ui.canvas ? 1.0f / RATE : 0);
    gallery_frame(&showing->gallery, &showing->ui, showing->view);
    return showing->gallery.step < before ? nullptr : &showing->canvas;
}

static Status write_animation(int index, const char *path)
{
    const GameView *view = games[gallery_game(index)]->view;
    Showing showing = {.gallery = gallery_open(index),
                       .view = view->create(),
                       .ui = {.type = type_create(), .hintless = true},
                       .input = {.pointer = {-1, -1}}};
    Line why = line_of("out of memory");
    bool written = showing.view && showing.ui.type &&
                   canvas_resize(&showing.canvas, WIDTH, HEIGHT) &&
                   media_write_gif(path, (Reel){next_frame, &showing, RATE}, &why);
    if (showing.view)
        view->destroy(showing.view);
    type_destroy(showing.ui.type);
    canvas_free(&showing.canvas);
    return cli_wrote(written, path, &why);
}

static Status exhibit(const Call *call)
{
    const char *out = cli_flag(call, "out");
    Launch launch = launch_default();
    Line why;
    if (!launch_parse(&launch, "exhibit", call->operands[0], &why))
        return cli_fail(STATUS_WRONG_CALL, why);
    if (out)
        return text_ends_with(out, ".gif") ? write_animation(launch.exhibit, out)
                                           : cli_refuse_value("--out", out, "named .gif");
    return cli_launch(launch);
}

const Subcommand exhibit_command = {
    .words = "exhibit",
    .operands = "NAME",
    .summary = "Steps through a routine: dissolve, scanner, explosion, station or flour.",
    .example = "exhibit explosion --out explosion.gif",
    .flags = {{"out", "FILE", "write it as a GIF, with no window"}},
    .run = exhibit,
};
