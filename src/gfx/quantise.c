/* The group of colours that varies most is split at its mean, until there is one for each ink. */
#include "gfx/quantise.h"

#include <string.h>

typedef struct {
    ColorCell *first, *end;
    double mean[3], spread;
    int widest; /* the channel */
} Group;

static uint32_t cell_of(uint32_t pixel)
{
    return (pixel >> 6 & 0x3F000) | (pixel >> 4 & 0xFC0) | (pixel >> 2 & 0x3F);
}

static double channel_of(const ColorCell *cell, int channel)
{
    return cell->pixel >> (16 - 8 * channel) & 255;
}

/* Weighing by the root of the count keeps small bright things from being lost in a large sky. */
static Group group_of(ColorCell *first, ColorCell *end)
{
    Group group = {first, end};
    double weights = 0, squares[3] = {};
    for (const ColorCell *cell = first; cell < end; cell++) {
        double weight = sqrt(cell->count);
        weights += weight;
        for (int channel = 0; channel < 3; channel++) {
            group.mean[channel] += weight * channel_of(cell, channel);
            squares[channel] += weight * channel_of(cell, channel) * channel_of(cell, channel);
        }
    }
    for (int channel = 0; channel < 3 && weights > 0; channel++) {
        group.mean[channel] /= weights;
        double spread = squares[channel] - weights * group.mean[channel] * group.mean[channel];
        if (spread > group.spread && end - first > 1) {
            group.spread = spread;
            group.widest = channel;
        }
    }
    return group;
}

/* Returns the upper part. */
static Group split(Group *group)
{
    ColorCell *middle = group->first, *end = group->end;
    for (ColorCell *cell = middle; cell < end; cell++)
        if (channel_of(cell, group->widest) < group->mean[group->widest]) {
            ColorCell low = *cell;
            *cell = *middle;
            *middle++ = low;
        }
    *group = group_of(group->first, middle);
    return group_of(middle, end);
}

static uint32_t count_colors(Quantiser *quantiser, const Canvas *picture, const uint32_t *before)
{
    uint32_t count = 0;
    memset(quantiser->places, 0, sizeof quantiser->places);
    for (int y = 0; y < picture->height; y++)
        for (const uint32_t *pixel = canvas_row(picture, y), *end = pixel + picture->width;
             pixel < end; pixel++) {
            if (*pixel == *before++)
                continue;
            uint32_t *place = &quantiser->places[cell_of(*pixel)];
            if (*place == 0) {
                quantiser->cells[count] = (ColorCell){*pixel, 0};
                *place = ++count;
            }
            quantiser->cells[*place - 1].count++;
        }
    return count;
}

void quantise(Quantiser *quantiser, const Canvas *picture, uint32_t *before, uint8_t *inks)
{
    Group groups[QUANTISED_INKS] = {
        group_of(quantiser->cells, quantiser->cells + count_colors(quantiser, picture, before))};
    for (int made = 1; made < INK_UNCHANGED; made++) {
        Group *worst = groups;
        for (Group *group = groups; group < groups + made; group++)
            worst = group->spread > worst->spread ? group : worst;
        if (worst->spread > 0)
            groups[made] = split(worst);
    }
    for (uint32_t ink = 0; ink < QUANTISED_INKS; ink++) {
        for (int channel = 0; channel < 3; channel++)
            quantiser->palette[ink][channel] = (uint8_t)lrint(groups[ink].mean[channel]);
        for (const ColorCell *cell = groups[ink].first; cell != groups[ink].end; cell++)
            quantiser->places[cell_of(cell->pixel)] = ink;
    }
    for (int y = 0; y < picture->height; y++)
        for (const uint32_t *pixel = canvas_row(picture, y), *end = pixel + picture->width;
             pixel < end; pixel++) {
            *inks++ =
                *pixel == *before ? INK_UNCHANGED : (uint8_t)quantiser->places[cell_of(*pixel)];
            *before++ = *pixel;
        }
}
