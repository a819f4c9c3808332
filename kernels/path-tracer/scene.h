// What there is to see, and how light bounces around in it.
#ifndef SCENE_H
#define SCENE_H

#include "geometry.h"
#include "random.h"

#define MOST_BOUNCES 6

typedef struct {    // kiln-ignore: struct-padding
    float3 centre;
    float3 colour;    // the share of red, green and blue that it reflects
    float radius;
    float shine;      // 0 is chalk, 1 a mirror
} Sphere;

// The only source of light.
static float3 sky(float3 direction)
{
    return mix((float3)(1.0f, 0.95f, 0.9f), (float3)(0.4f, 0.6f, 1.0f), fmax(direction.y, 0.0f));
}

static Ray bounce(Ray ray, float travelled, Sphere sphere, uint *random)
{
    float3 point = ray.origin + travelled * ray.direction;
    float3 normal = normalize(point - sphere.centre);
    float3 mirrored = ray.direction - 2.0f * dot(ray.direction, normal) * normal;

    // The normal plus a random unit vector is spread as Lambert's cosine law asks.
    float3 scattered = normalize(normal + 0.999f * random_direction(random));
    return (Ray){point, normalize(mix(scattered, mirrored, sphere.shine))};
}

// Follows one path backwards from the eye, and gives the light that comes along it.
static float3 light_along(Ray ray, constant Sphere *spheres, int sphere_count, uint *random)
{
    float3 surviving = 1.0f;
    for (int bounces = 0; bounces <= MOST_BOUNCES; bounces++) {
        int hit = -1;
        float nearest = INFINITY;
        for (int i = 0; i < sphere_count; i++) {
            float entry = distance_to_sphere(ray, spheres[i].centre, spheres[i].radius);
            if (entry < nearest) {
                nearest = entry;
                hit = i;
            }
        }
        if (hit < 0)
            return surviving * sky(ray.direction);

        surviving *= spheres[hit].colour;
        ray = bounce(ray, nearest, spheres[hit], random);
    }
    return 0.0f;
}

#endif
