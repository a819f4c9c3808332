// options: -cl-std=CL2.0
int counter;
global int *cursor = &counter;
local int shared; // variable-address-space
int copy = counter; // not-constant
event_t pending; // invalid-type
atomic_int visits = ATOMIC_VAR_INIT(0);
void a1(void) { static int calls = 0; calls++; }
void a2(global int *g, local int *l, int i) { int *p = i ? g : (int *)l; g = (global int *)p; }
void a3(int *p) { global int *g = p; } // address-space-mismatch
void a4(constant int *c) { int *p = c; } // address-space-mismatch
void a5(global int *g, local int *l) { g == l; } // address-space-mismatch
void a6(int a[]) { private int *p = a; }
void a7(void) { generic int x; } // variable-address-space
kernel void a8(int *p) { } // kernel-parameter
kernel void a9(global int *global *p, read_write image2d_t i) { }
void b1(void) { atomic_int a = 0; } // invalid-initializer
void b2(atomic_int *a) { *a = 1; } // not-assignable
void b3(atomic_int *a) { *a + 1; } // invalid-operands
void b4(atomic_int *a) { atomic_store(a, atomic_load(a) + 1); }
kernel void b5(read_write pipe int p) { } // access-qualifier
void b6(pipe int p) { pipe int q; } // invalid-type
void b7(pipe int p) { p + 1; } // invalid-operands
int b8(int n) { int (^add)(int) = ^(int x) { return x + n; }; return add(1); }
void b9(int n) { ^{ n = 1; }(); } // not-assignable
void c1(void) { int (^b)(void); } // invalid-type
void c2(void) { int (^b)(void) = ^{ return 1; }; b = b; } // not-assignable
void c3(void) { int (^b)(void) = ^{ return 1.0f; }; } // incompatible-types
void c4(int (^b)(void)); // invalid-type
void c5(void) { int (^b)(int) = ^int(int x) { return x; }; b(); } // argument-count
void c6(queue_t q) { enqueue_kernel(q, CLK_ENQUEUE_FLAGS_NO_WAIT, ndrange_1D(1), ^{ counter++; }); }
void c7(clk_event_t e, queue_t q) { if (e == CLK_NULL_EVENT || q == CLK_NULL_QUEUE) return; }
void c8(void) { __attribute__((opencl_unroll_hint(2))) for (;;) { } }
void c9(void) { __attribute__((opencl_unroll_hint(2))) return; } // invalid-attribute
int d1(void) { return _Generic(1.0f, float: 1, default: (int2)0); }
int d2(int i) { int (^b)(void) = ^{ return 1; }; return i ? b() : 0; } // invalid-operands
void d3(void) { void (^b)(void) = ^{ }; ^{ b(); }(); } // not-callable
void d4(int n) { ^{ &n; }(); } // address-of
void d5(pipe int *p) { } // invalid-type
constant sampler_t wide = 1l << 32; // invalid-initializer
void d6(void) { __builtin_store_halff(1.0f, (private half *)0); }
