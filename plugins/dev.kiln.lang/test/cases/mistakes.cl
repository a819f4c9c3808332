#define ROTATE(x, n) ((x) << (n) | (x) >> (32 - (n)))
#define LANES 2
static int even(int n);
static int odd(int n) { return n && even(n - 1); } // expect: recursion
static int even(int n) { return !n || odd(n - 1); } // expect: recursion
inline int twice(int n) { return 2 * n; }
extern int twice(int n);
constant sampler_t wrap = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_REPEAT;
typedef struct { char tag; float value; } Inner; // expect: struct-padding
typedef struct { Inner pair[2]; } Outer;
typedef struct { char tag; float value; } OnDeviceOnly;
typedef struct __attribute__((packed)) { char tag; float value; } Packed;

kernel void literals(global float *v, int n) {
    v[0] = 0.3;
    v[1] *= 0.5; // expect: double-literal
    v[2] = n / 255.0; // expect: double-literal
    v[3] = v[3] * (2 * M_PI); // expect: double-literal
    if (v[4] > 0.1) v[4] = n ? 1.0 : 0.0; // expect: double-literal
    v[5] = v[5] * (float)(1.0 / 3.0);
}
kernel void wants_double(global const float *v, global double *out) { out[0] = v[0] * 0.1; }
kernel void vectors(global int4 *v, global int *out, int n) {
    int4 less = v[0] < v[1];
    out[0] = less.x == 1; // expect: vector-comparison
    out[1] = all((v[0] > 0) == (int4)(1)); // expect: vector-comparison
    out[2] = less.y == -1 || (n < 2) == 1;
    v[2] = v[0] + (1, 2, 3, 4); // expect: comma-vector
    v[3] = (n++, n);
}
kernel void ranges(global uint *v, global uchar4 *bytes, global ulong *wide) {
    uint pair[LANES] = {0};
    wide[0] = 1 << 40; // expect: shift-too-wide
    bytes[0] <<= 8; // expect: shift-too-wide
    v[0] = bytes[1].x << 8 | ROTATE(v[1], 0);
    v[1] = pair[LANES]; // expect: index-out-of-range
    v[2] = &pair[LANES] - pair + even(twice(1));
    if (LANES > 2) v[3] = pair[2];
}
kernel void casts(global float *v, global uchar *bytes, int n) {
    size_t i = get_global_id(0);
    float4 a = *(global float4 *)&v[4 * i + 2]; // expect: misaligned-cast
    float4 b = *(global float4 *)(v + i); // expect: misaligned-cast
    float4 c = *(global float4 *)(v + 4 * i + 8) + *(global float4 *)(v + n + 1);
    v[i] = (a + b + c).x + *(global uint *)(bytes + 3); // expect: misaligned-cast
}
kernel void prints(float4 v, ulong wide, uchar small) {
    printf("%v4hlf %5.2v4f %lu %c %02x %%\n", v, v, wide, small, small);
    printf("%f\n", v); // expect: printf-format
    printf("%v2hlf\n", v); // expect: printf-format
    printf("%d\n", wide); // expect: printf-format
    printf("%llu\n", wide); // expect: printf-format
    printf("done\n", small); // expect: printf-format
}
kernel void samples(read_only image2d_t image, global float4 *out) {
    sampler_t soft = CLK_FILTER_LINEAR;
    out[0] = read_imagef(image, wrap, (float2)(0.5f)); // expect: sampler-mismatch
    out[1] = read_imagef(image, soft, (int2)(1)); // expect: sampler-mismatch
    out[2] = read_imagef(image, soft, (float2)(0.5f));
}
kernel void structs(global Outer *a, local OnDeviceOnly *b, global Packed *c) {
    local float first[6000];
    local float second[6000]; // expect: local-too-large
    c->value = a->pair[0].value + b->value + first[0] + second[0];
}
kernel void configured(global int *v, int traced) {
    int spare = 0; // expect: unused-variable
#ifdef TRACE
    v[1] = traced;
#endif
    v[0] = 0; // spare
}
