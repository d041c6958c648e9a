#include "games/elite/view/phrases.h"

#include "games/elite/almanac.h"
#include "games/elite/rules/market.h"
#include "games/elite/rules/outfitter.h"

const char *const facing_titles[MOUNTS] = {"FRONT VIEW", "REAR VIEW", "LEFT VIEW", "RIGHT VIEW"};
const char *const mount_names[MOUNTS] = {"Front", "Rear", "Left", "Right"};
const char *const condition_titles[4] = {"DOCKED", "GREEN", "YELLOW", "RED"};

Line message_text(const Elite *game)
{
    if (game->cockpit.message == MESSAGE_DOCKING_COMPUTER && !game->cockpit.autopilot)
        return (Line){};
    static const char *const plain[MESSAGE_KINDS] = {
        [MESSAGE_NONE] = "",
        [MESSAGE_ENERGY_LOW] = "Energy is low",
        [MESSAGE_SCOOPING_FUEL] = "Scooping fuel",
        [MESSAGE_DOCKING_COMPUTER] = "Docking computer engaged",
        [MESSAGE_GALACTIC] = "Leaving the galaxy",
        [MESSAGE_TARGET_LOST] = "The target has gone",
        [MESSAGE_MISSILE_JAMMED] = "The missile will not launch",
        [MESSAGE_INCOMING_MISSILE] = "Missile inbound!",
        [MESSAGE_PRAISE] = "Fine shooting!",
    };
    int subject = game->cockpit.message_subject;
    switch (game->cockpit.message) {
    case MESSAGE_SCOOPED: return line_of("Scooped: %s", good_name(subject % GOODS));
    case MESSAGE_CARGO_LOST: return line_of("Cargo lost: %s", good_name(subject % GOODS));
    case MESSAGE_GEAR_LOST: return line_of("Wrecked: %s", gear_name((Gear)(subject % GEAR_COUNT)));
    case MESSAGE_BOUNTY:
        return line_of("Bounty: %s Cr",
                       tenths_text(ship_classes[subject % SHIP_KINDS].bounty).text);
    default: return line_of("%s", plain[game->cockpit.message]);
    }
}

const char *verdict_text(Verdict verdict)
{
    static const char *const texts[VERDICTS] = {
        [DONE] = "",
        [NOT_THAT_MANY] = "There is none left to trade",
        [NO_ROOM_IN_HOLD] = "There is no room in the hold",
        [NOT_ENOUGH_CASH] = "You cannot afford that",
        [NOT_SOLD_HERE] = "That is not sold here: it needs a higher tech level",
        [ALREADY_FITTED] = "The ship cannot take any more of that",
        [NOT_FITTED] = "That equipment is not fitted",
        [NOT_DOCKED] = "You can trade only in a station",
        [NOT_IN_FLIGHT] = "Launch first",
        [NO_DESTINATION] = "Choose a destination on a chart first",
        [OUT_OF_RANGE] = "There is not enough fuel to reach that system",
        [ALREADY_COUNTING] = "The countdown has already begun",
        [IN_WITCHSPACE] = "That does not work in witchspace",
        [STATION_NEAR] = "No jump: the station is too near",
        [SHIPS_NEAR] = "No jump: another ship is too near",
        [PLANET_NEAR] = "No jump: the planet is too near",
        [SUN_NEAR] = "No jump: the sun is too near",
        [NO_STATION] = "A docking computer can be hired only in the station's safe zone",
    };
    return texts[verdict];
}

Line death_cause(const Elite *game)
{
    static const char *const causes[DEATH_KINDS] = {
        [DEATH_NONE] = "",
        [DEATH_LASER] = "Shot down by the ",
        [DEATH_MISSILE] = "Hit by a missile",
        [DEATH_COLLISION] = "Collided with the ",
        [DEATH_PLANET] = "Flew into the planet",
        [DEATH_SUN] = "Burnt up by the sun",
        [DEATH_STATION_HOSTILE] = "The station kept its doors shut",
        [DEATH_STATION_ANGLE] = "Hit the station's wall",
        [DEATH_STATION_ROLL] = "Met the slot crosswise",
    };
    bool named = game->death == DEATH_LASER || game->death == DEATH_COLLISION;
    return line_of("%s%s", causes[game->death], named ? ship_classes[game->killer].name : "");
}

const char *death_advice(Death death)
{
    static const char *const advice[DEATH_KINDS] = {
        [DEATH_NONE] = "",
        [DEATH_LASER] = "Flying straight makes you an easy mark. Turn to face your attacker, and "
                        "use a missile early. Combat practice is on the title screen.",
        [DEATH_MISSILE] =
            "An E.C.M. destroys every missile in range. Without one, turn hard or shoot it.",
        [DEATH_COLLISION] = "Watch the scanner, and turn aside from any ship that comes close. "
                            "Traffic leaves the station straight out of the slot.",
        [DEATH_PLANET] =
            "Watch the altitude. The station is out in orbit, where the compass points.",
        [DEATH_SUN] = "Fuel can be scooped before the cabin is too hot. Turn away when its gauge "
                      "is nearly full.",
        [DEATH_STATION_HOSTILE] = "Firing on the station, or on an innocent ship near it, closes "
                                  "it to you until you leave.",
        [DEATH_STATION_ANGLE] = "Come in square to the slot's face, which looks at the planet. At "
                                "speed 4 or less, a miss is only a bump.",
        [DEATH_STATION_ROLL] = "Roll with the station, so that the slot lies level. At speed 4 or "
                               "less, a miss is only a bump.",
    };
    return advice[death];
}

Line range_text(float range)
{
    return line_of(range < 10000 ? "%.1f km" : "%.0f km", (double)range / 1000);
}

Line clock_text(uint32_t ticks)
{
    unsigned tenths = (unsigned)((uint64_t)ticks * 10 / ELITE_TICK_RATE);
    return line_of("%u:%02u.%u", tenths / 600, tenths / 10 % 60, tenths % 10);
}

const char *ship_title(ShipKind kind)
{
    return kind == SHIP_STATION ? "Station" : ship_classes[kind].name;
}
