// Finds the edges in a picture with Sobel's operator.

static float brightness(read_only image2d_t picture, sampler_t sampler, int2 at)
{
    const float3 weights = (float3)(0.2126f, 0.7152f, 0.0722f);
    return dot(read_imagef(picture, sampler, at).xyz, weights);
}

// The sampler decides what lies beyond the border: try CLK_ADDRESS_CLAMP, which frames the picture.
kernel void sobel(read_only image2d_t picture, sampler_t sampler, write_only image2d_t edges)
{
    int2 at = (int2)(get_global_id(0), get_global_id(1));
    if (any(at >= get_image_dim(edges)))
        return;

    // Each neighbour pulls the gradient its way; those in line with the pixel count twice.
    float2 gradient = 0.0f;
    for (int y = -1; y <= 1; y++) {
        for (int x = -1; x <= 1; x++) {
            float weight = x == 0 || y == 0 ? 2.0f : 1.0f;
            gradient += weight * (float2)(x, y) * brightness(picture, sampler, at + (int2)(x, y));
        }
    }

    float strength = 0.25f * length(gradient);
    write_imagef(edges, at, (float4)(strength, strength, strength, 1.0f));
}
