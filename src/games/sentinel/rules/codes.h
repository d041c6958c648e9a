/* Secret codes. Like a landscape's number, a code is its digits read as hexadecimal. */
#pragma once

#include "games/sentinel/rules/landscape.h"

typedef enum { PORT_BBC, PORT_CPC, PORT_SPECTRUM, PORT_ST, PORT_AMIGA, PORT_COUNT } Port;

constexpr int CODE_DIGITS = 8;

/* By Port, each list ending with null. */
extern const char *const port_keys[];
extern const char *const port_names[];

/* Draws the code from a generator as the last tree leaves it. */
uint32_t code_draw(Generator *generator, Port port);
uint32_t code_of(int landscape, Port port);
/* Any port's code opens a landscape, and 0000 needs none. */
bool code_opens(int landscape, uint32_t code);

/* A number or a code being typed. Short entries count as having leading zeros. */
typedef struct {
    int capacity, base;
    int length;
    uint32_t value;
} Entry;

Entry entry_for_landscape(void);
Entry entry_for_code(void);
/* False, changing nothing, unless the character is a digit for which there is room. */
bool entry_type(Entry *entry, char character);
void entry_erase(Entry *entry);

/* True if the whole text, spaces aside, is the number of a landscape. */
bool landscape_parse(const char *text, int32_t *landscape);
