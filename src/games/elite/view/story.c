#include "games/elite/view/story.h"

#include "games/elite/almanac.h"

constexpr int FIRST_GOSSIP = 10;
constexpr int LAST_GOSSIP = 22;
constexpr int AT_ORARRA = 24;

static const char navy[] = "Navy Operations";

Letter story_letter(Dispatch dispatch, const Commander *commander)
{
    static const Letter letters[DISPATCHES] = {
        [DISPATCH_HUNT_BRIEFING] =
            {navy,
             "A prototype is loose",
             {"Your combat record has come to our notice. A ship called the Constrictor has been "
              "taken from the test berths at Xeer, and we would sooner see it wrecked than sold.",
              "Its shielding is new. Of all lasers, only a military one will mark it, and slowly.",
              "It was last tracked at Reesdice. Dock there, listen to the talk, and follow it."}},
        [DISPATCH_HUNT_REWARD] =
            {navy,
             "The Constrictor is no more",
             {"Our salvage crews have counted the pieces, and there are enough of them.",
              "5,000 Cr has been paid to you. As far as anyone else is concerned, it was for "
              "freight. Keep fighting: we may call again, in the third galaxy."}},
        [DISPATCH_COURIER_SUMMONS] =
            {navy,
             "Report to Ceerdi",
             {"We need a pilot who looks like a trader and does not fight like one.",
              "Dock at Ceerdi, in this galaxy. The rest cannot be said on an open channel."}},
        [DISPATCH_COURIER_PLANS] =
            {"Naval Intelligence, Ceerdi",
             "A package for Birera",
             {"What has just been loaded into your computer is a chart of the Thargoids' home "
              "defences. It cost us dearly, and there is no copy.",
              "They would hear any signal and watch any warship, so it goes by you. Take it to our "
              "base at Birera.",
              "They know that it is missing. Expect them all the way."}},
        [DISPATCH_COURIER_REWARD] =
            {"Fleet Command, Birera",
             "Delivered",
             {"The chart is whole, and the fleet is already reading it.",
              "While we talked, our fitters gave your ship a naval energy unit. No shop sells one, "
              "and it recharges half as fast again as the best that they do. Your rating has been "
              "raised, too."}},
        [DISPATCH_TRUMBLE_OFFER] =
            {"A merchant on the dock",
             "One Trumble, 5,000 Cr",
             {"Long way between stars, isn't it? Nobody to talk to. Now, this is a Trumble. It "
              "purrs, it hardly eats, and I have only the one.",
              "Five thousand, and I shall not be passing this way again. No, I don't take them "
              "back."}},
    };
    Letter letter = letters[dispatch];
    if (dispatch == DISPATCH_HUNT_BRIEFING && commander->galaxy > 0)
        letter.paragraphs[2] =
            "It has come to this galaxy. Dock wherever you can, and listen to the talk.";
    return letter;
}

/* `step` counts along the trail; gossip is the same in thirteen places. */
static const struct {
    int step, galaxy;
    const char *leads_to, *text;
} rumours[RUMOURS] = {
    [1] = {.text = "A notice at the gate advises visitors to leave with the same face that they "
                   "came with. The clinics here have been careless."},
    [2] = {1, 0, "Reesdice",
           "The berth that held the Constrictor is still roped off. The guards say that it ran for "
           "Reesdice."},
    [3] = {2, 0, "Arexe",
           "A fuel clerk remembers a ship with no markings that paid in cash. Its pilot asked the "
           "way to Arexe."},
    [4] = {3, 1, nullptr,
           "An unmarked ship had a galactic drive fitted here, and used it. It is in the second "
           "galaxy now."},
    [5] = {5, 1, "Inbibe",
           "Two Vipers came home to Errius full of holes. What they had chased went on to Inbibe."},
    [6] = {6, 1, "Ausar",
           "A trader at Inbibe emptied a beam laser into a stranger, who did not seem to notice, "
           "and left for Ausar."},
    [7] = {7, 1, "Usleri",
           "The insurers at Ausar have stopped covering the run to Usleri. They will not say why."},
    [8] = {8, 1, "Orarra", "Nothing that has left Usleri for Orarra this month has arrived."},
    [9] = {.text = "The station's clocks all run four minutes fast, so that pilots will think they "
                   "have docked early for once."},
    [FIRST_GOSSIP] = {4, 1, "Errius"},
    [23] = {.text = "Nobody here has heard of your stolen ship. Are you sure that it was this "
                    "galaxy, and not the second?"},
    [AT_ORARRA] = {9, 1, "Orarra",
                   "The docks at Orarra are full of ships that dare not launch. It is out there "
                   "now, away from the station."},
    [25] =
        {.text =
             "The lost property office here holds eleven escape pods, one of them still occupied."},
};

