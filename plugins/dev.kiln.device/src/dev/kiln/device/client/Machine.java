package dev.kiln.device.client;

import dev.kiln.device.BuildRequest;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceList;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import java.util.function.BooleanSupplier;

/** This computer or a remote one. */
public interface Machine extends AutoCloseable {

  /**
   * Leaving Oclgrind out saves starting a worker for it. The answer is kept until {@link #refresh}.
   */
  DeviceList list(boolean withOclgrind);

  BuildResult build(Device device, BuildRequest request, BooleanSupplier cancelled);

  RunResult run(Device device, RunPlan plan, BooleanSupplier cancelled);

  /** Forgets the devices and ends the idle processes, so that a newly installed driver is seen. */
  void refresh();

  /** Ends every process, the busy ones too. */
  @Override
  void close();
}
