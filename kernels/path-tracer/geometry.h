// Rays, and where they meet spheres.
#ifndef GEOMETRY_H
#define GEOMETRY_H

// Nearer hits are a ray meeting, through rounding, the surface that it has just left.
#define NEAREST_HIT 1e-3f

typedef struct {
    float3 origin;
    float3 direction;    // of length 1
} Ray;

// How far the ray goes before it enters the sphere; infinite if it never does.
static float distance_to_sphere(Ray ray, float3 centre, float radius)
{
    float3 to_centre = centre - ray.origin;
    float closest = dot(to_centre, ray.direction);
    float3 miss = to_centre - closest * ray.direction;
    float half_chord_squared = radius * radius - dot(miss, miss);
    if (half_chord_squared < 0.0f)
        return INFINITY;

    float entry = closest - sqrt(half_chord_squared);
    return entry > NEAREST_HIT ? entry : INFINITY;
}

#endif
