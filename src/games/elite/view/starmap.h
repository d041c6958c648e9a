/* A chart of stars, at any scale, with labels that keep out of each other's way. */
#pragma once

#include "games/elite/planner.h"
#include "ui/ui.h"

constexpr int NO_SYSTEM = -1;

typedef struct {
    System systems[SYSTEMS];
    Box box;
    Vec2 centre; /* in light years */
    float scale; /* units to a light year */
    bool all_named;
    Place ship;
    int fuel;
    int here, selected, pointed; /* or NO_SYSTEM */
    const Route *route;          /* from the ship to the selected system, or null */
} Starmap;

/* In light years, the same both ways. */
static inline Vec2 place_in_space(Place place)
{
    return (Vec2){0.4f * (float)place.x, 0.2f * (float)place.y};
}

/* The whole galaxy, in a box, with nothing marked. */
void starmap_make(Starmap *map, int galaxy, Box box);
Vec2 starmap_point(const Starmap *map, Place place);

/* Where each name goes; one that has no room has no width. */
void starmap_place_labels(const Ui *ui, const Starmap *map, Box labels[SYSTEMS]);
void starmap_draw(Ui *ui, const Starmap *map);
