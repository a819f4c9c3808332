// Oclgrind runs each kernel: it must object to those with a marked line, and to no other.
static void sync_all(void) { barrier(CLK_LOCAL_MEM_FENCE); }
static int lane(void) { return get_local_id(0); }
static void sync_if(int flag) { if (flag) barrier(CLK_LOCAL_MEM_FENCE); }
static bool outside(int i, int n) { return i >= n; }
static void locate(int *id, int *group) { *id = get_global_id(0); *group = get_group_id(0); }

kernel void under_else(global int *v) {
    if (get_local_id(0) % 2 == 0) v[get_global_id(0)] = 1;
    else barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
}
kernel void in_strided_loop(global int *v, int n) {
    for (int i = get_local_id(0); i < n; i += get_local_size(0)) {
        v[get_global_id(0)] += i;
        barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
    }
}
kernel void before_break(global int *v, int n) {
    for (int i = 0; i < n; i++) {
        barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
        if (v[get_global_id(0)] < i + 3) break;
    }
}
kernel void after_continue(int n) {
    for (int i = 0; i < n; i++) {
        if (get_local_id(0) == i) continue;
        barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
    }
}
kernel void in_late_iteration(int n) {
    for (int i = 0; i < n; i++)
        if (i > 5 && get_local_id(0) < 3) barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
}
kernel void on_data(global const int *v) {
    int left = v[get_global_id(0)];
    do {
        barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
    } while (left-- > 0);
}
kernel void through_a_flag(void) {
    int passes = 1;
    if (get_local_id(0) == 0) passes = 2;
    while (passes--) barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
}
kernel void through_a_count(int n) {
    int count = 0;
    for (int i = get_local_id(0); i < n; i += 4) count++;
    if (count > 1) barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
}
kernel void in_helper(void) {
    if (lane() < 4) sync_all(); // expect: divergent-barrier
}
kernel void by_argument(int n) {
    sync_if(n);
    sync_if(get_local_id(0) < 4); // expect: divergent-barrier
}
kernel void by_result(int n) {
    if (outside(get_global_id(0), n)) return;
    barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
}
kernel void by_output(int n) {
    int id, group;
    locate(&id, &group);
    if (group < n) barrier(CLK_LOCAL_MEM_FENCE);
    if (id < n) barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
}
kernel void in_a_vector(int n) {
    int2 at = (int2)(get_global_id(0), n) * 2;
    if (at.y > 3) barrier(CLK_LOCAL_MEM_FENCE);
    if (at.x > n) return;
    barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
}
kernel void in_a_struct(int n) {
    struct { int id, count; } me;
    me.id = get_local_id(0);
    me.count = n;
    if (me.count) barrier(CLK_LOCAL_MEM_FENCE);
    if (me.id) barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
}
kernel void in_switch(void) {
    switch (get_local_id(0) & 3) {
    case 0: break;
    case 1: barrier(CLK_LOCAL_MEM_FENCE); break; // expect: divergent-barrier
    }
}
kernel void jumped_over(int n) {
    if (get_global_id(0) >= n) goto done;
    barrier(CLK_LOCAL_MEM_FENCE); // expect: divergent-barrier
done:;
}
kernel void jumped_to(global int *v, int n) {
    if (get_global_id(0) >= n) goto done;
    v[get_global_id(0)] = 0;
done:
    barrier(CLK_LOCAL_MEM_FENCE);
}
kernel void after_the_branches_meet(global int *v, int n) {
    for (int i = get_local_id(0); i < n; i++) {
        if (i == 7) break;
        if (i & 1) continue;
        v[get_global_id(0)] += i;
    }
    barrier(CLK_LOCAL_MEM_FENCE);
}
kernel void on_what_the_group_shares(global const int *v, local int *flag) {
    if (v[get_group_id(0)] > 0) sync_all();
    if (get_global_id(0) - get_local_id(0) > 0) sync_all();
    if (get_global_id(0) / get_local_size(0) > 0) sync_all();
    if (get_global_id(0) / 32 > 0) sync_all();
    if (get_local_id(0) < get_local_size(0)) sync_all();
    if (get_local_id(0) == 0) *flag = v[get_global_id(0)];
    sync_all();
    if (*flag) sync_all();
}
kernel void with_a_reused_variable(global int *v, int n) {
    int i = get_local_id(0);
    v[get_global_id(0)] = i;
    for (i = 0; i < n; i++) barrier(CLK_LOCAL_MEM_FENCE);
}
kernel void in_the_other_branch(int n) {
    if (n < 0) { if (get_local_id(0)) return; }
    else barrier(CLK_LOCAL_MEM_FENCE);
}
__attribute__((reqd_work_group_size(32, 1, 1))) kernel void with_a_required_size(void) {
    for (int i = get_local_id(0); i < 128; i += 32) barrier(CLK_LOCAL_MEM_FENCE);
}
