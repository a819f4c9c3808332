package dev.kiln.workspace.builder;

import dev.kiln.build.DeviceBuild;
import dev.kiln.build.DriverInput;
import dev.kiln.build.ProgramBuilder;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.project.FileChecker;
import java.io.IOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.jspecify.annotations.Nullable;

/**
 * Builds a project's programs on one device, one after another. Devices do not wait for each other.
 */
final class DeviceQueue extends BuildJob {
  /** Less than an idle worker lives. */
  private static final Duration STAYS_WARM = Duration.ofMinutes(4);

  private final Device device;
  private final FileChecker checker;
  private final Consumer<DeviceBuild> listener;
  private final Deque<ProgramState> waiting = new ArrayDeque<>();
  private final AtomicBoolean wantsWarming = new AtomicBoolean();
  private volatile Instant warmUntil = Instant.MIN;

  DeviceQueue(String project, Device device, FileChecker checker, Consumer<DeviceBuild> listener) {
    super("Building " + project + " on " + device.label());
    this.device = device;
    this.checker = checker;
    this.listener = listener;
  }

  /** What is being worked on goes before the rest of a whole project's build. */
  void add(ProgramState state, boolean isUrgent) {
    synchronized (waiting) {
      waiting.removeIf(other -> other == state || other.isSuperseded());
      if (isUrgent) {
        waiting.addFirst(state);
      } else {
        waiting.addLast(state);
      }
    }
    schedule();
  }

  /** Has the compiler loaded before a save needs it, which takes PoCL as long as a large build. */
  void expectSave() {
    if (Instant.now().isAfter(warmUntil)) {
      noteUse();
      wantsWarming.set(true);
      schedule();
    }
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    if (wantsWarming.getAndSet(false)) {
      ProgramBuilder.shared().warmUp(device, monitor::isCanceled);
    }
    SubMonitor progress = SubMonitor.convert(monitor);
    for (ProgramState state = next(progress); state != null; state = next(progress)) {
      if (monitor.isCanceled() || !build(state, monitor)) {
        state.setSent(false);
      }
      progress.worked(1);
    }
    return monitor.isCanceled() ? Status.CANCEL_STATUS : Status.OK_STATUS;
  }

  private @Nullable ProgramState next(SubMonitor progress) {
    synchronized (waiting) {
      progress.setWorkRemaining(waiting.size());
      return waiting.poll();
    }
  }

  private boolean build(ProgramState state, IProgressMonitor monitor) {
    if (state.isSuperseded()) {
      return false;
    }
    monitor.subTask(String.valueOf(state.program.sources().get(0).getFileName()));
    DriverInput input;
    try {
      input = DriverInput.read(state.program, checker.finder(), checker.sources());
    } catch (IOException unreadable) {
      // The front end puts a marker on that.
      return false;
    }
    DeviceBuild build =
        ProgramBuilder.shared()
            .build(input, device, false, () -> monitor.isCanceled() || state.isSuperseded());
    if (build.result() instanceof BuildResult.Cancelled || state.isSuperseded()) {
      return false;
    }
    if (!build.cached()) {
      noteUse();
    }
    state.built(build);
    listener.accept(build);
    return true;
  }

  private void noteUse() {
    warmUntil = Instant.now().plus(STAYS_WARM);
  }
}
