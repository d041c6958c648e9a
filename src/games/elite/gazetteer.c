#include "games/elite/gazetteer.h"

#include <ctype.h>

constexpr int CHOICES = 5;

/* A capital letter after a '%' stands for one of that list's phrases, %n for the system's name and
 * %w for an invented word. */
static const char *const phrases['Z' + 1][CHOICES] = {
    ['S'] = {"%n", "The colony on %n", "The old port of %n", "This outpost", "This far shore"},
    ['V'] = {"%D %F", "%D %F, and for %F", "%U %T", "%D %F, though it %U %T", "%B"},
    ['D'] = {"draws visitors for", "is a byword for", "gets into the guidebooks for",
             "is envied for", "is remembered by pilots for"},
    ['U'] = {"puts up with", "has yet to find a cure for", "loses good settlers to",
             "plans its year around", "would rather not mention"},
    ['B'] = {"is a place to refuel, and no more", "has one attraction: the way out",
             "shuts at teatime", "is left off most postcards", "has never been visited twice"},
    ['F'] = {"its %A %L", "its %A %C", "its %K", "%w %M", "its %G"},
    ['A'] = {"singing", "glass", "upside-down", "wandering", "luminous"},
    ['L'] = {"canyons", "salt marshes", "glaciers", "reefs", "dunes"},
    ['C'] = {"cloud whales", "%w herons", "burrowing eels", "lantern moths", "%w tortoises"},
    ['K'] = {"week-long breakfasts", "silent operas", "elaborate apologies", "midnight elections",
             "duels by riddle"},
    ['M'] = {"dumplings", "smoked tea", "pepper cider", "blue marmalade", "kelp pie"},
    ['G'] = {"orbital rowing", "%w wrestling", "stilt races", "crater bowls", "kite jousting"},
    ['T'] = {"%W", "swarms of %C", "the %w fever", "%W", "a long feud over %M"},
    ['W'] = {"acid fog", "magnetic storms", "falling ice", "tides that come inland",
             "winters nine years long"},
};

static Line invent_word(Lore *lore)
{
    Line word = {};
    for (int left = 2 + lore_choose(lore) / 3; left > 0; left--) {
        int first = lore_choose(lore);
        word = line_of("%s%s", word.text, name_syllable(1 + 6 * first + lore_choose(lore)));
    }
    word.text[0] = (char)toupper((unsigned char)word.text[0]);
    return word;
}

Line gazetteer_entry(const System *system)
{
    Lore lore = system_lore(system);
    Line text = line_of("%s", "%S %V.");
    for (int at = 0; text.text[at];) {
        if (text.text[at] != '%') {
            at++;
            continue;
        }
        char key = text.text[at + 1];
        Line part = key == 'w' ? invent_word(&lore)
                               : line_of("%s", key == 'n' ? system->name
                                                          : phrases[(int)key][lore_choose(&lore)]);
        text = line_of("%.*s%s%s", at, text.text, part.text, text.text + at + 2);
    }
    return text;
}
