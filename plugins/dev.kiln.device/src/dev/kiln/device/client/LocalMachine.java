package dev.kiln.device.client;

import dev.kiln.device.BuildRequest;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceList;
import dev.kiln.device.Units;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.protocol.Digests;
import dev.kiln.device.protocol.Message;
import dev.kiln.device.protocol.Threads;
import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/** This computer's devices, each reached through workers that see only its driver. */
public final class LocalMachine implements Machine {
  private static final Duration LISTING_TIMEOUT = Duration.ofSeconds(60);

  /** Compilers seldom give memory back, so a worker that has grown past this is not kept. */
  private static final long LARGEST_KEPT_WORKER_BYTES = 1L << 30;

  /** What a compiler kept from a large build would count towards the peak of the next. */
  private static final long LARGEST_KEPT_COMPILER_BYTES = 384L << 20;

  private final Map<String, String> environment;
  private final Pool<Worker> pool = new Pool<>();
  private final Map<String, CompletableFuture<DeviceList>> listings = new ConcurrentHashMap<>();

  public LocalMachine(Map<String, String> environment) {
    this.environment = Map.copyOf(environment);
  }

  @Override
  public DeviceList list(boolean withOclgrind) {
    List<String> libraries =
        Drivers.libraries(environment).stream()
            .filter(library -> withOclgrind || !Drivers.isOclgrind(library))
            .toList();
    DeviceList found = DeviceList.join(Threads.mapTogether(libraries, this::listing));
    Map<String, Integer> seen = new HashMap<>();
    List<Device> devices = new ArrayList<>();
    Set<List<Object>> listed = new HashSet<>();
    for (Device device : found.devices()) {
      // Two .icd files can name one library in different ways.
      if (!listed.add(
          List.of(
              device.id(),
              device.driverVersion(),
              device.address().platformIndex(),
              device.address().deviceIndex()))) {
        continue;
      }
      int twin = seen.merge(device.id(), 1, Integer::sum);
      devices.add(
          device.placed(
              twin == 1 ? device.id() : device.id() + " #" + twin, Device.LOCAL, device.address()));
    }
    List<DeviceList.Problem> problems = new ArrayList<>(found.problems());
    if (found.defaultDevice().isEmpty()
        && problems.stream().noneMatch(problem -> problem.cause() == DeviceList.Cause.NO_LOADER)) {
      problems.add(DriverAdvice.noDriver());
    }
    return new DeviceList(List.copyOf(devices), List.copyOf(problems));
  }

  @Override
  public BuildResult build(Device device, BuildRequest request, BooleanSupplier cancelled) {
    Worker worker;
    try {
      // A build from NVIDIA's cache has no warnings and no register report.
      Map<String, String> overrides =
          device.platform().contains("NVIDIA") ? Map.of("CUDA_CACHE_DISABLE", "1") : Map.of();
      worker = take(device.address().library(), overrides, Worker.Role.BUILDING, "");
    } catch (IOException e) {
      return new BuildResult.Unavailable(String.valueOf(e.getMessage()));
    }
    boolean sound = false;
    try {
      Exchange.Result exchange =
          Exchange.of(
              worker,
              new Message.Build(device, request),
              request.timeout(),
              request.memoryLimitBytes(),
              orClosed(cancelled));
      BuildResult result =
          exchange.last() instanceof Message.Built built
              ? exchange.output().completing(built.result())
              : exchange.asBuildFailure(request.memoryLimitBytes());
      sound =
          result instanceof BuildResult.Finished finished
              && finished.peakMemoryBytes() < LARGEST_KEPT_COMPILER_BYTES;
      return result;
    } finally {
      release(worker, sound);
    }
  }

