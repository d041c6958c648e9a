#include "games/sentinel/rules/codes.h"

constexpr int PAIRS_DRAWN = 42;

const char *const port_keys[] = {"bbc", "cpc", "spectrum", "st", "amiga", nullptr};
const char *const port_names[] = {"BBC Micro, C64", "Amstrad CPC", "ZX Spectrum",
                                  "Atari ST, PC",   "Amiga",       nullptr};

typedef struct {
    uint32_t high, low;
} Digits;

static uint32_t decimal_digit(int nibble)
{
    return (uint32_t)(nibble > 9 ? nibble - 6 : nibble);
}

static Digits draw_digits(Generator *generator)
{
    int byte = generator_draw(generator);
    return (Digits){decimal_digit(byte >> 4), decimal_digit(byte & 15)};
}

static Digits draw_pair(Generator *generator, Port port)
{
    if (port == PORT_ST || port == PORT_AMIGA)
        generator_skip(generator, 3);
    Digits first = draw_digits(generator);
    if (port == PORT_BBC)
        return first;
    Digits second = draw_digits(generator);
    if (port == PORT_CPC || port == PORT_AMIGA)
        return (Digits){second.low, first.high};
    return (Digits){second.high, first.low};
}

/* Only the last four pairs stay in the 32 bits. */
uint32_t code_draw(Generator *generator, Port port)
{
    uint32_t code = 0;
    for (int i = 0; i < PAIRS_DRAWN; i++) {
        Digits pair = draw_pair(generator, port);
        code = code << 8 | pair.high << 4 | pair.low;
    }
    return code;
}

uint32_t code_of(int landscape, Port port)
{
    World world;
    landscape_generate(&world, landscape);
    return code_draw(&world.generator, port);
}

/* [CheckSecretCode] */
bool code_opens(int landscape, uint32_t code)
{
    for (Port port = 0; port < PORT_COUNT; port++)
        if (code == code_of(landscape, port))
            return true;
    return landscape == 0;
}

Entry entry_for_landscape(void)
{
    return (Entry){.capacity = LANDSCAPE_DIGITS, .base = 16};
}

Entry entry_for_code(void)
{
    return (Entry){.capacity = CODE_DIGITS, .base = 10};
}

static int digit_value(char character)
{
    if (character >= '0' && character <= '9')
        return character - '0';
    if (character >= 'a' && character <= 'f')
        return character - 'a' + 10;
    if (character >= 'A' && character <= 'F')
        return character - 'A' + 10;
    return -1;
}

bool entry_type(Entry *entry, char character)
{
    int digit = digit_value(character);
    if (digit < 0 || digit >= entry->base || entry->length == entry->capacity)
        return false;
    entry->value = entry->value << 4 | (uint32_t)digit;
    entry->length++;
    return true;
}

void entry_erase(Entry *entry)
{
    entry->value >>= 4;
    entry->length = max_int(entry->length - 1, 0);
}

bool landscape_parse(const char *text, int32_t *landscape)
{
    Entry entry = entry_for_landscape();
    for (; *text; text++)
        if (*text != ' ' && !entry_type(&entry, *text))
            return false;
    *landscape = (int32_t)entry.value;
    return entry.length > 0 && entry.value < LANDSCAPE_LIMIT;
}
