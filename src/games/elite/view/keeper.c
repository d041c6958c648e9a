/* Writing what is earned in play to the logbook, on the right commander's page. */
#include "games/elite/view/bridge.h"

#include "games/elite/rules/practice.h"
#include "games/elite/rules/schema.h"
#include "games/elite/view/advice.h"
#include "games/elite/view/story.h"

/* Starting again then takes up this page. */
static void turn_to_page(Stage *stage, const Page *page)
{
    ((Logbook *)stage->profile)->latest = page->id;
    stage->setup.values[SETUP_PAGE] = (int32_t)page->id;
}

void keeper_begin(Bridge *bridge, Stage *stage)
{
    const Elite *game = stage->state;
    const Setup *setup = &stage->setup;
    const Logbook *logbook = stage->profile;
    bridge->saving = !stage->watching && !game->practice &&
                     (setup->values[SETUP_VOYAGE] == VOYAGE_CAREER || stage->ticks > 0);
    uint32_t source = stage->ticks == 0 ? logbook->latest : (uint32_t)setup->values[SETUP_PAGE];
    bridge->page = bridge->saving ? logbook_find_for(logbook, setup->id, source, &game->saved) : -1;
    if (bridge->saving && bridge_page(bridge, stage)->id != 0)
        turn_to_page(stage, bridge_page(bridge, stage));
}

const Page *bridge_page(const Bridge *bridge, const Stage *stage)
{
    static const Page stranger = {.name = "Jameson", .guided = true};
    const Logbook *logbook = stage->profile;
    int place = bridge->page < 0 && bridge->saving
                    ? logbook_find(logbook, (uint32_t)stage->setup.values[SETUP_PAGE])
                    : bridge->page;
    return place < 0 ? &stranger : &logbook->pages[place];
}

static void save(Bridge *bridge, Stage *stage, Event event)
{
    const Elite *game = stage->state;
    Logbook *logbook = stage->profile;
    if (bridge->page < 0) {
        Page branch = *bridge_page(bridge, stage);
        branch.lead = 0;
        logbook_name_apart(logbook, &branch);
        bridge->page = logbook_add(logbook, branch, stage->entropy);
        bridge_notify(bridge,
                      bridge->page < 0
                          ? "The list of commanders is full, so only this game's replay keeps it"
                          : line_of("This career is saved as %s, a commander of its own, so that "
                                    "no other loses anything",
                                    branch.name)
                                .text);
        if (bridge->page < 0)
            return;
    }
    Page *page = logbook_edit(logbook, bridge->page, stage->entropy);
    turn_to_page(stage, page);
    page->game = stage->setup.id;
    page->deleted = false;
    page->aided |= stage->aided;
    page->guided |= advice_trip_is_done(game, event);
    page->lead = (uint8_t)story_better_lead(page->lead, story_rumour_here(game));
    page->commander = game->saved;
    stage->profile_changed = true;
}

void keeper_follow_rewind(Bridge *bridge, Stage *stage)
{
    const Elite *game = stage->state;
    if (bridge->rewound && bridge->saving && bridge->page >= 0 &&
        !commanders_equal(&bridge_page(bridge, stage)->commander, &game->saved))
        save(bridge, stage, (Event){});
    bridge->rewound = false;
}

static void record_time(Stage *stage)
{
    if (stage->aided || stage->watching)
        return;
    logbook_add_time(stage->profile, practice_score(stage->state));
    stage->profile_changed = true;
}

void keeper_note(Bridge *bridge, Stage *stage, Event event)
{
    /* A launch earns nothing, but marks the flight as this page's to resume. */
    bool due = event.kind == ELITE_DOCKED || event.kind == ELITE_EJECTED ||
               event.kind == ELITE_TRADED || event.kind == ELITE_ANSWERED ||
               (event.kind == ELITE_LAUNCHED && bridge->page >= 0);
    if (due && bridge->saving)
        save(bridge, stage, event);
    if (event.kind == ELITE_PRACTICE_WON)
        record_time(stage);
}
