// A finite impulse response filter for 16-bit audio, with ten parameters of many kinds.
// A host program would need a clSetKernelArg call for each; the launch form shows a row for each.
kernel void fir_filter(global const short *samples,
                       uint sample_count,
                       constant float *taps,
                       uchar tap_count,
                       local float *window,    // the local size, plus tap_count - 1
                       float gain,
                       float2 limits,          // the lowest and highest output
                       long first_audible,     // earlier outputs are silent
                       global float *filtered,
                       volatile global uint *clipped_count)
{
    int lane = get_local_id(0);
    int group_size = get_local_size(0);
    long index = get_global_id(0);

    // Neighbours need mostly the same samples, so the group loads each of them once.
    long window_start = index - lane - (tap_count - 1);
    for (int slot = lane; slot < group_size + tap_count - 1; slot += group_size) {
        long source = window_start + slot;
        window[slot] = source >= 0 && source < sample_count ? samples[source] : 0.0f;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    if (index >= sample_count)
        return;

    float sum = 0.0f;
    for (int age = 0; age < tap_count; age++)
        sum += taps[age] * window[lane + tap_count - 1 - age];

    float output = index < first_audible ? 0.0f : gain * sum;
    if (output < limits.x || output > limits.y)
        atomic_inc(clipped_count);
    filtered[index] = clamp(output, limits.x, limits.y);
}
