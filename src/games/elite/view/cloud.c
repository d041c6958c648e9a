#include "games/elite/view/cloud.h"

#include "games/elite/rules/wrecks.h"

#include <math.h>

static CloudTables make_tables(double rounding)
{
    CloudTables tables = {};
    for (int n = 0; n < 256; n++) {
        tables.log[n] = (uint16_t)(n ? floor(8192 * log2(n) + rounding) : 0);
        tables.exp[n] = (uint8_t)exp2(n / 32.0);
        tables.exp_half[n] = (uint8_t)exp2((n + 0.5) / 32);
    }
    return tables;
}

CloudTables cloud_tables_master(void)
{
    return make_tables(0.5);
}

CloudTables cloud_tables_nes(void)
{
    CloudTables tables = make_tables(0);
    tables.uses_halves = true;
    /* Whatever made the cartridge's table fell just short on these two powers of two. */
    tables.log[8]--;
    tables.log[64]--;
    return tables;
}

static int antilog(const CloudTables *tables, int logarithm)
{
    return (tables->uses_halves && logarithm % 256 >= 128 ? tables->exp_half
                                                          : tables->exp)[logarithm / 256];
}

/* About 256 * counter / depth, so it grows with age and shrinks with distance. [DOEXP] */
int cloud_size(const CloudTables *tables, int counter, int depth)
{
    int divisor = depth >= CLOUD_FAR ? 254 : 2 * (depth / 64) + 1, whole = counter / divisor,
        rest = counter % divisor;
    int fraction =
        rest == 0 ? 0 : antilog(tables, 65536 + tables->log[rest] - tables->log[divisor]);
    return whole >= 28 ? 254 : 8 * whole + fraction / 32;
}

/* [EXS1] */
int cloud_offset(const CloudTables *tables, FibonacciDraw draw, int size)
{
    int share = (2 * draw.value + draw.overflow) % 256,
        logarithm = tables->log[share] + tables->log[size];
    bool negative = draw.value >= 128;
    if (share == 0 || size == 0)
        return 0;
    if (logarithm < 65536)
        return -negative;
    int product = antilog(tables, logarithm - 65536);
    return negative ? -product : product + 1;
}

/* Every particle costs three draws, plotted or not, so clipping never changes the shape. [PTCLS] */
int cloud_particles(const Cloud *cloud, Fibonacci *generator, int stir,
                    Particle particles[MAX_PARTICLES])
{
    int swell = cloud->counter < 128 ? cloud->counter : 255 - cloud->counter, count = 0;
    uint8_t remembered = generator->at[1];
    for (int origin = 0; origin < cloud->origin_count; origin++) {
        for (int i = 0; i < 4; i++)
            generator->at[i] = (uint8_t)(cloud->seeds >> 8 * (3 - i) ^ (uint32_t)(10 + 4 * origin));
        for (int i = 0; i < 2 * (swell / 32) + 2; i++) {
            Particle particle = {.depth = fibonacci_draw(generator).value};
            particle.spot.y = cloud->origins[origin].y +
                              cloud_offset(cloud->tables, fibonacci_draw(generator), cloud->size);
            particle.spot.x = cloud->origins[origin].x +
                              cloud_offset(cloud->tables, fibonacci_draw(generator), cloud->size);
            if (particle.spot.y >= 0 && particle.spot.y < cloud->bottom &&
                particle.spot.x >= cloud->left && particle.spot.x <= cloud->right)
                particles[count++] = particle;
        }
    }
    generator->at[1] = remembered;
    generator->at[3] = (uint8_t)stir;
    return count;
}
