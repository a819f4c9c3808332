package dev.kiln.device.remote;

import dev.kiln.device.BuildRequest;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceList;
import dev.kiln.device.client.Machine;
import dev.kiln.device.client.Pool;
import dev.kiln.device.plan.Contents;
import dev.kiln.device.plan.FilePosition;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.protocol.Digests;
import dev.kiln.device.protocol.Message;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;

/**
 * Another computer's devices. Each request in progress has a link to itself; the relay there
 * enforces its limits.
 */
public final class RemoteMachine implements Machine {
  private static final Duration GREETING_TIMEOUT = Duration.ofMinutes(2);
  private static final Duration CANCEL_PATIENCE = Duration.ofSeconds(2);

  /**
   * A host that could not be reached is not tried again by every build, but soon enough to see it
   * come back.
   */
  private static final Duration RETRY_PAUSE = Duration.ofSeconds(30);

  private static final int CHUNKS_IN_FLIGHT = 32;

  private final String host;
  private final Map<String, String> environment;
  private final Pool<Link> pool = new Pool<>();
  private final Map<Boolean, Listing> listings = new ConcurrentHashMap<>();

  private record Listing(DeviceList list, boolean reached, long atNanos) {}

  public RemoteMachine(String host, Map<String, String> environment) {
    this.host = host;
    this.environment = environment;
  }

  @Override
  public synchronized DeviceList list(boolean withOclgrind) {
    Listing known = listings.get(withOclgrind);
    if (known == null
        || (!known.reached && System.nanoTime() - known.atNanos > RETRY_PAUSE.toNanos())) {
      known = ask(withOclgrind);
      listings.put(withOclgrind, known);
    }
    return known.list;
  }

  @Override
  public BuildResult build(Device device, BuildRequest request, BooleanSupplier cancelled) {
    try {
      return exchange(new Message.Build(device, request), Message.Built.class, cancelled).result();
    } catch (CancellationException e) {
      return new BuildResult.Cancelled();
    } catch (IOException e) {
      return new BuildResult.Unavailable(String.valueOf(e.getMessage()));
    }
  }

  @Override
  public RunResult run(Device device, RunPlan plan, BooleanSupplier cancelled) {
    try {
      return exchange(
              new Message.Run(device, plan, Digests.of(plan.program())),
              Message.Ran.class,
              cancelled)
          .result();
    } catch (CancellationException e) {
      return RunResult.of(new Outcome.Cancelled(Outcome.NO_LAUNCH, "The run was cancelled."));
    } catch (IOException e) {
      return RunResult.of(new Outcome.Unavailable(String.valueOf(e.getMessage())));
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

  private Listing ask(boolean withOclgrind) {
    try {
      DeviceList theirs =
          exchange(new Message.ListDevices(withOclgrind), Message.Listed.class, () -> false).list();
      DeviceList ours =
          new DeviceList(
              theirs.devices().stream()
                  .map(device -> device.placed(host + "|" + device.id(), host, device.address()))
                  .toList(),
              theirs.problems().stream()
                  .map(
                      problem ->
                          new DeviceList.Problem(
                              problem.cause(), host, "On " + host + ": " + problem.message()))
                  .toList());
      return new Listing(ours, true, System.nanoTime());
    } catch (IOException | CancellationException e) {
      String message =
          e instanceof IOException
              ? String.valueOf(e.getMessage())
              : "Listing the devices of " + host + " was cancelled.";
      return new Listing(
          DeviceList.of(new DeviceList.Problem(DeviceList.Cause.UNREACHABLE_HOST, host, message)),
          false,
          System.nanoTime());
    }
  }

  private <A extends Message> A exchange(
      Message request, Class<A> answerType, BooleanSupplier cancelledByCaller) throws IOException {
    BooleanSupplier cancelled =
        () ->
            pool.isClosed()
                || Thread.currentThread().isInterrupted()
                || cancelledByCaller.getAsBoolean();
    String program = request instanceof Message.Run run ? run.programKey() : "";
    List<Memory> memories = request instanceof Message.Run run ? run.plan().memories() : List.of();
    Optional<Link> warm =
        pool.take(idle -> idle.programs.contains(program)).or(() -> pool.take(idle -> true));
    Link link = warm.isPresent() ? warm.get() : pool.adopt(new Link(host, environment));
    boolean answered = false;
    try {
      link.programs.add(program);
      long start = System.nanoTime();
      while (!link.isGreeted()) {
        if (System.nanoTime() - start > GREETING_TIMEOUT.toNanos()) {
          throw new IOException(link.failure());
        }
        pause(link, cancelled);
      }
      upload(link, memories, cancelled);
      link.peer().send(request);
      A answer = await(link, answerType, memories, cancelled);
      answered = true;
      return answer;
    } finally {
      pool.release(link, answered);
    }
  }

  private static void upload(Link link, List<Memory> memories, BooleanSupplier cancelled)
      throws IOException {
    for (int i = 0; i < memories.size(); i++) {
      if (memories.get(i).contents() instanceof Contents.FromFile data) {
        Upload upload = Upload.of(data.start(), memories.get(i).shape().bytes());
        if (upload.equals(link.uploads.put(i, upload))) {
          continue;
        }
        Chunks.send(
            i,
            upload.start(),
            upload.bytes(),
            chunk -> {
              while (link.peer().backlog() > CHUNKS_IN_FLIGHT
                  || cancelled.getAsBoolean()
                  || !link.isAlive()) {
                pause(link, cancelled);
              }
              link.peer().send(chunk);
            });
      }
    }
  }

  /** Waits a moment while the relay has nothing to say. */
  private static void pause(Link link, BooleanSupplier cancelled) throws IOException {
    if (cancelled.getAsBoolean()) {
      throw new CancellationException();
    } else if (link.peer().poll() != null) {
      throw new IOException(link.failure());
    }
  }

  private static <A extends Message> A await(
      Link link, Class<A> answerType, List<Memory> memories, BooleanSupplier cancelled)
      throws IOException {
    OptionalLong cancelledAt = OptionalLong.empty();
    while (true) {
      Message next = link.peer().poll();
      if (answerType.isInstance(next)) {
        return answerType.cast(next);
      } else if (next instanceof Message.Chunk chunk) {
        Chunks.store(chunk, destination(chunk, memories));
      } else if (next != null && cancelled.getAsBoolean()) {
        throw new CancellationException();
      } else if (next != null) {
        throw new IOException(link.failure());
      }
      if (cancelledAt.isEmpty() && cancelled.getAsBoolean()) {
        // The relay's answer names the kernel that was running, and leaves the link fit for use.
        link.peer().send(new Message.Cancel());
        cancelledAt = OptionalLong.of(System.nanoTime());
      } else if (cancelledAt.isPresent()
          && (Thread.currentThread().isInterrupted()
              || System.nanoTime() - cancelledAt.getAsLong() > CANCEL_PATIENCE.toNanos())) {
        throw new CancellationException();
      }
    }
  }

  /** Another machine is trusted to write only where the plan asked for output. */
  private static FilePosition destination(Message.Chunk chunk, List<Memory> memories)
      throws IOException {
    if (chunk.memory() >= 0 && chunk.memory() < memories.size()) {
      Memory memory = memories.get(chunk.memory());
      if (memory.output() != null
          && chunk.position() >= 0
          && chunk.position() <= memory.shape().bytes() - chunk.bytes().length) {
        return memory.output();
      }
    }
    throw new IOException("The remote worker sent data that was not asked for.");
  }
}
