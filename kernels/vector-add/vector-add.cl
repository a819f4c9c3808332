// Adds two vectors, one element per work-item.
//
// To launch it, click Run above the kernel, or run vector-add.run.toml, which also checks the sums.
kernel void vector_add(global const float *a, global const float *b, global float *sum, uint count)
{
    size_t i = get_global_id(0);

    // The global size is rounded up to whole work-groups, so the last few work-items are spare.
    if (i < count)
        sum[i] = a[i] + b[i];
}
