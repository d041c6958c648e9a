#include "games/elite/almanac.h"

#include "games/elite/rules/market.h"

#include <ctype.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

Line tenths_text(int64_t tenths)
{
    return line_of("%s%lld.%lld", tenths < 0 ? "-" : "", llabs(tenths) / 10, llabs(tenths) % 10);
}

Line credits_text(int64_t tenths)
{
    return line_of("%s Cr", tenths_text(tenths).text);
}

Line light_years_text(int64_t tenths)
{
    return line_of("%s LY", tenths_text(tenths).text);
}

Line inhabitants_text(const System *system)
{
    const char *words[4];
    system_inhabitants(system, words);
    Line text = {};
    for (int i = 0; i < COUNT_OF(words); i++)
        if (words[i])
            text = line_of("%s%s%s", text.text, *text.text ? " " : "", words[i]);
    return text;
}

/* 0 for the same name, 1 for its beginning, and otherwise more for each letter to be changed. */
static int unlikeness(const char *name, const char *text)
{
    int length = (int)strlen(name), typed = 0, edits[NAME_SIZE];
    for (int i = 0; i <= length; i++)
        edits[i] = i;
    for (; text[typed] && typed < 2 * NAME_SIZE; typed++) {
        int diagonal = edits[0]++;
        for (int i = 1; i <= length; i++) {
            int swapped = diagonal + (tolower((unsigned char)text[typed]) !=
                                      tolower((unsigned char)name[i - 1]));
            diagonal = edits[i];
            edits[i] = min_int(swapped, min_int(edits[i], edits[i - 1]) + 1);
        }
    }
    return typed < length && edits[typed] == 0 ? 1 : 2 * edits[length];
}

int almanac_search(const System chart[SYSTEMS], const char *text, int *found, int count)
{
    int scores[SYSTEMS];
    for (int number = 0; number < SYSTEMS; number++)
        scores[number] = unlikeness(chart[number].name, text);
    for (int i = 0; i < count; i++) {
        found[i] = 0;
        for (int number = 1; number < SYSTEMS; number++)
            if (scores[number] < scores[found[i]])
                found[i] = number;
        scores[found[i]] = INT_MAX;
    }
    return unlikeness(chart[found[0]].name, text);
}

int almanac_margin(const Commander *commander, const System *here, const System *there, int good)
{
    return market_usual_price(good, there->economy) -
           market_price(good, here->economy, commander->fluctuation);
}

Line route_text(const Route *route)
{
    return line_of("%d jump%s, %s LY", route->jumps, route->jumps == 1 ? "" : "s",
                   tenths_text(route->fuel).text);
}

Line manifest_text(const Manifest *manifest)
{
    Line text = {};
    for (int good = 0; good < GOODS; good++)
        if (manifest->amounts[good] > 0)
            text = line_of("%s%s%d %s %s", text.text, *text.text ? ", " : "",
                           manifest->amounts[good], good_unit(good), good_name(good));
    return text;
}

int almanac_cargo_worth(const Commander *commander, const System *there)
{
    int worth = 0;
    for (int good = 0; good < GOODS; good++)
        if (commander->cargo[good] > 0)
            worth += commander->cargo[good] * market_usual_price(good, there->economy);
    return worth;
}
