/* A plain host, to measure Kiln against: host SOURCE IN OUT REPEATS.
   It uses the platform whose name holds $PLATFORM.
   It passes a file of floats through the kernel `scale`, saves the result, and prints the kernel's
   median time in nanoseconds over the repeats. */
#define CL_TARGET_OPENCL_VERSION 120
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(ok) do { if (!(ok)) { fprintf(stderr, "failed: %s\n", #ok); exit(1); } } while (0)

static char *read_file(const char *path, size_t *size)
{
    FILE *file = fopen(path, "rb");
    REQUIRE(file && !fseek(file, 0, SEEK_END));
    *size = ftell(file);
    rewind(file);
    char *bytes = malloc(*size);
    REQUIRE(bytes && fread(bytes, 1, *size, file) == *size);
    fclose(file);
    return bytes;
}

static cl_device_id find_device(void)
{
    cl_platform_id platforms[16];
    cl_uint count;
    cl_device_id device = NULL;
    REQUIRE(!clGetPlatformIDs(16, platforms, &count));
    for (cl_uint i = 0; i < count && i < 16; i++) {
        char name[256] = "";
        clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL);
        if (strstr(name, getenv("PLATFORM")))
            clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_ALL, 1, &device, NULL);
    }
    REQUIRE(device);
    return device;
}

static cl_ulong launch(cl_command_queue queue, cl_kernel kernel, size_t items)
{
    cl_event event;
    cl_ulong start, end;
    REQUIRE(!clEnqueueNDRangeKernel(queue, kernel, 1, NULL, &items, NULL, 0, NULL, &event));
    REQUIRE(!clFinish(queue));
    REQUIRE(!clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_START, sizeof start, &start, NULL));
    REQUIRE(!clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, sizeof end, &end, NULL));
    clReleaseEvent(event);
    return end - start;
}

static int ascending(const void *a, const void *b)
{
    cl_ulong x = *(const cl_ulong *)a, y = *(const cl_ulong *)b;
    return (x > y) - (x < y);
}

int main(int argc, char **argv)
{
    REQUIRE(argc == 5);
    size_t length, size;
    const char *source = read_file(argv[1], &length);
    char *data = read_file(argv[2], &size);
    int repeats = atoi(argv[4]);

    cl_device_id device = find_device();
    cl_context context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
    cl_command_queue queue = clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, NULL);
    cl_program program = clCreateProgramWithSource(context, 1, &source, &length, NULL);
    REQUIRE(!clBuildProgram(program, 1, &device, "-cl-std=CL1.2", NULL, NULL));
    cl_kernel kernel = clCreateKernel(program, "scale", NULL);
    cl_mem in = clCreateBuffer(context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, size, data, NULL);
    cl_mem out = clCreateBuffer(context, CL_MEM_WRITE_ONLY, size, NULL, NULL);
    REQUIRE(in && out && !clSetKernelArg(kernel, 0, sizeof in, &in) && !clSetKernelArg(kernel, 1, sizeof out, &out));

    cl_ulong *times = calloc(repeats + 1, sizeof *times);
    times[0] = launch(queue, kernel, size / sizeof(float));
    for (int i = 0; i < repeats; i++)
        times[i] = launch(queue, kernel, size / sizeof(float));
    qsort(times, repeats, sizeof *times, ascending);
    printf("%llu\n", (unsigned long long)times[repeats / 2]);

    REQUIRE(!clEnqueueReadBuffer(queue, out, CL_TRUE, 0, size, data, 0, NULL, NULL));
    FILE *saved = fopen(argv[3], "wb");
    REQUIRE(saved && fwrite(data, 1, size, saved) == size && !fclose(saved));
    return 0;
}
