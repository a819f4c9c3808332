// Sorts 32-bit keys four bits at a time, from the lowest digit to the highest.
//
// One work-group makes a whole pass, so a pass is one launch. Each work-item owns a run of
// consecutive keys and handles them in order. Keys with the same digit therefore keep their order,
// which is what lets later passes build on earlier ones.

#define DIGIT_BITS 4
#define DIGITS (1 << DIGIT_BITS)

static uint digit_of(uint key, uint shift)
{
    return (key >> shift) & (DIGITS - 1);
}

// `places` has DIGITS counters for each work-item. The local size must be at least DIGITS.
kernel void sort_by_digit(global const uint *keys, global uint *sorted, uint count, uint shift,
                          local uint *places)
{
    local uint digit_totals[DIGITS];
    uint lane = get_local_id(0);
    uint lanes = get_local_size(0);
    uint run_length = (count + lanes - 1) / lanes;
    uint first = min(lane * run_length, count);
    uint end = min(first + run_length, count);

    // Count the digits in this work-item's run.
    for (uint digit = 0; digit < DIGITS; digit++)
        places[digit * lanes + lane] = 0;
    for (uint i = first; i < end; i++)
        places[digit_of(keys[i], shift) * lanes + lane]++;
    barrier(CLK_LOCAL_MEM_FENCE);

    // For each digit, turn the runs' counts into how many such keys come before each run.
    if (lane < DIGITS) {
        uint before = 0;
        for (uint run = 0; run < lanes; run++) {
            uint in_run = places[lane * lanes + run];
            places[lane * lanes + run] = before;
            before += in_run;
        }
        digit_totals[lane] = before;
    }
    barrier(CLK_LOCAL_MEM_FENCE);

    // All the keys with a smaller digit come before those, too.
    uint smaller = 0;
    for (uint digit = 0; digit < DIGITS; digit++) {
        places[digit * lanes + lane] += smaller;
        smaller += digit_totals[digit];
    }

    for (uint i = first; i < end; i++)
        sorted[places[digit_of(keys[i], shift) * lanes + lane]++] = keys[i];
}
