package dev.kiln.device.worker;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.DeviceLimits;
import dev.kiln.device.ProgramCode;
import java.io.IOException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_context_properties;
import org.jocl.cl_device_id;
import org.jocl.cl_event;

/**
 * What a worker keeps for one device between requests: its context, its queue and the programs of
 * recent runs.
 */
final class Session {
  private static final int KEPT_PROGRAMS = 64;

  final Device device;
  final cl_device_id id;
  final cl_context context;
  final cl_command_queue queue;

  /** As this worker's environment makes them, which can differ from those that were listed. */
  final DeviceLimits limits;

  final PeakMemory peakMemory;
  final SpareBuffers spares = new SpareBuffers();
  private final Map<String, BuiltProgram> programs = new LinkedHashMap<>(16, 0.75f, true);

  // The newer call for making a queue is missing from OpenCL 1.2 drivers.
  @SuppressWarnings("deprecation")
  Session(Device device) throws DeviceException {
    Platforms.Found found = Platforms.locate(device);
    cl_context_properties properties = new cl_context_properties();
    properties.addProperty(CL.CL_CONTEXT_PLATFORM, found.platform());
    cl_context created =
        ClException.create(
            "Opening the device",
            status ->
                CL.clCreateContext(
                    properties, 1, new cl_device_id[] {found.device()}, null, null, status));
    this.device = device;
    id = found.device();
    context = created;
    queue =
        ClException.create(
            "Opening the device",
            status ->
                CL.clCreateCommandQueue(
                    created, found.device(), CL.CL_QUEUE_PROFILING_ENABLE, status));
    limits = DeviceFacts.limits(Info.of(id));
    peakMemory = new PeakMemory();
  }

  BuiltProgram program(String key, ProgramCode code) throws IOException {
    BuiltProgram program = programs.get(key);
    if (program == null) {
      program = new BuiltProgram(this, code, false);
      programs.put(key, program);
      if (programs.size() > KEPT_PROGRAMS) {
        Iterator<BuiltProgram> leastRecent = programs.values().iterator();
        leastRecent.next().close();
        leastRecent.remove();
      }
    }
    return program;
  }

  /** Waits for a command, and gives the time that the device spent on it. */
  long await(cl_event event, String action) {
    try {
      ClException.check(CL.clFinish(queue), action);
      int[] state = new int[1];
      ClException.check(
          CL.clGetEventInfo(
              event, CL.CL_EVENT_COMMAND_EXECUTION_STATUS, Sizeof.cl_int, Pointer.to(state), null),
          action);
      ClException.check(Math.min(state[0], 0), action);
      return Math.max(
          0,
          timestamp(event, CL.CL_PROFILING_COMMAND_END)
              - timestamp(event, CL.CL_PROFILING_COMMAND_START));
    } finally {
      CL.clReleaseEvent(event);
    }
  }

  private static long timestamp(cl_event event, int which) {
    long[] nanos = new long[1];
    ClException.check(
        CL.clGetEventProfilingInfo(event, which, Sizeof.cl_ulong, Pointer.to(nanos), null),
        "Reading a profiling event");
    return nanos[0];
  }
}
