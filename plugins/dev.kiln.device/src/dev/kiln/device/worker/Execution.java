package dev.kiln.device.worker;

import dev.kiln.device.plan.Argument;
import dev.kiln.device.plan.Launch;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.PassTimes;
import dev.kiln.device.plan.RunPlan;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/**
 * Carries out one plan. Every launch is announced to the client and then waited for, so whatever
 * goes wrong, even the death of this process, is known to be that kernel's doing.
 */
final class Execution {
  private final Session session;
  private final BuiltProgram program;
  private final RunPlan plan;
  private final Replies replies;
  private final List<DeviceMemory> memories = new ArrayList<>();
  private int current = Outcome.NO_LAUNCH;

  Execution(Session session, BuiltProgram program, RunPlan plan, Replies replies) {
    this.session = session;
    this.program = program;
    this.plan = plan;
    this.replies = replies;
  }

  Outcome run() throws IOException {
    try (Launcher launcher = new Launcher(session, program, memories)) {
      startTransfers();
      Transfers transfers = new Transfers(session);
      for (Memory memory : plan.memories()) {
        memories.add(new DeviceMemory(session, transfers, memory, memories.size()));
      }
      return passes(launcher);
    } catch (ClException refused) {
      return new Outcome.Refused(current, refused.status(), String.valueOf(refused.getMessage()));
    } finally {
      memories.forEach(DeviceMemory::release);
    }
  }

  private Outcome passes(Launcher launcher) throws IOException {
    long uploadNanos = upload(memories);
    long[] launchNanos = new long[plan.launches().size()];
    for (int i = 0; i < launchNanos.length; i++) {
      launchNanos[i] = launch(launcher, i);
      Optional<Outcome> stray = strayWrite(i);
      if (stray.isPresent()) {
        return stray.get();
      }
    }
    replies.endOutput();
    startTransfers();
    long downloadNanos = 0;
    for (DeviceMemory memory : memories) {
      downloadNanos += memory.save();
    }
    PassTimes first = new PassTimes(launchNanos, uploadNanos);
    boolean isRepeated = plan.repeats().goOnAfter(1, first.kernelNanos());
    return new Outcome.Completed(
        first, isRepeated ? repeats(launcher, first) : List.of(), downloadNanos);
  }

  /**
   * Only the data that the first pass changed is put back. Any other copy would stir the device's
   * caches, and add microseconds to each kernel that a plain host does not see.
   */
  private List<PassTimes> repeats(Launcher launcher, PassTimes first) throws IOException {
    List<DeviceMemory> changed = new ArrayList<>();
    for (DeviceMemory memory : memories) {
      if (memory.hasLostItsData()) {
        changed.add(memory);
      }
    }
    List<PassTimes> repeats = new ArrayList<>();
    long fastestNanos = first.kernelNanos();
    for (long done = 1; plan.repeats().goOnAfter(done, fastestNanos); done++) {
      PassTimes times = laterPass(launcher, changed);
      fastestNanos = Math.min(fastestNanos, times.kernelNanos());
      if (done > plan.repeats().warmUps()) {
        repeats.add(times);
      }
    }
    return repeats;
  }

  private PassTimes laterPass(Launcher launcher, List<DeviceMemory> changed) throws IOException {
    long uploadNanos = changed.isEmpty() ? 0 : upload(changed);
    long[] launchNanos = new long[plan.launches().size()];
    for (int i = 0; i < launchNanos.length; i++) {
      launchNanos[i] = launch(launcher, i);
    }
    return new PassTimes(launchNanos, uploadNanos);
  }

  private long upload(List<DeviceMemory> filled) throws IOException {
    startTransfers();
    long nanos = 0;
    for (DeviceMemory memory : filled) {
      nanos += memory.fill();
    }
    return nanos;
  }

  private void startTransfers() {
    current = Outcome.NO_LAUNCH;
    replies.announce(current);
  }

  private long launch(Launcher launcher, int index) {
    current = index;
    replies.announce(current);
    return launcher.launch(plan.launches().get(index));
  }

  private Optional<Outcome> strayWrite(int index) {
    Launch launch = plan.launches().get(index);
    for (Argument argument : launch.arguments()) {
      if (argument instanceof Argument.MemoryAt at) {
        OptionalLong offset = memories.get(at.index()).strayWrite();
        if (offset.isPresent()) {
          String message =
              Explanations.strayWrite(launch, plan.memories().get(at.index()), offset.getAsLong());
          return Optional.of(
              new Outcome.OutOfBounds(index, at.index(), offset.getAsLong(), message));
        }
      }
    }
    return Optional.empty();
  }
}
