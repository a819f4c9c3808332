// Prints the seconds that PoCL spends in clBuildProgram for the files named. Their folder must be
// the working folder. With WARM in the environment, a small build loads the compiler first.
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static double now(void)
{
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return time.tv_sec + time.tv_nsec / 1e9;
}

static cl_device_id pocl_device(void)
{
    cl_platform_id platforms[16];
    cl_uint count = 0;
    clGetPlatformIDs(16, platforms, &count);
    for (cl_uint i = 0; i < count; i++) {
        char name[256];
        cl_device_id device;
        clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL);
        if (strstr(name, "Portable") && !clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL))
            return device;
    }
    exit(1);
}

static double build(cl_context context, const char *source)
{
    cl_program program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
    double start = now();
    if (clBuildProgram(program, 0, NULL, "-I. -cl-std=CL1.2", NULL, NULL))
        exit(1);
    double seconds = now() - start;
    clReleaseProgram(program);
    return seconds;
}

int main(int argc, char **argv)
{
    static char source[1 << 24];
    cl_device_id device = pocl_device();
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    if (getenv("WARM"))
        build(context, "kernel void warm_up(global float *v) { v[0] = sin(v[0]); }");
    double seconds = 0;
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return 1;
        source[fread(source, 1, sizeof source - 1, file)] = 0;
        fclose(file);
        seconds += build(context, source);
    }
    printf("%f\n", seconds);
}
