// Animates a square grid of vertices, as one would fill a vertex buffer for drawing.
//
// In the Results view, show `data` as a surface and play the slider on `time`.
kernel void Wave(float time, int grid_size, global float4 *data)
{
    const float frequency = 4.0f;
    int column = get_global_id(0);
    int row = get_global_id(1);

    // Both run from -1 to 1.
    float x = 2.0f * column / (grid_size - 1) - 1.0f;
    float z = 2.0f * row / (grid_size - 1) - 1.0f;
    float height = 0.5f * sin(frequency * x + time) * cos(frequency * z + time);

    data[row * grid_size + column] = (float4)(x, height, z, 1.0f);
}
