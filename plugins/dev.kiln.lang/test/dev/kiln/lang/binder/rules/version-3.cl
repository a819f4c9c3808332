// options: -cl-std=CL3.0
global int counter;
float a1(float4 v, int *p) { return v.r + work_group_reduce_add(*p); }
void a2(constant int *c) { generic int *p = c; } // address-space-mismatch
kernel void a3(read_write image2d_t i, pipe int p) { static int calls; }
