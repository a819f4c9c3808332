// Operators, casts and conversions.
typedef struct { int a; } S;
typedef union { int i; float f; } U;
enum E { A };
void nothing(void);
void f(float4 f4, float3 f3, float2 f2, int4 i4, int2 i2, uint4 u4, uchar4 c4, short2 s2,
       long l, uint u, int i, char c, bool b, float x, double d, enum E e, S s,
       global int *g, global float *gf, local int *lp, int *p)
{
    f4 = f4 * d; // vector-conversion
    f4 = f4 * l + e;
    i4 = i4 * u; // vector-conversion
    u4 = u4 * i;
    c4 = c4 + 1; // vector-conversion
    c4 = c4 + c;
    i4 = i4 * x; // vector-conversion
    i4 = i4 + u4; // vector-conversion
    i4 = u4; // vector-conversion
    i4 = x;
    i4 = i4 + b + A;
    i4 = i4 + e; // vector-conversion
    i4 += l; // vector-conversion
    x += f4; // incompatible-types
    i = i << i4; // invalid-operands
    i4 = i4 << l << c4;
    i4 = i4 << i2; // invalid-operands
    i4 = i4 << x; // invalid-operands
    i4 = (int4)u4; // vector-conversion
    l = (long)i2; // invalid-cast
    i2 = (int2)l;
    f4 = (float4)(i4); // vector-conversion
    f4 = (float4)(i2, f2); // vector-conversion
    f4 = (float4)(b, e, l, d);
    f4 = -(float4)(1, 2, 3, 4).wzyx;
    f4 = (float4){ 1, 2 }; // vector-literal
    f4 = (float4){ f2, f2 };
    i4 = f4 && !f4.x;
    i4 = !f4;
    s2 = s2 < c;
    i4 = i4 == u4; // vector-conversion
    i4 = i4 && p; // invalid-operands
    x = x ? 1 : 2; // invalid-condition
    f4 = i4 ? 1.0f : 2.0f;
    f4 = i4 ? f4 : 1;
    f4 = c4 ? f4 : f4; // invalid-condition
    f4 = i2 ? f4 : f4; // invalid-condition
    f4 = f4 ? f4 : f4; // invalid-condition
    f4 = i ? f4 : 1.0; // vector-conversion
    f4 = p ? f4 : f4;
    i = i ?: 1;
    s = i ? s : s;
    s = i ? s : 1; // invalid-operands
    f4++; // invalid-operands
    i4++, x++, b++;
    f4 = ~f4; // invalid-operands
    f4 = f4 % f4; // invalid-operands
    g = gf;
    g = i; // incompatible-types
    i = g; // incompatible-types
    b = g;
    x = g; // incompatible-types
    g = 0, g = (void *)0, g = NULL, g = 1 - 1;
    g = lp; // address-space-mismatch
    i = g == p; // address-space-mismatch
    i = g == gf || g == 1 || g < 0 || g != NULL;
    i = g - p; // address-space-mismatch
    i = g - gf; // invalid-operands
    p = p + p; // invalid-operands
    p += x; // invalid-operands
    p = (void *)p + 1;
    g = i ? g : p; // address-space-mismatch
    g = i ? g : gf;
    g = i ? NULL : g;
    g = (global int *)(void *)0; // address-space-cast
    g = (global int *)l;
    g = (global int *)x; // invalid-cast
    x = (float)g; // invalid-cast
    s = (S)s;
    s = (S)i; // invalid-cast
    x = ((U)i).f;
    p = "text"; // address-space-mismatch
    p = &f4.x; // address-of
    p = &(i + 1); // address-of
    x = f4[1] + 1[p];
    x = f4[x]; // invalid-operands
    i = i[0]; // invalid-operands
    x = f3.w; // invalid-swizzle
    f2 = f3.hi;
    f4 = f4.xyzwx; // invalid-swizzle
    f2 = f4.xr; // invalid-swizzle
    x = f4.x.x; // unknown-member
    f4.xy.x = (&f4)->y;
    f4.xx = f2; // not-assignable
    (f4 + f4).x = 1; // not-assignable
    (i ? i : i) = 1; // not-assignable
    (int)i = 1; // not-assignable
    i = s->a; // invalid-operands
    i = (&s).a; // invalid-operands
    i = *i; // invalid-operands
    i = sizeof(void); // incomplete-type
    i = vec_step(p); // invalid-operands
    i = nothing; // function-pointer
    i = nothing(); // incompatible-types
    i ? nothing() : i;
    i = (i, f4); // incompatible-types
    i = ({ int t = i; t * 2; });
    i = __builtin_astype(f4, int); // as-type-size
    i = 08; // invalid-literal
    x = 1.0h; // half-without-fp16
    x = 0x1p-3f + 1e3 + .5L + 'ab' + 0b11;
    x = 1e; // invalid-literal
    i = '\400'; // invalid-literal
    switch (x) { } // invalid-condition
    switch (c) { case 1: case 257: case 2 ... 5: default: break; }
    switch (i) { case 2 ... 5: case 3: break; } // duplicate-case
    switch (i) { case u: break; } // not-constant
    for (; x;) { }
    for (; i4;) { } // invalid-condition
    do { } while (s); // invalid-condition
    continue; // misplaced-statement
}
