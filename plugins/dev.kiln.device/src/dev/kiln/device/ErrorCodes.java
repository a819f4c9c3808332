package dev.kiln.device;

import java.util.Map;
import java.util.stream.Collectors;

/** Names OpenCL's error codes, and gives the likely cause of each. */
public final class ErrorCodes {
  private static final String TABLE =
      """
      0 CL_SUCCESS nothing went wrong
      -1 CL_DEVICE_NOT_FOUND the driver is installed but finds no device of its own
      -2 CL_DEVICE_NOT_AVAILABLE the device is busy, or another process has it to itself
      -3 CL_COMPILER_NOT_AVAILABLE the driver has no compiler and takes binaries only
      -4 CL_MEM_OBJECT_ALLOCATION_FAILURE the buffers and images do not fit in the device's free memory
      -5 CL_OUT_OF_RESOURCES a kernel went out of bounds, or needs more registers or local memory than there are
      -6 CL_OUT_OF_HOST_MEMORY the driver ran out of the computer's main memory
      -7 CL_PROFILING_INFO_NOT_AVAILABLE the queue does not profile, or the command has not ended
      -8 CL_MEM_COPY_OVERLAP a copy's source and destination overlap
      -9 CL_IMAGE_FORMAT_MISMATCH the two images have different formats
      -10 CL_IMAGE_FORMAT_NOT_SUPPORTED the device lacks this pair of channel order and type
      -11 CL_BUILD_PROGRAM_FAILURE the compiler rejected the source or an option
      -12 CL_MAP_FAILURE the memory could not be mapped into the host's address space
      -13 CL_MISALIGNED_SUB_BUFFER_OFFSET a sub-buffer does not start on the device's base alignment
      -14 CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST an earlier command failed, often a kernel that went out of bounds
      -15 CL_COMPILE_PROGRAM_FAILURE the compiler rejected the source
      -16 CL_LINKER_NOT_AVAILABLE the driver has no linker
      -17 CL_LINK_PROGRAM_FAILURE a function is defined twice or not at all
      -18 CL_DEVICE_PARTITION_FAILED the device cannot be divided that way
      -19 CL_KERNEL_ARG_INFO_NOT_AVAILABLE the program was not built from source with -cl-kernel-arg-info
      -30 CL_INVALID_VALUE a size, offset or flag is out of range
      -31 CL_INVALID_DEVICE_TYPE the device type is unknown
      -32 CL_INVALID_PLATFORM the platform is missing or unknown
      -33 CL_INVALID_DEVICE the device is gone, or belongs to another context
      -34 CL_INVALID_CONTEXT the context was released, or objects of two contexts were mixed
      -35 CL_INVALID_QUEUE_PROPERTIES the device lacks a queue property that was asked for
      -36 CL_INVALID_COMMAND_QUEUE the queue is dead; on a GPU, usually because a kernel went out of bounds
      -37 CL_INVALID_HOST_PTR the host pointer does not agree with the memory flags
      -38 CL_INVALID_MEM_OBJECT the parameter takes a buffer or image and got something else
      -39 CL_INVALID_IMAGE_FORMAT_DESCRIPTOR the channel order and type do not go together
      -40 CL_INVALID_IMAGE_SIZE the image is empty or larger than the device allows
      -41 CL_INVALID_SAMPLER the parameter takes a sampler and got something else
      -42 CL_INVALID_BINARY the binary is damaged, or was made for another device or driver version
      -43 CL_INVALID_BUILD_OPTIONS the driver does not know one of the build options
      -44 CL_INVALID_PROGRAM the program was released or never made
      -45 CL_INVALID_PROGRAM_EXECUTABLE the program has not been built for this device
      -46 CL_INVALID_KERNEL_NAME the program has no kernel of that name
      -47 CL_INVALID_KERNEL_DEFINITION the kernel's signature differs between devices
      -48 CL_INVALID_KERNEL the kernel was released or never made
      -49 CL_INVALID_ARG_INDEX there are more arguments than the kernel has parameters
      -50 CL_INVALID_ARG_VALUE the argument is of the wrong kind, such as data for a local pointer
      -51 CL_INVALID_ARG_SIZE the argument's size is not that of the parameter's type
      -52 CL_INVALID_KERNEL_ARGS a parameter was given no argument
      -53 CL_INVALID_WORK_DIMENSION a launch has 1 to 3 dimensions
      -54 CL_INVALID_WORK_GROUP_SIZE the local size does not divide the global size, is too large, or is not the required one
      -55 CL_INVALID_WORK_ITEM_SIZE one dimension of the local size passes the device's limit
      -56 CL_INVALID_GLOBAL_OFFSET the offset plus the global size overflows the device's size_t
      -57 CL_INVALID_EVENT_WAIT_LIST the wait list and its length disagree
      -58 CL_INVALID_EVENT the event was released or never made
      -59 CL_INVALID_OPERATION the device cannot do this, such as images without image support
      -60 CL_INVALID_GL_OBJECT the OpenGL object is missing or has no storage
      -61 CL_INVALID_BUFFER_SIZE the buffer is empty or larger than the device's largest allocation
      -62 CL_INVALID_MIP_LEVEL the texture has no such mipmap level
      -63 CL_INVALID_GLOBAL_WORK_SIZE a global size is 0 or overflows the device's size_t
      -64 CL_INVALID_PROPERTY a property is unknown, repeated or out of range
      -65 CL_INVALID_IMAGE_DESCRIPTOR the image's sizes do not suit its type
      -66 CL_INVALID_COMPILER_OPTIONS the driver does not know one of the compiler options
      -67 CL_INVALID_LINKER_OPTIONS the driver does not know one of the linker options
      -68 CL_INVALID_DEVICE_PARTITION_COUNT the parts need more compute units than the device has
      -69 CL_INVALID_PIPE_SIZE the pipe's packet size or count is 0 or too large
      -70 CL_INVALID_DEVICE_QUEUE the parameter takes a device queue and got something else
      -71 CL_INVALID_SPEC_ID the module has no such specialization constant
      -72 CL_MAX_SIZE_RESTRICTION_EXCEEDED an argument is larger than its parameter allows
      -1000 CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR the OpenGL context is invalid or on another device
      -1001 CL_PLATFORM_NOT_FOUND_KHR the OpenCL loader finds no driver that it can load
      -9999 NVIDIA_ILLEGAL_ACCESS a kernel read or wrote out of bounds (a code of NVIDIA's own)
      """;

  private static final Map<Integer, String[]> ROWS =
      TABLE
          .lines()
          .map(line -> line.split(" ", 3))
          .collect(Collectors.toMap(row -> Integer.valueOf(row[0]), row -> row));

  private ErrorCodes() {}

  public static String name(int code) {
    String[] row = ROWS.get(code);
    return row == null ? "an unknown error" : row[1];
  }

  public static String likelyCause(int code) {
    String[] row = ROWS.get(code);
    return row == null ? "the code is the vendor's own" : row[2];
  }

  /** Such as "CL_INVALID_KERNEL_NAME (-46): the program has no kernel of that name". */
  public static String describe(int code) {
    return describe(code, likelyCause(code));
  }

  /** As {@link #describe(int)}, for a caller that knows the cause. */
  public static String describe(int code, String cause) {
    return name(code) + " (" + code + "): " + cause;
  }
}