  @Override
  public RunResult run(Device device, RunPlan plan, BooleanSupplier cancelled) {
    String key = Digests.of(plan.program());
    Worker worker;
    try {
      worker = take(device.address().library(), plan.environment(), Worker.Role.RUNNING, key);
    } catch (IOException e) {
      return RunResult.of(new Outcome.Unavailable(String.valueOf(e.getMessage())));
    }
    boolean sound = false;
    try {
      worker.programs.add(key);
      // The worker has a current folder of its own.
      RunPlan.Move toAbsolute =
          (index, at) -> new FilePosition(at.file().toAbsolutePath(), at.offset());
      RunPlan absolute = plan.withFiles(toAbsolute, toAbsolute);
      Exchange.Result exchange =
          Exchange.of(
              worker,
              new Message.Run(device, absolute, key),
              BuildRequest.DEFAULT_TIMEOUT,
              BuildRequest.DEFAULT_MEMORY_LIMIT_BYTES,
              orClosed(cancelled));
      RunResult result = RunEndings.of(plan, exchange, worker.folder());
      sound = RunEndings.leavesWorkerSound(device, result);
      return result;
    } finally {
      release(worker, sound);
    }
  }

  @Override
  public void refresh() {
    listings.clear();
    pool.endIdle();
  }

  @Override
  public void close() {
    pool.close();
  }

  private BooleanSupplier orClosed(BooleanSupplier cancelled) {
    return () -> pool.isClosed() || cancelled.getAsBoolean();
  }

  private DeviceList listing(String library) {
    return listings
        .computeIfAbsent(
            library,
            unlisted ->
                CompletableFuture.supplyAsync(
                    () -> ask(library), work -> Threads.start("Kiln device search", work)))
        .join();
  }

  private DeviceList ask(String library) {
    Worker worker;
    try {
      worker = take(library, Map.of(), Worker.Role.LISTING, "");
    } catch (IOException e) {
      return DeviceList.of(
          new DeviceList.Problem(
              DeviceList.Cause.BROKEN_DRIVER, Device.LOCAL, String.valueOf(e.getMessage())));
    }
    Exchange.Result exchange =
        Exchange.of(
            worker, new Message.ListDevices(true), LISTING_TIMEOUT, Long.MAX_VALUE, pool::isClosed);
    release(
        worker,
        exchange.last() instanceof Message.Listed listed && !listed.list().devices().isEmpty());
    if (!(exchange.last() instanceof Message.Listed listed)) {
      String said =
          exchange
              .output()
              .errors()
              .strip()
              .lines()
              .findFirst()
              .map(line -> ": " + line)
              .orElse("");
      return DeviceList.of(
          DriverAdvice.broken(
              library,
              exchange.end() == Exchange.End.CRASHED
                  ? "crashed while listing its devices (" + exchange.detail() + said + ")"
                  : "did not list its devices in " + Units.seconds(LISTING_TIMEOUT)));
    }
    List<Device> devices =
        listed.list().devices().stream()
            .map(
                device ->
                    device.placed(
                        device.id(),
                        Device.LOCAL,
                        new Device.Address(
                            library,
                            device.address().platformIndex(),
                            device.address().deviceIndex())))
            .toList();
    return new DeviceList(
        devices,
        listed.list().problems().stream().map(problem -> advise(library, problem)).toList());
  }

  private static DeviceList.Problem advise(String library, DeviceList.Problem bare) {
    return switch (bare.cause()) {
      case NO_LOADER -> DriverAdvice.noLoader(bare.message());
      case NO_DRIVER ->
          library.equals(Drivers.SYSTEM)
              ? DriverAdvice.noDriver()
              : DriverAdvice.broken(library, "cannot be loaded, or finds none of its hardware");
      default -> DriverAdvice.broken(library, "does not work (" + bare.message() + ")");
    };
  }

  private Worker take(
      String library, Map<String, String> overrides, Worker.Role role, String program)
      throws IOException {
    Map<String, String> variables = new HashMap<>(environment);
    variables.putAll(overrides);
    Worker.Kind kind = new Worker.Kind(library, variables);
    Optional<Worker> warm =
        pool.take(idle -> idle.programs.contains(program) && idle.kind.equals(kind))
            .or(() -> pool.take(idle -> idle.role == role && idle.kind.equals(kind)))
            .or(
                () ->
                    pool.take(idle -> idle.role == Worker.Role.LISTING && idle.kind.equals(kind)));
    Worker worker = warm.isPresent() ? warm.get() : pool.adopt(new Worker(kind));
    worker.role = role;
    return worker;
  }

  private void release(Worker worker, boolean sound) {
    pool.release(worker, sound && worker.residentBytes() < LARGEST_KEPT_WORKER_BYTES);
  }
}
