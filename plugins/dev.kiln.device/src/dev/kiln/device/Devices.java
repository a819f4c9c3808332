package dev.kiln.device;

import dev.kiln.device.client.ExitCleanup;
import dev.kiln.device.client.LocalMachine;
import dev.kiln.device.client.Machine;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.protocol.Threads;
import dev.kiln.device.remote.RemoteMachine;
import dev.kiln.device.remote.SshCommand;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * The way to OpenCL. No driver is ever loaded into this process: each call borrows a worker
 * process, here or on a remote host, and a worker that crashes, hangs or is cancelled is killed and
 * replaced.
 *
 * <p>Every method may be called from many threads at once, and blocks. Each call in progress has a
 * worker to itself, so callers bound their own parallelism. {@code cancelled} is polled; an
 * interrupt cancels too.
 */
public final class Devices implements AutoCloseable {
  private final Map<String, String> environment;
  private final Map<String, Machine> machines = new ConcurrentHashMap<>();
  private volatile List<String> hosts = List.of();

  private static final class Shared {
    static final Devices INSTANCE = new Devices(System.getenv());

    static {
      ExitCleanup.stopAtExit(INSTANCE::close);
    }
  }

  /** Finds drivers, and starts workers, with these environment variables. */
  public Devices(Map<String, String> environment) {
    this.environment = Map.copyOf(environment);
  }

  public static Devices shared() {
    return Shared.INSTANCE;
  }

  /** What is wrong with the name of a remote host, if anything. */
  public static Optional<String> problemWithHost(String host) {
    return SshCommand.problemWith(host);
  }

  /**
   * Sets the remote hosts whose devices {@link #list()} adds to the local ones. It does not block.
   */
  public void setHosts(List<String> remoteHosts) {
    hosts = List.copyOf(remoteHosts);
  }

  /**
   * The devices here and on the hosts that were set. Drivers are asked once, until {@link
   * #refresh}.
   */
  public DeviceList list() {
    List<String> all = Stream.concat(Stream.of(Device.LOCAL), hosts.stream()).distinct().toList();
    return DeviceList.join(Threads.mapTogether(all, this::list));
  }

  /** The devices of one host, which need not have been set. */
  public DeviceList list(String host) {
    return machine(host).list(true);
  }

  /** Forgets the devices and ends the idle workers, so that a newly installed driver is seen. */
  public void refresh() {
    machines.values().forEach(Machine::refresh);
  }

  /** As {@link DeviceList#select}, but starts Oclgrind only if a name needs it. */
  public List<Device> select(String host, List<String> names) throws DeviceException {
    if (names.stream().anyMatch("oclgrind"::equalsIgnoreCase)) {
      return list(host).select(names);
    }
    DeviceList real = machine(host).list(false);
    boolean settled =
        names.stream().noneMatch(name -> real.matching(name).isEmpty())
            || real.unreachableHost().isPresent();
    return (settled ? real : list(host)).select(names);
  }

  public BuildResult build(Device device, BuildRequest request, BooleanSupplier cancelled) {
    return machine(device.host()).build(device, request, cancelled);
  }

  public RunResult run(Device device, RunPlan plan, BooleanSupplier cancelled) {
    return machine(device.host()).run(device, plan, cancelled);
  }

  /** Takes a few seconds. Cancelling it throws, as a failure does. */
  public Throughput measure(Device device, BooleanSupplier cancelled) throws DeviceException {
    return new ThroughputMeter(machine(device.host()), device, cancelled).measure();
  }

  /** Kills every worker; calls in progress end as cancelled. */
  @Override
  public void close() {
    machines.values().forEach(Machine::close);
  }

  private Machine machine(String host) {
    return machines.computeIfAbsent(
        host,
        name ->
            name.equals(Device.LOCAL)
                ? new LocalMachine(environment)
                : new RemoteMachine(name, environment));
  }
}
