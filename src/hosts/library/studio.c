/* Drawing an instance into the caller's pixels. */
#include "hosts/library/instance.h"

#include "run/projector.h"

#include <stdlib.h>

constexpr int LEAST_SIZE = 16;

struct Studio {
    Projector *projector;
    Ui ui;
    Speaker speaker;
    Canvas padded; /* for widths that the kernels would overrun */
    bool following;
};

void studio_forget(Studio *studio)
{
    if (studio)
        studio->following = false;
}

void studio_destroy(Studio *studio)
{
    if (!studio)
        return;
    projector_destroy(studio->projector);
    type_destroy(studio->ui.type);
    canvas_free(&studio->padded);
    free(studio);
}

static Studio *studio_create(const Game *rules)
{
    Studio *studio = calloc(1, sizeof *studio);
    if (!studio)
        return nullptr;
    studio->ui.type = type_create();
    studio->projector = projector_create(rules, &studio->ui, &studio->speaker);
    if (studio->ui.type && studio->projector)
        return studio;
    studio_destroy(studio);
    return nullptr;
}

static void paint(Triptych *game, TriptychLook look, Canvas *canvas)
{
    const Game *rules = game->session.game;
    Studio *studio = game->studio;
    Stage *stage = &studio->projector->stage;
    stage->state = game->session.state;
    stage->effects = game->session.effects;
    stage->setup = game->setup;
    stage->look = look == TRIPTYCH_MODERN ? LOOK_MODERN : LOOK_CLASSIC;
    stage_set_time(stage, rules, game->ticks, 0);
    if (!studio->following)
        rules->view->begin(studio->projector->view, stage);
    studio->following = true;
    studio->ui.canvas = canvas;
    if (look == TRIPTYCH_ORIGINAL)
        rules->view->original.paint(studio->projector->view, stage);
    else
        projector_draw(studio->projector, canvas);
    studio->speaker.count = 0;
}

static int check_size(const GameView *view, TriptychLook look, int width, int height)
{
    if ((unsigned)look > TRIPTYCH_ORIGINAL)
        return library_refuse("the look must be modern, classic or original");
    if (look == TRIPTYCH_ORIGINAL &&
        (width != view->original.width || height != view->original.height))
        return library_fail(TRIPTYCH_BAD_ARGUMENT,
                            line_of("the original's screen is %d x %d, not %d x %d",
                                    view->original.width, view->original.height, width, height));
    if (min_int(width, height) < LEAST_SIZE || max_int(width, height) > CANVAS_MAX_SIZE)
        return library_fail(TRIPTYCH_BAD_ARGUMENT,
                            line_of("each side must be from %d to %d, not %d x %d", LEAST_SIZE,
                                    CANVAS_MAX_SIZE, width, height));
    return TRIPTYCH_OK;
}

int triptych_draw(Triptych *game, TriptychLook look, uint32_t *pixels, int width, int height)
{
    if (!game || !pixels)
        return library_refuse("the game and the pixels must not be NULL");
    int error = check_size(game->session.game->view, look, width, height);
    if (error)
        return error;
    game->studio = game->studio ? game->studio : studio_create(game->session.game);
    if (!game->studio || !instance_animate(game))
        return library_out_of_memory();
    Canvas direct = {nullptr, width, height, width, .clip = {0, 0, width, height}},
           *padded = &game->studio->padded;
    direct.pixels = pixels;
    if (width % CANVAS_ROW_MULTIPLE == 0) {
        paint(game, look, &direct);
        return TRIPTYCH_OK;
    }
    if (!canvas_resize(padded, width, height))
        return library_out_of_memory();
    paint(game, look, padded);
    canvas_copy(&direct, padded, 0, 0);
    return TRIPTYCH_OK;
}
