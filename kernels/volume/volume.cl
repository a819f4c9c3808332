// Two views of a scalar field that is held in a 3D image.

constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST;

static float density(read_only image3d_t field, int x, int y, int z)
{
    return read_imagef(field, nearest, (int4)(x, y, z, 0)).x;
}

// The seven-point Laplacian of the voxels inside the border. Launch it with an offset of 1.
kernel void laplacian(read_only image3d_t field, global float *curvature)
{
    int x = get_global_id(0);
    int y = get_global_id(1);
    int z = get_global_id(2);

    float neighbours = density(field, x - 1, y, z) + density(field, x + 1, y, z)
                     + density(field, x, y - 1, z) + density(field, x, y + 1, z)
                     + density(field, x, y, z - 1) + density(field, x, y, z + 1);

    size_t inner = ((z - 1) * get_global_size(1) + (y - 1)) * get_global_size(0) + (x - 1);
    curvature[inner] = neighbours - 6.0f * density(field, x, y, z);
}

// Looks along z and keeps the greatest density, as a scanner's maximum intensity projection does.
kernel void project(read_only image3d_t field, write_only image2d_t projection)
{
    int x = get_global_id(0);
    int y = get_global_id(1);

    float greatest = 0.0f;
    for (int z = 0; z < get_image_depth(field); z++)
        greatest = fmax(greatest, density(field, x, y, z));

    write_imagef(projection, (int2)(x, y), (float4)(greatest));
}
