package dev.kiln.device;

import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import java.util.List;
import java.util.function.BooleanSupplier;

/** The way to OpenCL. */
@SuppressWarnings("DoNotCallSuggester")
public final class Devices {
  private static final Devices SHARED = new Devices();

  public static Devices shared() {
    return SHARED;
  }

  public void setHosts(List<String> hosts) {
    throw new UnsupportedOperationException();
  }

  public DeviceList list() {
    throw new UnsupportedOperationException();
  }

  public DeviceList list(String host) {
    throw new UnsupportedOperationException();
  }

  public void refresh() {
    throw new UnsupportedOperationException();
  }

  public List<Device> select(String host, List<String> names) throws DeviceException {
    return list(host).select(names);
  }

  public BuildResult build(Device device, BuildRequest request, BooleanSupplier cancelled) {
    throw new UnsupportedOperationException();
  }

  public RunResult run(Device device, RunPlan plan, BooleanSupplier cancelled) {
    throw new UnsupportedOperationException();
  }

  public Throughput measure(Device device, BooleanSupplier cancelled) throws DeviceException {
    throw new UnsupportedOperationException();
  }
}