static int row_of(int rumour)
{
    return rumour >= FIRST_GOSSIP && rumour <= LAST_GOSSIP ? FIRST_GOSSIP : rumour;
}

int story_rumour_here(const Elite *game)
{
    System here = commander_system(&game->commander);
    return game->phase == PHASE_DOCKED ? missions_rumour(game->commander.galaxy, &here,
                                                         game->commander.missions & MISSION_HUNTING)
                                       : 0;
}

const char *story_rumour_text(int rumour, int variety)
{
    static const char *const gossip[] = {
        "A courier says that something fast and unmarked nearly rammed her at Errius.",
        "The talk in the bar is of a pirate at Errius whom lasers do not hurt.",
        "Freight rates to Errius have doubled. They blame one ship.",
        "A mechanic has heard of an odd hull, all shielding, that was serviced at Errius.",
        "The police want witnesses to a fight at Errius. It was five to one, and the five lost."};
    return row_of(rumour) == FIRST_GOSSIP ? gossip[floor_mod(variety, COUNT_OF(gossip))]
                                          : rumours[rumour].text;
}

int story_better_lead(int lead, int rumour)
{
    return rumours[row_of(rumour)].step > rumours[row_of(lead)].step ? rumour : lead;
}

static int system_named(int galaxy, const char *name)
{
    System chart[SYSTEMS];
    int number;
    galaxy_chart(galaxy, chart);
    almanac_search(chart, name, &number, 1);
    return number;
}

static Task hunt(const Commander *commander, int lead)
{
    int galaxy = lead ? rumours[row_of(lead)].galaxy : min_int(commander->galaxy, 1);
    const char *goal = lead ? rumours[row_of(lead)].leads_to : galaxy == 0 ? "Reesdice" : nullptr;
    galaxy = commander->galaxy > 0 && galaxy == 0 ? 1 : galaxy;
    goal = lead && rumours[row_of(lead)].galaxy != galaxy ? nullptr : goal;
    Line next = galaxy != commander->galaxy ? line_of("Use a galactic drive to reach galaxy 2.")
                : !goal ? line_of("Dock at stations in this galaxy until you hear of it.")
                : lead == AT_ORARRA
                    ? line_of("Patrol Orarra, outside the safe zone, until it attacks.")
                    : line_of("Dock at %s for news of it.", goal);
    return (Task){"Destroy the Constrictor",
                  line_of("%s It is proof against every laser but a military one.", next.text),
                  lead ? story_rumour_text(lead, lead) : nullptr,
                  goal && galaxy == commander->galaxy ? system_named(galaxy, goal) : -1};
}

static Task errand(const Commander *commander, const char *title, const char *text, Place place)
{
    bool near = commander->galaxy == COURIER_GALAXY;
    return (Task){title, line_of("%s%s", text, near ? "" : " It is in galaxy 3."),
                  .system = near ? galaxy_nearest(COURIER_GALAXY, place) : -1};
}

static Task waiting(const Commander *commander, int kills, const char *where)
{
    return (Task){
        "No orders",
        line_of("The Navy calls on pilots who dock in %s with %d kill points. You have %u.", where,
                kills, (unsigned)(commander->tally / POINTS_PER_KILL)),
        .system = -1};
}

Task story_task(const Commander *commander, int lead)
{
    switch (missions_stage(commander)) {
    case STAGE_UNKNOWN_TO_NAVY: return waiting(commander, HUNT_KILLS, "galaxy 1 or 2");
    case STAGE_HUNTING: return hunt(commander, lead);
    case STAGE_HUNT_WON:
        return (Task){"Claim the reward",
                      {"The Constrictor is destroyed. Dock at any station."},
                      .system = -1};
    case STAGE_HUNT_PAID: return waiting(commander, COURIER_KILLS, "galaxy 3");
    case STAGE_SUMMONED:
        return errand(commander, "Report to Ceerdi", "Dock at Ceerdi for your orders.",
                      plans_source);
    case STAGE_CARRYING_PLANS:
        return errand(commander, "Carry the plans to Birera",
                      "Dock at Birera. Thargoids will hunt you until you do.", plans_goal);
    default:
        return (Task){
            "Both missions are done", {"The Navy has nothing more to ask."}, .system = -1};
    }
}
