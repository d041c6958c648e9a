/* FNV-1a checksums, and a mixer for repeatable scatter. */
#pragma once

#include <stddef.h>
#include <stdint.h>

constexpr uint64_t HASH_START = 0xcbf29ce484222325;

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static inline uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = hash_byte(hash, bytes[i]);
    return hash;
}

/* Neighbouring inputs give unrelated outputs. */
static inline uint32_t hash_scatter(uint32_t value)
{
    uint64_t mixed = (value + UINT64_C(1)) * UINT64_C(0x9e3779b97f4a7c15);
    mixed = (mixed ^ (mixed >> 31)) * UINT64_C(0xbf58476d1ce4e5b9);
    return (uint32_t)(mixed >> 32);
}

/* The same, from 0 to just under 1. For pictures, never for rules. */
static inline float hash_fraction(uint32_t value)
{
    return (float)(hash_scatter(value) >> 8) / (1 << 24);
}
