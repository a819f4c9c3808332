// Structs as the device lays them out. A float3 takes 16 bytes and starts on a multiple of 16, so a
// Ball takes 48 bytes, where a host struct of eight 4-byte numbers would take 32.
// A run file names the fields and Kiln puts each in its place, so the padding needs no note here.

typedef struct {    // kiln-ignore: struct-padding
    float3 position;
    float3 velocity;
    float radius;
    int bounces;
} Ball;

typedef struct {    // kiln-ignore: struct-padding
    float3 gravity;
    float time_step;
    float restitution;    // the share of its speed that a ball keeps when it bounces
} World;

// Moves each ball on by one time step, above a floor at y = 0.
kernel void advance(global Ball *balls, World world)
{
    size_t i = get_global_id(0);
    Ball ball = balls[i];

    ball.velocity += world.gravity * world.time_step;
    ball.position += ball.velocity * world.time_step;

    if (ball.position.y < ball.radius) {
        ball.position.y = ball.radius;
        ball.velocity.y *= -world.restitution;
        ball.bounces++;
    }
    balls[i] = ball;
}
