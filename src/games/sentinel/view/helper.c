#include "games/sentinel/view/helper.h"

#include "games/sentinel/sentinel.h"

void helper_begin(Helper *helper)
{
    helper->help = HELP_NONE;
    helper->retreating = false;
    adviser_reset(&helper->adviser);
}

void helper_rejoin(Helper *helper)
{
    helper->help = helper->help == HELP_SHOWING ? HELP_HINTS : helper->help;
    adviser_reset(&helper->adviser);
}

bool helper_despairs(const Helper *helper)
{
    return helper->adviser.prospect == PROSPECT_NONE && helper->help != HELP_SHOWING;
}

static bool is_touched(const Input *input)
{
    for (int i = 0; i < BINDING_UNDO; i++)
        if (input->pressed && input_binds(input, &sentinel_bindings[i], input->pressed))
            return true;
    return vec2_length(input->motion) > 6;
}

static void retreat(Helper *helper, Stage *stage, bool asked)
{
    const World *world = stage->state;
    bool hopeless = helper_despairs(helper) || world->outcome > OUTCOME_WON;
    if (helper->retreating && (asked || helper->adviser.prospect == PROSPECT_WIN ||
                               (hopeless && stage->ticks == helper->undone_at))) {
        helper->retreating = false;
    } else if (asked || (helper->retreating && hopeless)) {
        helper->retreating = hopeless && stage->advising;
        helper->undone_at = stage->ticks;
        stage->request = REQUEST_UNDO;
    }
}

void helper_steer(Helper *helper, Stage *stage, Gaze gaze)
{
    const World *world = stage->state;
    Input *input = stage->ui->input;
    if (input_take(input, &sentinel_bindings[BINDING_HINT]) && world->outcome == OUTCOME_PLAYING) {
        helper->help = (helper->help + 1) % HELP_KINDS;
        pilot_reset(&helper->pilot, world, gaze_direction(gaze));
        pilot_open_with(&helper->pilot, &helper->adviser.plan);
        adviser_reset(&helper->adviser);
    } else if (helper->help == HELP_SHOWING && is_touched(input)) {
        helper_rejoin(helper);
    }
    stage->advising = helper->help != HELP_NONE || stage->options[OPTION_MARK];
    if (stage->advising && helper->help != HELP_SHOWING && stage->ui->seconds > 0)
        adviser_think(&helper->adviser, world);
    retreat(helper, stage, input_take(input, &sentinel_bindings[BINDING_UNDO]));
}
