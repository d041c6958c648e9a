/* The launcher's picture: the Sentinel before the sun, and then the solver at play. */
#include "games/sentinel/view/outlook.h"

#include "games/sentinel/view/classic.h"
#include "games/sentinel/view/overview.h"

constexpr int POSTER_SECONDS = 12;
constexpr int PLAY_SECONDS = 24;
constexpr int LANDSCAPES_APART = 1237;

static void start(Attract *attract)
{
    play_start(&attract->world,
               landscape_from_count(attract->games++ * LANDSCAPES_APART % DECIMAL_LANDSCAPES),
               PACE_FREE);
    effects_start(&attract->effects, &attract->world);
    pilot_reset(&attract->pilot, &attract->world, robot_gaze(world_player(&attract->world)));
}

static void play_for(Attract *attract, float seconds)
{
    if (attract->games == 0 || attract->world.outcome != OUTCOME_PLAYING)
        start(attract);
    attract->owed += seconds * SENTINEL_TICK_RATE;
    for (int due = (int)attract->owed; due > 0; due--) {
        Events events = {};
        Command command = pilot_command(&attract->pilot, &attract->world);
        play_tick(&attract->world, command, &events);
        effects_tick(&attract->effects, &attract->world, command, &events);
    }
    attract->owed -= floorf(attract->owed);
}

static void paint_play(View *view, const Stage *stage, Box box)
{
    Attract *attract = &view->attract;
    Canvas *canvas = stage->ui->canvas;
    Outlook outlook = outlook_make(view, &(Stage){.ui = stage->ui,
                                                  .look = stage->look,
                                                  .zoom = 1,
                                                  .state = &attract->world,
                                                  .effects = &attract->effects,
                                                  .blend = attract->owed,
                                                  .seconds = attract->seconds,
                                                  .watching = true});
    if (stage->look == LOOK_CLASSIC) {
        ClassicScreen screen;
        outlook_paint_classic(&outlook, &view->art, &screen, false);
        classic_present(canvas, bitmap_cover(box, 2 * VIEW_WIDTH, VIEW_HEIGHT),
                        picture_bitmap(&screen.view), attract->world.enemy_count);
    } else if (canvas_resize(&view->poster, (int)box.width + 2, (int)box.height + 2)) {
        outlook_paint_modern(&outlook, &view->art, &view->poster);
        canvas_copy(canvas, &view->poster, (int)box.x, (int)box.y);
    }
}

void attract_paint(View *view, const Stage *stage, Box box)
{
    Attract *attract = &view->attract;
    float seconds = ui_live_seconds(stage->ui);
    attract->seconds = fmodf(attract->seconds + seconds, POSTER_SECONDS + PLAY_SECONDS);
    if (attract->seconds < POSTER_SECONDS) {
        poster_paint(stage->ui->canvas, &view->art, stage->look, box, attract->seconds);
    } else {
        play_for(attract, seconds);
        paint_play(view, stage, box);
    }
}
