// Multiplies two square matrices, stored by rows, in tiles. Their size must be a multiple of TILE.
//
// A work-group copies one tile of each matrix to local memory and uses each number in it TILE
// times. A work-item works out ROWS results of one column. Which values are fastest depends on the
// device: tune matrix-product.run.toml to find out.

#ifndef TILE
#define TILE 16
#endif
#ifndef ROWS
#define ROWS 1
#endif

kernel __attribute__((reqd_work_group_size(TILE, TILE / ROWS, 1)))
void multiply(global const float *a, global const float *b, global float *product, int size)
{
    local float a_tile[TILE][TILE];
    local float b_tile[TILE][TILE];

    int column = get_local_id(0);
    int first_row = get_local_id(1) * ROWS;
    int left = get_group_id(0) * TILE;
    int top = get_group_id(1) * TILE;
    float sums[ROWS] = {0.0f};

    for (int start = 0; start < size; start += TILE) {
        for (int r = 0; r < ROWS; r++) {
            int row = first_row + r;
            a_tile[row][column] = a[(top + row) * size + start + column];
            b_tile[row][column] = b[(start + row) * size + left + column];
        }
        barrier(CLK_LOCAL_MEM_FENCE);

        for (int k = 0; k < TILE; k++) {
            for (int r = 0; r < ROWS; r++)
                sums[r] += a_tile[first_row + r][k] * b_tile[k][column];
        }
        // No one may overwrite the tiles while another still reads them.
        barrier(CLK_LOCAL_MEM_FENCE);
    }

    for (int r = 0; r < ROWS; r++)
        product[(top + first_row + r) * size + left + column] = sums[r];
}
