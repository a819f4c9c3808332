package dev.kiln.device.worker;

import dev.kiln.device.Units;
import dev.kiln.device.plan.Argument;
import dev.kiln.device.plan.Launch;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_event;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_sampler;
import org.jspecify.annotations.Nullable;

/** Sets a kernel's arguments and launches it. */
final class Launcher implements AutoCloseable {
  private final Session session;
  private final BuiltProgram program;
  private final List<DeviceMemory> memories;
  private final Map<Argument.Sampler, cl_sampler> samplers = new HashMap<>();
  private @Nullable Ready latest;

  /** A launch whose arguments are set. */
  private static final class Ready {
    final Launch launch;
    final BuiltProgram.Kernel kernel;
    final List<Long> local;
    final long @Nullable [] offset;
    final long @Nullable [] global;
    final long @Nullable [] localArray;
    final String action;

    Ready(Launch launch, BuiltProgram.Kernel kernel, List<Long> local) {
      this.launch = launch;
      this.kernel = kernel;
      this.local = local;
      offset = array(launch.offset());
      global = array(launch.global());
      localArray = array(local);
      action = "Running " + launch.kernel();
    }
  }

  Launcher(Session session, BuiltProgram program, List<DeviceMemory> memories) {
    this.session = session;
    this.program = program;
    this.memories = memories;
  }

  /** Waits for the kernel, and gives its time in nanoseconds. */
  long launch(Launch launch) {
    // A kernel keeps its arguments, and a GPU that waits for its next launch starts it more slowly.
    Ready ready = latest != null && latest.launch == launch ? latest : prepare(launch);
    latest = ready;
    cl_event event = new cl_event();
    int status =
        CL.clEnqueueNDRangeKernel(
            session.queue,
            ready.kernel.handle(),
            launch.global().size(),
            ready.offset,
            ready.global,
            ready.localArray,
            0,
            null,
            event);
    if (status != CL.CL_SUCCESS) {
      throw new ClException(
          status,
          "Launching " + launch.kernel(),
          Explanations.refusedLaunch(
              status, launch.global(), ready.local, ready.kernel.info(), session.limits));
    }
    return session.await(event, ready.action);
  }

  private Ready prepare(Launch launch) {
    BuiltProgram.Kernel kernel = program.kernel(launch.kernel());
    String action = "Launching " + launch.kernel();
    setArguments(kernel, launch.arguments(), action);
    // Checked beforehand, because PoCL aborts instead of refusing.
    long localBytes =
        Math.max(program.localMemoryBytes(kernel.handle()), localArgumentBytes(launch));
    if (localBytes > session.limits.localMemoryBytes()) {
      throw new ClException(
          CL.CL_OUT_OF_RESOURCES,
          action,
          "it needs "
              + localBytes
              + " bytes of local memory, and the device has "
              + session.limits.localMemoryBytes());
    }
    List<Long> required = kernel.info().requiredSize();
    int dimensions = launch.global().size();
    List<Long> local =
        launch.local().isEmpty() ? required.stream().limit(dimensions).toList() : launch.local();
    if (Stream.of(local, launch.offset())
        .anyMatch(sizes -> !sizes.isEmpty() && sizes.size() != dimensions)) {
      throw new ClException(
          CL.CL_INVALID_WORK_DIMENSION,
          action,
          "the global size, local size and offset differ in their number of dimensions");
    }
    return new Ready(launch, kernel, local);
  }

  @Override
  public void close() {
    samplers.values().forEach(CL::clReleaseSampler);
  }

  private void setArguments(BuiltProgram.Kernel kernel, List<Argument> arguments, String action) {
    // A kept kernel still has an earlier run's arguments, so the driver would not notice a missing
    // one.
    if (arguments.size() != kernel.info().argumentCount()) {
      throw new ClException(
          CL.CL_INVALID_KERNEL_ARGS,
          action,
          "it takes " + kernel.info().argumentCount() + " arguments and got " + arguments.size());
    }
    for (int i = 0; i < arguments.size(); i++) {
      int status = setArgument(kernel.handle(), i, arguments.get(i));
      if (status != CL.CL_SUCCESS) {
        String size =
            arguments.get(i) instanceof Argument.Value value
                ? " (" + Units.bytes(value.bytes().length) + ")"
                : "";
        ClException.check(
            status, "Setting argument " + (i + 1) + size + " of " + kernel.info().name());
      }
    }
  }

  private int setArgument(cl_kernel kernel, int index, Argument argument) {
    if (argument instanceof Argument.Value value) {
      return CL.clSetKernelArg(kernel, index, value.bytes().length, Pointer.to(value.bytes()));
    } else if (argument instanceof Argument.Local local) {
      return CL.clSetKernelArg(kernel, index, local.bytes(), null);
    } else if (argument instanceof Argument.Sampler sampler) {
      return CL.clSetKernelArg(
          kernel,
          index,
          Sizeof.cl_sampler,
          Pointer.to(samplers.computeIfAbsent(sampler, this::createSampler)));
    }
    cl_mem memory =
        argument instanceof Argument.MemoryAt at ? memories.get(at.index()).handle() : new cl_mem();
    return CL.clSetKernelArg(kernel, index, Sizeof.cl_mem, Pointer.to(memory));
  }

  // The newer call is missing from OpenCL 1.2 drivers.
  @SuppressWarnings("deprecation")
  private cl_sampler createSampler(Argument.Sampler sampler) {
    return ClException.create(
        "Making a sampler",
        status ->
            CL.clCreateSampler(
                session.context,
                sampler.normalizedCoordinates(),
                CL.CL_ADDRESS_NONE + sampler.addressing().ordinal(),
                sampler.linearFilter() ? CL.CL_FILTER_LINEAR : CL.CL_FILTER_NEAREST,
                status));
  }

  private static long localArgumentBytes(Launch launch) {
    return launch.arguments().stream()
        .mapToLong(argument -> argument instanceof Argument.Local local ? local.bytes() : 0)
        .sum();
  }

  private static long @Nullable [] array(List<Long> sizes) {
    return sizes.isEmpty() ? null : sizes.stream().mapToLong(Long::longValue).toArray();
  }
}
