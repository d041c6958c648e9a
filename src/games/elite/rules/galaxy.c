#include "games/elite/rules/galaxy.h"

#include "games/elite/rules/vector.h"

const char *const government_names[8] = {"Anarchy",      "Feudal",         "Multi-government",
                                         "Dictatorship", "Communist",      "Confederacy",
                                         "Democracy",    "Corporate State"};
const char *const economy_names[8] = {
    "Rich Industrial",     "Average Industrial", "Poor Industrial",      "Mainly Industrial",
    "Mainly Agricultural", "Rich Agricultural",  "Average Agricultural", "Poor Agricultural"};

/* [TT54] */
static Seeds twist(Seeds seeds)
{
    return (Seeds){{seeds.at[1], seeds.at[2], (uint16_t)(seeds.at[0] + seeds.at[1] + seeds.at[2])}};
}

static Seeds next_system(Seeds seeds)
{
    return twist(twist(twist(twist(seeds))));
}

/* Each galaxy turns every byte of the last one's seeds by a bit. */
static Seeds first_system(int galaxy)
{
    Seeds seeds = {{0x5A4A, 0x0248, 0xB753}};
    while (galaxy-- > 0)
        for (int i = 0; i < 3; i++)
            seeds.at[i] = (uint16_t)((seeds.at[i] << 1 & 0xFEFE) | (seeds.at[i] >> 7 & 0x0101));
    return seeds;
}

const char *name_syllable(int index)
{
    static const char syllables[32][3] = {"",   "le", "xe", "ge", "za", "ce", "bi", "so",
                                          "us", "es", "ar", "ma", "in", "di", "re", "a",
                                          "er", "at", "en", "be", "ra", "la", "ve", "ti",
                                          "ed", "or", "qu", "an", "te", "is", "ri", "on"};
    return syllables[index];
}

/* [cpl] */
static void spell_name(Seeds seeds, char name[NAME_SIZE])
{
    char *next = name;
    for (int count = seeds.at[0] & 0x40 ? 4 : 3; count > 0; count--, seeds = twist(seeds))
        for (const char *letter = name_syllable(seeds.at[2] >> 8 & 31); *letter; letter++, next++)
            *next = (char)(next == name ? *letter - 'a' + 'A' : *letter);
    *next = '\0';
}

static Place place_of(Seeds seeds)
{
    return (Place){seeds.at[1] >> 8, seeds.at[0] >> 8};
}

/* [TT24] */
static System system_of(Seeds seeds, int number)
{
    System system = {seeds, .number = number, .place = place_of(seeds),
                     .government = seeds.at[1] >> 3 & 7};
    spell_name(seeds, system.name);
    /* Anarchies and feudal states are never rich. */
    system.economy = (system.place.y & 7) | (system.government < 2 ? 2 : 0);
    system.tech = 7 - system.economy + (system.place.x & 3) + (system.government + 1) / 2 + 1;
    system.population = 4 * (system.tech - 1) + system.economy + system.government + 1;
    system.productivity = (10 - system.economy) * (system.government + 4) * system.population * 8;
    system.radius_km = ((seeds.at[2] >> 8 & 15) + 11) * 256 + system.place.x;
    return system;
}

System galaxy_system(int galaxy, int number)
{
    Seeds seeds = first_system(galaxy);
    for (int i = 0; i < number; i++)
        seeds = next_system(seeds);
    return system_of(seeds, number);
}

void galaxy_chart(int galaxy, System systems[SYSTEMS])
{
    Seeds seeds = first_system(galaxy);
    for (int number = 0; number < SYSTEMS; number++, seeds = next_system(seeds))
        systems[number] = system_of(seeds, number);
}

/* [TT111] */
int galaxy_nearest(int galaxy, Place cursor)
{
    Seeds seeds = first_system(galaxy);
    int nearest = 0, least = INT16_MAX;
    for (int number = 0; number < SYSTEMS; number++, seeds = next_system(seeds)) {
        int gap = abs(place_of(seeds).x - cursor.x) / 2 + abs(place_of(seeds).y - cursor.y) / 2;
        if (gap < least) {
            least = gap;
            nearest = number;
        }
    }
    return nearest;
}

int place_distance(Place from, Place to)
{
    int across = abs(from.x - to.x), down = abs(from.y - to.y) / 2,
        square = across * across + down * down;
    return 4 * square_root(square > 0xFFFF ? 0xFF00 + (square & 255) : square);
}

void system_inhabitants(const System *system, const char *words[4])
{
    static const char *const lists[4][8] = {
        {"Large", "Fierce", "Small"},
        {"Green", "Red", "Yellow", "Blue", "Black", "Harmless"},
        {"Slimy", "Bug-Eyed", "Horned", "Bony", "Fat", "Furry"},
        {"Rodents", "Frogs", "Lizards", "Lobsters", "Birds", "Humanoids", "Felines", "Insects"},
    };
    int high = system->seeds.at[2] >> 8, look = (system->place.x ^ system->place.y) & 7;
    const int choices[4] = {high >> 2 & 7, high >> 5, look, ((high & 3) + look) & 7};
    bool alien = system->seeds.at[2] & 0x80;
    for (int i = 0; i < 4; i++)
        words[i] = alien ? lists[i][choices[i]] : i == 0 ? "Human Colonials" : nullptr;
}

Lore system_lore(const System *system)
{
    const uint16_t *seeds = system->seeds.at;
    return (Lore){
        {(uint8_t)seeds[1], (uint8_t)(seeds[1] >> 8), (uint8_t)seeds[2], (uint8_t)(seeds[2] >> 8)}};
}

/* [PDESC] */
int lore_choose(Lore *lore)
{
    return min_int(fibonacci_draw(lore).value / 51, 4);
}
