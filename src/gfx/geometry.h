/* Points, boxes and easing, for pictures. Rules never use these. */
#pragma once

#include <math.h>

constexpr float PI = 3.14159265f;
constexpr float DEGREE = PI / 180;

typedef struct {
    float x, y;
} Vec2;

typedef struct {
    float x, y, z;
} Vec3;

typedef struct {
    float x, y, width, height;
} Box;

static inline float min_float(float a, float b)
{
    return a < b ? a : b;
}

static inline float max_float(float a, float b)
{
    return a > b ? a : b;
}

static inline float clamp_float(float value, float low, float high)
{
    return min_float(max_float(value, low), high);
}

static inline float lerp(float from, float to, float share)
{
    return from + (to - from) * share;
}

/* How far a value has come from `from` towards `to`, between 0 and 1. */
static inline float ramp(float value, float from, float to)
{
    return clamp_float((value - from) / (to - from), 0, 1);
}

/* The same, starting and stopping gently. */
static inline float ease(float value, float from, float to)
{
    float share = ramp(value, from, to);
    return share * share * (3 - 2 * share);
}

static inline float approach(float value, float goal, float step)
{
    return clamp_float(goal, value - step, value + step);
}

/* The same place on a circle of `period`, within half a period of zero. */
static inline float wrap_float(float value, float period)
{
    return value - period * floorf(value / period + 0.5f);
}

static inline int round_to_int(float value)
{
    return (int)lrintf(value);
}

static inline Vec2 vec2_add(Vec2 a, Vec2 b)
{
    return (Vec2){a.x + b.x, a.y + b.y};
}

static inline Vec2 vec2_sub(Vec2 a, Vec2 b)
{
    return (Vec2){a.x - b.x, a.y - b.y};
}

static inline Vec2 vec2_scale(Vec2 v, float factor)
{
    return (Vec2){v.x * factor, v.y * factor};
}

static inline Vec2 vec2_lerp(Vec2 from, Vec2 to, float share)
{
    return (Vec2){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static inline float vec2_cross(Vec2 a, Vec2 b)
{
    return a.x * b.y - a.y * b.x;
}

static inline float vec2_length(Vec2 v)
{
    return sqrtf(v.x * v.x + v.y * v.y);
}

static inline Vec3 vec3_add(Vec3 a, Vec3 b)
{
    return (Vec3){a.x + b.x, a.y + b.y, a.z + b.z};
}

static inline Vec3 vec3_sub(Vec3 a, Vec3 b)
{
    return (Vec3){a.x - b.x, a.y - b.y, a.z - b.z};
}

static inline Vec3 vec3_scale(Vec3 v, float factor)
{
    return (Vec3){v.x * factor, v.y * factor, v.z * factor};
}

static inline Vec3 vec3_lerp(Vec3 from, Vec3 to, float share)
{
    return vec3_add(from, vec3_scale(vec3_sub(to, from), share));
}

static inline float vec3_dot(Vec3 a, Vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline Vec3 vec3_cross(Vec3 a, Vec3 b)
{
    return (Vec3){a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

static inline float vec3_length(Vec3 v)
{
    return sqrtf(vec3_dot(v, v));
}

static inline Vec3 vec3_unit(Vec3 v)
{
    return vec3_scale(v, 1 / max_float(vec3_length(v), 1e-9f));
}

/* A unit vector. Yaw runs from +z towards +x and pitch towards +y, in radians. */
static inline Vec3 vec3_towards(float yaw, float pitch)
{
    return (Vec3){sinf(yaw) * cosf(pitch), sinf(pitch), cosf(yaw) * cosf(pitch)};
}

static inline Box box_around(Vec2 centre, float width, float height)
{
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Box box_inset(Box box, float margin)
{
    return (Box){box.x + margin, box.y + margin, box.width - 2 * margin, box.height - 2 * margin};
}

static inline Box box_scale(Box box, float factor)
{
    return (Box){box.x * factor, box.y * factor, box.width * factor, box.height * factor};
}

static inline float box_right(Box box)
{
    return box.x + box.width;
}

static inline float box_bottom(Box box)
{
    return box.y + box.height;
}

static inline Vec2 box_centre(Box box)
{
    return (Vec2){box.x + box.width / 2, box.y + box.height / 2};
}

static inline bool box_contains(Box box, Vec2 point)
{
    return point.x >= box.x && point.x < box_right(box) && point.y >= box.y &&
           point.y < box_bottom(box);
}

static inline Vec2 vec2_polar(float angle, float length)
{
    return (Vec2){length * cosf(angle), length * sinf(angle)};
}

/* A zero vector stays zero. */
static inline Vec2 vec2_unit(Vec2 v)
{
    return vec2_scale(v, 1 / max_float(vec2_length(v), 1e-6f));
}
