// Random numbers from integer arithmetic, so that every device draws the same ones.
#ifndef RANDOM_H
#define RANDOM_H

// A number from 0 up to 1: the next step of a linear congruential generator, with its bits mixed.
static float random_fraction(uint *state)
{
    *state = *state * 1664525u + 1013904223u;
    uint bits = *state ^ (*state >> 16);
    bits *= 0x9E3779B1u;
    return (float)(bits >> 8) * 0x1p-24f;
}

// A point on the unit sphere, all being equally likely.
static float3 random_direction(uint *state)
{
    float z = 1.0f - 2.0f * random_fraction(state);
    float angle = 2.0f * M_PI_F * random_fraction(state);
    float radius = sqrt(1.0f - z * z);
    return (float3)(radius * cos(angle), radius * sin(angle), z);
}

#endif
