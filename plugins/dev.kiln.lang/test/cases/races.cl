// Oclgrind runs each kernel: it must object to those with a marked line, and to no other.
#define ME get_local_id(0)
#define ID get_global_id(0)
static void put(local int *tile, int at, int value) { tile[at] = value; }
static int next_to(local int *tile, int at) { return tile[at ^ 1]; }
static void sync_all(void) { barrier(CLK_LOCAL_MEM_FENCE); }
static void add_to(global int *total, int value) { *total += value; }

kernel void reversed(global int *v) {
    local int tile[32];
    tile[ME] = v[ID];
    v[ID] = tile[31 - ME]; // expect: missing-barrier
}
kernel void broadcast(global int *v) {
    local int first;
    if (ME == 0) first = v[ID];
    v[ID] = first; // expect: missing-barrier
}
kernel void gathered(global int *v, local int *tile) {
    tile[ME] = v[ID];
    if (ME == 0) {
        int sum = 0;
        for (int i = 0; i < get_local_size(0); i++) sum += tile[i]; // expect: missing-barrier
        v[ID] = sum;
    }
}
kernel void reduced(global int *v, local int *tile) {
    tile[ME] = v[ID];
    sync_all();
    for (int gap = get_local_size(0) / 2; gap > 0; gap >>= 1)
        if (ME < gap) tile[ME] += tile[ME + gap]; // expect: missing-barrier
}
kernel void in_lockstep(global int *v, volatile local int *tile) {
    tile[ME] = v[ID];
    sync_all();
    if (ME < 16) tile[ME] += tile[ME + 16];
    if (ME < 8) tile[ME] += tile[ME + 8]; // expect: missing-barrier
}
kernel void scanned_in_place(global int *v, local int *tile) {
    tile[ME] = v[ID];
    for (int gap = 1; gap < 32; gap *= 2) {
        sync_all();
        if (ME >= gap) tile[ME] += tile[ME - gap]; // expect: missing-barrier
    }
}
kernel void refilled_too_soon(global int *v, local int *tile, int n) {
    int sum = 0;
    for (int t = 0; t < n; t++) {
        tile[ME] = v[ID] + t; // expect: missing-barrier
        sync_all();
        for (int k = 0; k < 32; k++) sum += tile[k];
    }
    v[ID] = sum;
}
kernel void only_fenced(global int *v, local int *tile) {
    tile[ME] = v[ID];
    mem_fence(CLK_LOCAL_MEM_FENCE);
    v[ID] = tile[(ME + 1) % get_local_size(0)]; // expect: missing-barrier
}
kernel void through_helpers(global int *v, local int *tile) {
    put(tile, ME, v[ID]);
    v[ID] = next_to(tile, ME); // expect: missing-barrier
}
kernel void looked_up(global int *v) {
    local int table[256];
    for (int i = ME; i < 256; i += get_local_size(0)) table[i] = i * i;
    v[ID] = table[(v[ID] + 1) & 255]; // expect: missing-barrier
}
kernel void counted_while_cleared(global int *v, local int *bins) {
    bins[ME] = 0;
    atomic_inc(&bins[v[ID] % 8]); // expect: missing-barrier
}
kernel void read_while_counted(global int *v, local int *bins) {
    bins[ME] = 0;
    sync_all();
    atomic_inc(&bins[v[ID] % 8]);
    v[ID] = bins[ME]; // expect: missing-barrier
}
kernel void by_vectors(global int *v, local int *tile) {
    tile[ME] = v[ID];
    v[ID] = vload4(ME / 4, tile).x; // expect: missing-barrier
}
kernel void with_a_radius(global int *v, local int *tile, int n) {
    tile[ME] = v[ID];
    if (ME < n) v[ID] = tile[n - 1 - ME]; // expect: missing-barrier
}
kernel void local_under_global_fence(global int *v, local int *tile) {
    tile[ME] = v[ID];
    barrier(CLK_GLOBAL_MEM_FENCE); // expect: wrong-fence
    v[ID] = tile[ME ^ 1];
}
kernel void global_under_local_fence(global int *v, global int *out) {
    v[ID] = ME;
    barrier(CLK_LOCAL_MEM_FENCE); // expect: wrong-fence
    out[ID] = v[ID ^ 1];
}
kernel void summed(global int *v, global int *total, int n) {
    if (ID < n) *total += v[ID]; // expect: same-address-write
}
kernel void summed_by_helper(global int *v, global int *total) {
    add_to(total, v[ID]); // expect: same-address-write
}
kernel void largest(global int *v, global int *best) {
    if (v[ID] > best[0]) best[0] = v[ID]; // expect: same-address-write
}
kernel void last_wins(global int *v, global int *out) {
    out[get_group_id(0)] = v[ID]; // expect: same-address-write
}
kernel void counted_in_local(global int *v, local int *count) {
    if (ME == 0) *count = 0;
    sync_all();
    *count += v[ID]; // expect: same-address-write
}

kernel void own_slots(global int *v, local int *tile) {
    tile[2 * ME] = v[ID];
    tile[2 * ME + 1] = 1;
    v[ID] = tile[ME * 2] + tile[1 + ME + ME];
}
kernel void own_columns(global int *v) {
    local int tile[128];
    for (int k = 0; k < 4; k++) tile[ME + 32 * k] = v[ID];
    for (int k = 0; k < 4; k++) v[ID] += tile[ME + 32 * k];
}
kernel void own_rows(global int *v, local int *tile, int n) {
    for (int k = 0; k < n; k++) tile[ME * n + k] = k;
    v[ID] = tile[ME * n + v[ID] % n];
}
kernel void one_work_item(global int *v, local int *tile) {
    if (ME == 0) tile[0] = v[ID];
    if (ME == 0) v[ID] = tile[0];
}
kernel void reduced_well(global int *v, local int *tile) {
    put(tile, ME, v[ID]);
    sync_all();
    for (int gap = 16; gap > 0; gap >>= 1) {
        if (ME < gap) tile[ME] += tile[ME + gap];
        sync_all();
    }
    if (ME == 0) v[ID] = tile[0];
}
kernel void double_buffered(global int *v, local int *a, local int *b) {
    a[ME] = v[ID];
    for (int gap = 1; gap < 32; gap *= 2) {
        sync_all();
        b[ME] = a[ME] + (ME >= gap ? a[ME - gap] : 0);
        local int *swap = a;
        a = b;
        b = swap;
    }
    v[ID] = a[ME];
}
kernel void halves_in_turn(global int *v, local int *tile, int n) {
    int in = 0;
    tile[ME] = v[ID];
    for (int t = 0; t < n; t++) {
        sync_all();
        tile[(1 - in) * 32 + ME] = tile[in * 32 + (ME ^ 1)];
        in = 1 - in;
    }
}
kernel void either_mode(global int *v, local int *tile, int n) {
    tile[ME] = 0;
    sync_all();
    if (n > 1) tile[ME] = v[ID];
    else v[ID] = tile[ME ^ 1];
}
kernel void own_global_slot(global int *v, local int *tile) {
    v[ID] = tile[ME] = ME;
    barrier(CLK_LOCAL_MEM_FENCE);
    v[ID] += tile[ME ^ 1];
}
kernel void one_writer(global int *v, global int *out, int n) {
    if (ID == 0) out[0] = v[ID];
    if (ID == n - 1) out[1] = v[ID];
    if (v[ID] == 5) out[2] = ID;
    if (ID) return;
    out[3] += 1;
}
