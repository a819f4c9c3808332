#define GROUP 64
#define MIX(a, b, t) ((a) * (1.0f - (t)) + (b) * (t))
#define NAMED(name) name##_weights

typedef struct { float4 position; float4 velocity; uint flags[4]; } Body;
typedef enum { RESTING, MOVING = 2 } Motion;
constant float NAMED(blur)[] = {0.25f, 0.5f, 0.25f};
constant sampler_t nearest = CLK_NORMALIZED_COORDS_FALSE | CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST;

static inline uint scramble(uint seed, const int rounds)
{
#if GROUP > 32 && defined(GROUP)
    for (int i = 0; i < rounds; i++) {
        seed ^= rotate(seed, 13u) + (seed << 5 | seed >> 27) * 0x9e3779b9u;
    }
#else
    seed++;
#endif
    switch (seed & 3) {
    case 0: return seed + 1;
    default: break;
    }
    return seed;
}

kernel void step(global Body *bodies, global float *sums, const uint count, const float dt)
{
    local float partial[GROUP];
    const size_t id = get_global_id(0), lane = get_local_id(0);
    float energy = 0.0f;
    if (id < count) {
        global Body *body = bodies + id;
        body->position.xyz += body->velocity.xyz * dt;
        body->flags[0] = scramble(body->flags[1], 4) % 2 ? MOVING : RESTING;
        energy = dot(body->velocity, body->velocity) / 2; /* EDIT */
    }
    partial[lane] = energy;
    for (uint reach = GROUP / 2; reach > 0; reach >>= 1) {
        barrier(CLK_LOCAL_MEM_FENCE);
        if (lane < reach) partial[lane] += partial[lane + reach];
    }
    if (lane == 0) sums[get_group_id(0)] = partial[0];
}

kernel void blur(read_only image2d_t in, write_only image2d_t out, int width, int height)
{
    const int x = get_global_id(0);
    const int y = get_global_id(1);
    if (x >= width || y >= height) return;
    float4 sum = (float4)(0.0f, 0.0f, 0.0f, 1.0f);
    int tap = -1;
    while (tap <= 1) {
        sum += blur_weights[tap + 1] * read_imagef(in, nearest, (int2)(x + tap, y));
        ++tap;
    }
    sum.w = MIX(sum.x, (float)sizeof(Body), clamp(sum.y, 0.0f, 1.0f)); /* EDIT */
    write_imagef(out, (int2)(x, y), fmax(sum, 0.0f));
}
