#include "games/elite/view/hangar.h"

#include "assets.h"

bool hangar_load(Hangar *hangar)
{
    static const char *const materials[] = {"hull",   "rock",  "glass", "engine",
                                            "stripe", "alien", nullptr};
    static const char *const models[SHIP_DODO + 1] = {
        nullptr,    "missile",   "coriolis", "pod",         "plate",  "canister", "boulder",
        "asteroid", "splinter",  "shuttle",  "transporter", "cobra",  "python",   "boa",
        "anaconda", "asteroid",  "viper",    "sidewinder",  "mamba",  "krait",    "adder",
        "gecko",    "cobra_one", "worm",     "cobra",       "asp",    "python",   "fer_de_lance",
        "moray",    "thargoid",  "thargon",  "constrictor", "cougar", "dodo"};
    for (ShipKind kind = SHIP_MISSILE; kind <= SHIP_DODO; kind++)
        if (!mesh_parse(&hangar->meshes[kind], (const char *)asset_elite_ships, models[kind],
                        materials))
            return false;
    return true;
}

Vec3 station_slot(ShipKind shape)
{
    return shape == SHIP_DODO ? (Vec3){16, 32, 196} : (Vec3){10, 30, 160};
}
