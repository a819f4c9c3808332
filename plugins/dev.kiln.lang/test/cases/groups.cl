// options: -cl-std=CL2.0
static void store(int *p, int at) { p[at] = at; }
static void finish(event_t copy) { wait_group_events(1, &copy); }

kernel void collective(global int *v, int n) {
    int most = work_group_reduce_max(v[get_global_id(0)]);
    if (most > n) work_group_barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) < n) v[get_global_id(0)] = work_group_reduce_add(1); // expect: divergent-barrier
}
kernel void by_sub_group(global int *v) {
    if (get_sub_group_id() == 0) v[get_global_id(0)] = sub_group_reduce_add(1);
}
kernel void generic_pointer(global int *v, local int *tile) {
    int mine[1];
    store(mine, 0);
    store(tile, get_local_id(0));
    v[get_global_id(0)] = tile[get_local_id(0) + 1] + mine[0]; // expect: missing-barrier
}
kernel void transposed(global float *v) {
    local float tile[16][17];
    int x = get_local_id(0), y = get_local_id(1);
    tile[y][x] = v[y * 16 + x];
    v[y * 16 + x] = tile[y][x];
    v[y * 16 + x] = tile[x][y]; // expect: missing-barrier
}
kernel void single_task(global int *v) { v[0] += 1; }
kernel void same_value(global int *v, global int *done) {
    v[get_global_id(0)] = 0;
    *done = 1; // expect: redundant-write
}
kernel void atomics(global int *v, global int *total, local int *part, int n) {
    if (get_global_id(0) < n) atomic_add(total, v[get_global_id(0)]); // expect: contended-atomic
    atomic_add(part, 1);
    atomic_inc(&total[v[get_global_id(0)]]);
    barrier(CLK_LOCAL_MEM_FENCE);
    if (get_local_id(0) == 0) atomic_add(total, *part);
}
kernel void copies(global int *v, local int *a, local int *b) {
    async_work_group_copy(a, v, 8, 0); // expect: missing-wait
    event_t lost = async_work_group_copy(a, v, 8, 0); // expect: missing-wait
    lost = async_work_group_copy(b, v, 8, 0);
    async_work_group_copy(b + 8, v, 8, lost);
    wait_group_events(1, &lost);
    event_t both[2];
    both[0] = async_work_group_copy(a, v, 8, 0);
    both[1] = async_work_group_copy(b, v, 8, 0);
    wait_group_events(2, both);
    finish(async_work_group_copy(a, v, 8, 0));
}
kernel void read_too_soon(global int *v, local int *a) {
    event_t copy = async_work_group_copy(a, v, 8, 0);
    v[get_global_id(0)] = a[get_local_id(0)]; // expect: missing-wait
    wait_group_events(1, &copy);
}
