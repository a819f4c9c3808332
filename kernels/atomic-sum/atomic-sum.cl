// Two ways to add up an array. Run atomic-sum.run.toml and compare their times.

// Every work-item adds to the one total, so they all queue for the same address.
kernel void sum_by_global_atomics(global const uchar *values, volatile global int *total)
{
    atomic_add(total, values[get_global_id(0)]);    // kiln-ignore: contended-atomic
}

// Each work-group sums its share in local memory, and only then adds to the total.
// The local size must be a power of two.
kernel void sum_per_group(global const uchar *values, local int *partial, volatile global int *total)
{
    size_t lane = get_local_id(0);
    partial[lane] = values[get_global_id(0)];
    barrier(CLK_LOCAL_MEM_FENCE);

    for (size_t stride = get_local_size(0) / 2; stride > 0; stride /= 2) {
        if (lane < stride)
            partial[lane] += partial[lane + stride];
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    if (lane == 0)
        atomic_add(total, partial[0]);
}
