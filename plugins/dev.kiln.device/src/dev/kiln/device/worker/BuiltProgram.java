package dev.kiln.device.worker;

import dev.kiln.device.BuildResult;
import dev.kiln.device.KernelInfo;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.protocol.Staging;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_program;
import org.jspecify.annotations.Nullable;

/** A program that the driver was asked to build, with what it said. */
final class BuiltProgram implements AutoCloseable {
  private final Session session;
  private final Map<String, Kernel> kernels = new LinkedHashMap<>();
  private final BuildResult.Finished result;
  private @Nullable cl_program program;

  record Kernel(cl_kernel handle, KernelInfo info) {}

  BuiltProgram(Session session, ProgramCode code, boolean wantsBinary) throws IOException {
    this.session = session;
    Staging staging =
        new Staging(code instanceof ProgramCode.Source source ? source : ProgramCode.Source.of(""));
    try {
      staging.write();
      boolean measurable = session.peakMemory.restart();
      long start = System.nanoTime();
      int status = build(code, staging);
      Duration time = Duration.ofNanos(System.nanoTime() - start);
      long peak = measurable ? session.peakMemory.bytes() : 0;
      String log = staging.restorePaths(log(), Path.of("").toAbsolutePath());
      if (status == CL.CL_SUCCESS) {
        status = session.device.isOclgrind() ? createKernelsOneByOne() : createAllKernels();
      }
      result =
          new BuildResult.Finished(
              status,
              log,
              staging.lineShift(),
              time,
              peak,
              kernels.values().stream().map(Kernel::info).toList(),
              wantsBinary && status == CL.CL_SUCCESS ? binary() : new byte[0]);
    } finally {
      staging.delete();
    }
  }

  BuildResult.Finished result() {
    return result;
  }

  Kernel kernel(String name) {
    Kernel kernel = kernels.get(name);
    if (kernel == null) {
      throw new ClException(
          CL.CL_INVALID_KERNEL_NAME,
          "Launching " + name,
          kernels.isEmpty()
              ? "the program has no kernels"
              : "the program has only " + String.join(", ", kernels.keySet()));
    }
    return kernel;
  }

  /** What the kernel takes with the arguments that it has now. */
  long localMemoryBytes(cl_kernel kernel) {
    return groupInfo(kernel).number(CL.CL_KERNEL_LOCAL_MEM_SIZE);
  }

  @Override
  public void close() {
    kernels.values().forEach(kernel -> CL.clReleaseKernel(kernel.handle));
    if (program != null) {
      CL.clReleaseProgram(program);
    }
  }

  private int build(ProgramCode code, Staging staging) {
    cl_device_id[] devices = {session.id};
    int[] status = new int[1];
    cl_program created;
    if (code instanceof ProgramCode.Binary binary) {
      created =
          CL.clCreateProgramWithBinary(
              session.context,
              1,
              devices,
              new long[] {binary.bytes().length},
              new byte[][] {binary.bytes()},
              null,
              status);
    } else {
      // No lengths, since JOCL passes them unchanged while it encodes the text. Some drivers refuse
      // an empty text.
      String text = staging.text().replace('\0', ' ');
      created =
          CL.clCreateProgramWithSource(
              session.context, 1, new String[] {text.isEmpty() ? "\n" : text}, null, status);
    }
    if (status[0] != CL.CL_SUCCESS) {
      return status[0];
    }
    program = created;
    return CL.clBuildProgram(
        created,
        1,
        devices,
        code instanceof ProgramCode.Source ? staging.options() : "",
        null,
        null);
  }

  private String log() {
    Info info =
        (name, size, value, returned) ->
            CL.clGetProgramBuildInfo(program, session.id, name, size, value, returned);
    return program == null ? "" : info.text(CL.CL_PROGRAM_BUILD_LOG);
  }

  /**
   * Oclgrind finds an undefined function only now, and crashes on it if it is asked for all the
   * kernels at once.
   */
  private int createKernelsOneByOne() {
    Info info =
        (name, size, value, returned) -> CL.clGetProgramInfo(program, name, size, value, returned);
    for (String name :
        Stream.of(info.text(CL.CL_PROGRAM_KERNEL_NAMES).split(";", -1))
            .filter(each -> !each.isEmpty())
            .toList()) {
      int[] status = new int[1];
      cl_kernel handle = CL.clCreateKernel(program, name, status);
      if (status[0] != CL.CL_SUCCESS) {
        return CL.CL_BUILD_PROGRAM_FAILURE;
      }
      kernels.put(name, new Kernel(handle, describe(handle)));
    }
    return CL.CL_SUCCESS;
  }

  private int createAllKernels() {
    int[] count = new int[1];
    // Drivers differ on whether a program with no kernels is an error here.
    if (CL.clCreateKernelsInProgram(program, 0, null, count) != CL.CL_SUCCESS || count[0] == 0) {
      return CL.CL_SUCCESS;
    }
    cl_kernel[] handles = new cl_kernel[count[0]];
    int status = CL.clCreateKernelsInProgram(program, handles.length, handles, null);
    for (int i = 0; status == CL.CL_SUCCESS && i < handles.length; i++) {
      KernelInfo info = describe(handles[i]);
      kernels.put(info.name(), new Kernel(handles[i], info));
    }
    return status;
  }

  private KernelInfo describe(cl_kernel kernel) {
    Info own =
        (name, size, value, returned) -> CL.clGetKernelInfo(kernel, name, size, value, returned);
    Info group = groupInfo(kernel);
    List<Long> required = group.sizes(CL.CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
    // Oclgrind gives 1, 1, 1 for a kernel with no such attribute.
    boolean hasRequired =
        !required.contains(0L)
            && (!required.equals(List.of(1L, 1L, 1L))
                || !session.device.isOclgrind()
                || own.text(CL.CL_KERNEL_ATTRIBUTES).contains("reqd_work_group_size"));
    // PoCL renames the builtins by macro, and so a kernel that has a builtin's name.
    return new KernelInfo(
        own.text(CL.CL_KERNEL_FUNCTION_NAME).replaceFirst("^_cl_", ""),
        (int) own.number(CL.CL_KERNEL_NUM_ARGS),
        group.number(CL.CL_KERNEL_WORK_GROUP_SIZE),
        hasRequired ? required : List.of(),
        group.number(CL.CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE),
        localMemoryBytes(kernel),
        group.number(CL.CL_KERNEL_PRIVATE_MEM_SIZE));
  }

  private Info groupInfo(cl_kernel kernel) {
    return (name, size, value, returned) ->
        CL.clGetKernelWorkGroupInfo(kernel, session.id, name, size, value, returned);
  }

  private byte[] binary() {
    long[] size = new long[1];
    CL.clGetProgramInfo(program, CL.CL_PROGRAM_BINARY_SIZES, Sizeof.size_t, Pointer.to(size), null);
    byte[] binary = new byte[(int) size[0]];
    boolean given =
        binary.length > 0
            && CL.clGetProgramInfo(
                    program,
                    CL.CL_PROGRAM_BINARIES,
                    Sizeof.POINTER,
                    Pointer.to(Pointer.to(binary)),
                    null)
                == CL.CL_SUCCESS;
    return given ? binary : new byte[0];
  }
}
