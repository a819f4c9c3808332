// Declarations in OpenCL C 1.2.
void a1(global int x) { } // variable-address-space
void a2(private int x, int) { }
global int a3(void) { return 0; } // variable-address-space
void a4(void) { global int x; } // variable-address-space
void a5(void) { local int x; } // variable-address-space
void a6(void) { constant int x = 1; } // variable-address-space
kernel void a7(void) { constant int x = 1; local int y[4]; }
kernel void a8(void) { { constant int y = 1; } } // variable-address-space
void a9(void) { static constant int x = 1; } // variable-address-space
void b1(void) { extern constant int x; }
void b2(void) { auto int x; } // invalid-specifier
void b3(void) { global local int *p; } // invalid-specifier
void b4(void) { int *private p; int *global q; } // variable-address-space
void b5(void) { generic int *p; } // missing-feature
extern int b6; // variable-address-space
constant int *b7 = 0; // variable-address-space
constant int b8; // invalid-initializer
extern constant int table[];
constant int table[2] = { 1, 2, 3 };
constant int table[2] = { 1, 2 }; // redefinition
constant int first = table[0] + sizeof table;
constant int *constant second = table + 1;
constant float4 scaled = (float4)(1, 2, 3, 4) * 2;
constant int lane = (int2)(1, 2).x; // not-constant
constant float bits = as_float(1); // not-constant
constant int never = 1 / 0; // not-constant
constant char *constant names[] = { "a", "b" };
const sampler_t nearest = CLK_FILTER_NEAREST;
sampler_t changing = 1; // variable-address-space
constant sampler_t fraction = 1.0f; // incompatible-types
void c1(sampler_t s, int i) { sampler_t t = s, u = i; }
void c2(sampler_t s) { s = 1; } // not-assignable
void c3(sampler_t *s) { } // invalid-type
void c4(void) { sampler_t s[2]; } // invalid-type
void c5(void) { image2d_t s; } // invalid-type
void c6(image2d_t a, image2d_t b) { a == b; } // invalid-operands
void c7(read_only write_only image2d_t i) { } // access-qualifier
image2d_t c8(void); // invalid-type
void c9(void) { event_t e = 0, *p = &e; e = (event_t)0; }
void d1(void) { event_t e = 1; } // incompatible-types
kernel void d2(void) { local event_t e; } // variable-address-space
struct D3 { global int i; }; // variable-address-space
struct D4 { event_t e; }; // invalid-type
struct D5 { half h; };
struct D6 { int a; int a; }; // redefinition
struct D7 { int a[]; int b; }; // incomplete-type
struct D8 { int a; union { int b; struct { int c; }; }; };
int d9(struct D8 *s) { return s->c; }
union D8 *constant e1 = 0; // conflicting-types
void e2(half h) { } // half-without-fp16
void e3(half *h) { *h = 1; } // half-without-fp16
void e4(half *h) { half *next = &h[1]; int n = sizeof(*h); }
void e5(void) { half h[2]; } // half-without-fp16
kernel void e6(event_t e) { } // kernel-parameter
static kernel void e7(void) { } // kernel-declaration
kernel void e8(struct { bool b; } s) { } // kernel-parameter
kernel void e9(global struct { global int *p; } *s, global size_t *n, global int a[4]) { }
kernel void f1(int a[4]) { } // kernel-parameter
void f2(void) { return 1; } // return-value
void f3(void) { return a2(1, 2); }
void f4(void) { int a[-1]; } // array-size
void f5(void) { const int n = 3; int a[n], b[(int)2.5f], c[0]; switch (1) { case n: break; } }
void f6(void) { int a[(int)(2.5f * 2)]; } // variable-length-array
void f8(void) { int a[2] = 1; } // invalid-initializer
void f9(void) { char a[2] = "abc", b[] = { "de" }; int c = { 1, 2 }; }
void g1(void) { float4 v[2] = { 1, 2 }; int m[2][2] = { 1, 2, 3, 4 }; }
void g2(void) { float x[2] = { [3] = 1 }; } // invalid-initializer
void g3(void) { struct { int a; } s = { .b = 1 }; } // unknown-member
void g4(void) { struct { int a; int *p; } s[] = { 1, 0, 2, 3 }; } // incompatible-types
void g5(void) { struct { const int a; } s, t; s = t; } // not-assignable
void g6(void) { int a[2], b[2]; a = b; } // not-assignable
void g7(void) { long float x; } // invalid-specifier
void g8(void) { restrict int x; } // invalid-specifier
void g9(void) { x: ; x: ; } // redefinition
void h1(void) { struct Z z; } // incomplete-type
void h2(void x) { } // incomplete-type
void h3(void) { int a[2][]; } // incomplete-type
void h4(void) { int dot = 1, uint = 2; }
void h5(global int **p) { int **q = p; } // address-space-mismatch
void h6(global int **p, const int *c) { int **q = (int **)p, *r = c; }
void h7(void) { printf("%d", a2(1, 2)); } // incomplete-type
void h8(void) { int a2(int); } // conflicting-types
typedef int T; typedef int T;
typedef float T; // conflicting-types
typedef unsigned int uint;
typedef int ushort; // conflicting-types
constant int mix = 1; // redefinition
kernel constant int i1 = 1; // invalid-specifier
__attribute__((reqd_work_group_size(1, 1, 1))) void i2(void) { } // invalid-attribute
__attribute__((reqd_work_group_size(0, 1, 1))) kernel void i3(void) { } // invalid-attribute
__attribute__((aligned(3))) constant int i4 = 1; // invalid-attribute
static void a2(int x, int y); // conflicting-types
void later(void);
kernel void later(void) { }
typedef struct Node Node;
struct List { Node *head; };
struct Node { Node *next; int value; };
int i5(struct List l) { Node n = *l.head; return l.head->next[1].value + sizeof(Node); }
__attribute__((overloadable)) int twice(int x) { return 2 * x; }
__attribute__((overloadable)) float2 twice(float2 x) { return 2 * x; }
float i6(float2 v) { return twice(v).y + twice(1); }
#pragma OPENCL EXTENSION cl_khr_fp16 : enable
half i7(half h, global half *p) { *p = h * 2.0h; return *p; }
int printf(const char *format, ...); // conflicting-types
