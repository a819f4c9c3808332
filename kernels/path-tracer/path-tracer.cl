// A small path tracer: spheres of chalk and metal under an open sky.
#include "scene.h"

// The camera is at `eye`, and looks along -z.
kernel void render(constant Sphere *spheres, int sphere_count, float3 eye, int samples,
                   write_only image2d_t picture)
{
    int2 pixel = (int2)(get_global_id(0), get_global_id(1));
    int2 size = get_image_dim(picture);
    if (any(pixel >= size))
        return;

    uint random = (uint)(pixel.y * size.x + pixel.x) * 0x85EBCA6Bu;
    float3 light = 0.0f;
    for (int i = 0; i < samples; i++) {
        // A different point of the pixel each time smooths the edges.
        float x = pixel.x + random_fraction(&random) - 0.5f * size.x;
        float y = pixel.y + random_fraction(&random) - 0.5f * size.y;
        Ray ray = {eye, normalize((float3)(x, -y, -1.2f * size.y))};
        light += light_along(ray, spheres, sphere_count, &random);
    }

    // The square root is close to the curve that screens expect.
    write_imagef(picture, pixel, (float4)(sqrt(light / samples), 1.0f));
}

// Averages the picture in blocks, one for each pixel of the thumbnail.
kernel void shrink(read_only image2d_t picture, write_only image2d_t thumbnail)
{
    int2 pixel = (int2)(get_global_id(0), get_global_id(1));
    int2 block = get_image_dim(picture) / get_image_dim(thumbnail);

    float4 sum = 0.0f;
    for (int y = 0; y < block.y; y++) {
        for (int x = 0; x < block.x; x++)
            sum += read_imagef(picture, pixel * block + (int2)(x, y));
    }
    write_imagef(thumbnail, pixel, sum / (block.x * block.y));
}
