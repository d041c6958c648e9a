/* Every kind of ship, and one object in the bubble of space round the player. */
#pragma once

#include "games/elite/rules/vector.h"

/* Up to the Dodo, the numbers are the original's. A station's kind is always SHIP_STATION; the
 * Dodo only lends it a shape. */
typedef enum : uint8_t {
    SHIP_NONE,
    SHIP_MISSILE,
    SHIP_STATION,
    SHIP_POD,
    SHIP_PLATE,
    SHIP_CANISTER,
    SHIP_BOULDER,
    SHIP_ASTEROID,
    SHIP_SPLINTER,
    SHIP_SHUTTLE,
    SHIP_TRANSPORTER,
    SHIP_COBRA,
    SHIP_PYTHON,
    SHIP_BOA,
    SHIP_ANACONDA,
    SHIP_HERMIT,
    SHIP_VIPER,
    SHIP_SIDEWINDER,
    SHIP_MAMBA,
    SHIP_KRAIT,
    SHIP_ADDER,
    SHIP_GECKO,
    SHIP_COBRA_ONE,
    SHIP_WORM,
    SHIP_PIRATE_COBRA,
    SHIP_ASP,
    SHIP_PIRATE_PYTHON,
    SHIP_FER_DE_LANCE,
    SHIP_MORAY,
    SHIP_THARGOID,
    SHIP_THARGON,
    SHIP_CONSTRICTOR,
    SHIP_COUGAR,
    SHIP_DODO,
    SHIP_PLANET,
    SHIP_SUN,
    SHIP_KINDS,
} ShipKind;

enum {
    ROLE_TRADER = 1,
    ROLE_HUNTER = 2,
    ROLE_HOSTILE = 4,
    ROLE_PIRATE = 8,
    ROLE_INNOCENT = 16,
    ROLE_POLICE = 32,
    ROLE_DOCKING = 64,
    ALL_ROLES = 127
};

typedef struct {
    const char *name;
    int speed, energy;
    int damage; /* of one hit of its laser */
    int missiles;
    int bounty;  /* in tenths of a credit */
    int points;  /* in 256ths of a kill */
    int area;    /* the square of its radius as a target */
    int drops;   /* a mask of the cargo that it leaves */
    int dot;     /* beyond 256 times this, the classic look draws it as a dot */
    int origins; /* the points of its hull that an explosion starts from */
    int weight;  /* the memory that the original needs for it, which limits how many there can be */
    bool has_pod;
    int roles;
} ShipClass;

extern const ShipClass ship_classes[SHIP_KINDS];

typedef enum : uint8_t { FATE_WHOLE, FATE_KILLED, FATE_EXPLODING } Fate;

constexpr int SPIN_FOR_EVER = 127;
constexpr int TARGET_PLAYER = 255;
constexpr int MAX_BOLDNESS = 127;

typedef struct {
    Vector nose, roof, side; /* each of length UNIT */
} Axes;

/* Those of a ship that flies the way that the player does. */
#define PLAYER_AXES ((Axes){{0, 0, UNIT}, {0, UNIT, 0}, {-UNIT, 0, 0}})

typedef struct {
    ShipKind kind;
    Fate fate;
    uint8_t serial; /* tells it from the others for as long as it lasts, though its slot changes */
    Vector position;
    Axes axes;
    uint8_t speed;
    int8_t acceleration; /* applied once */
    int8_t roll, pitch;  /* ticks of turning still to come, by a fixed angle each */
    uint8_t energy, missiles, roles;
    bool active;      /* it takes decisions */
    uint8_t boldness; /* if odd, it also has an E.C.M. */
    uint8_t target;   /* a missile's: a slot, or TARGET_PLAYER */
    uint8_t cloud;    /* an explosion's counter */
    uint32_t cloud_seeds;
} Ship;

/* At rest and facing the player, with its kind's energy, missiles and roles. */
Ship ship_new(ShipKind kind, Vector position);

static inline const ShipClass *ship_class(const Ship *ship)
{
    return &ship_classes[ship->kind];
}

static inline bool ship_is_junk(const Ship *ship)
{
    return (ship->kind >= SHIP_POD && ship->kind <= SHIP_TRANSPORTER) || ship->kind == SHIP_HERMIT;
}

/* A station's anger is its Vipers' business. */
static inline bool ship_is_hostile(const Ship *ship)
{
    return ship->fate == FATE_WHOLE &&
           (ship->kind == SHIP_MISSILE
                ? ship->target == TARGET_PLAYER
                : ship->kind != SHIP_STATION && ship->active && (ship->roles & ROLE_HOSTILE));
}

/* The planet or the sun. */
static inline bool ship_is_body(const Ship *ship)
{
    return ship->kind >= SHIP_PLANET;
}
