// Values and layouts. Each assertion holds.
#define HOLDS(x) _Static_assert(x, #x)
#define IS(x, T) HOLDS(__builtin_types_compatible_p(__typeof__(x), T))
HOLDS(-1 > 0u && -1 < 0l && (char)200 == -56 && (uchar)-1 == 255 && (bool)2 == 1);
HOLDS(7 / -2 == -3 && 7 % -2 == 1 && -1 >> 1 == -1 && 0xFFFFFFFFu >> 31 == 1);
HOLDS(1 << 33 == 2 && ~0ul / 2 == 0x7FFFFFFFFFFFFFFF && 0xFFFFFFFFu + 1 == 0);
HOLDS('\n' == 10 && '\xff' == -1 && '\101' == 'A' && 'ab' == 0x6162 && 010 == 8);
HOLDS((0 && 1 / 0) == 0 && (1 ? 2 : 1 / 0) == 2 && (int)2.9f == 2);
IS(2147483647, int); IS(2147483648, long); IS(0x80000000, uint); IS(1lu, ulong);
IS((char)1 + (uchar)1, int); IS(1u + 1l, long); IS(1 + 1.0f, float); IS((uchar2)1 < (uchar2)2, char2);
HOLDS(sizeof(float3) == 16 && vec_step(float3) == 4 && _Alignof(double16) == 128);
HOLDS(sizeof("é\0") == 4 && sizeof(size_t) == 8 && sizeof(long long) == 16);
typedef struct { char c; float3 v; short s; } Padded;
HOLDS(sizeof(Padded) == 48 && __builtin_offsetof(Padded, s) == 32);
typedef struct __attribute__((packed)) { char c; int i; short s __attribute__((aligned(2))); } Packed;
HOLDS(sizeof(Packed) == 8 && _Alignof(Packed) == 2 && __builtin_offsetof(Packed, i) == 1);
typedef struct { char c; } __attribute__((aligned(32))) Wide;
typedef struct { char c; } Named __attribute__((aligned(32)));
HOLDS(sizeof(Wide) == 32 && sizeof(Named) == 1 && _Alignof(Named) == 32);
typedef union { char c[5]; int i; } Either;
typedef struct { char c; struct { Either e[2]; }; int tail[]; } Nested;
HOLDS(sizeof(Either) == 8 && sizeof(Nested) == 20 && __builtin_offsetof(Nested, e[1].i) == 12);
enum Small { ONE = 1, TWO, FAR = 1l << 40 };
enum __attribute__((packed)) Tiny { LOW, HIGH };
HOLDS(TWO == 2 && sizeof(enum Small) == 8 && sizeof(enum Tiny) == 1);
constant int sparse[] = { [7] = 1, 2, [2] = 3 };
constant int rows[][2] = { 1, 2, 3, { 4 }, 5 };
HOLDS(sizeof sparse == 36 && sizeof rows == 24);
typedef float Pair __attribute__((ext_vector_type(2)));
IS((Pair)1, float2);
#pragma pack(push, 2)
typedef struct { char c; double d; float4 v __attribute__((aligned(32))); } Tight;
#pragma pack(pop)
typedef struct { char c; Tight t; int i; } Loose;
HOLDS(sizeof(Tight) == 26 && _Alignof(Tight) == 2 && sizeof(Loose) == 32);
typedef int escapes['\e' == 27 && '\E' == 27 && '\a' == 7 ? 1 : -1];
typedef int significand[__FLT_MANT_DIG__ == FLT_MANT_DIG && __UINT32_MAX__ == UINT_MAX ? 1 : -1];
