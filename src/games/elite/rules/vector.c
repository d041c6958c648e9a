#include "games/elite/rules/vector.h"

/* Newton's method, from a guess that is never too small. */
int square_root(int64_t value)
{
    if (value <= 0)
        return 0;
    int64_t root = 2;
    for (int64_t rest = value >> 2; rest > 0; rest >>= 2)
        root *= 2;
    for (int64_t next; (next = (root + value / root) / 2) < root;)
        root = next;
    return (int)root;
}

int vector_length(Vector v)
{
    return square_root(vector_dot(v, v));
}

Vector vector_resize(Vector v, int length)
{
    /* A short vector is stretched first, so that its own length is not rounded coarsely. */
    Vector long_enough = vector_reach(v) < 4096 ? vector_scale(v, 1024, 1) : v;
    return vector_scale(long_enough, length, max_int(vector_length(long_enough), 1));
}
