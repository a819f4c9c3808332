package dev.kiln.workspace.builder;

import dev.kiln.build.DeviceBuild;
import dev.kiln.build.DriverInput;
import dev.kiln.build.ProgramBuilder;
import dev.kiln.device.Device;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.project.FileChecker;
import dev.kiln.project.KilnToml;
import dev.kiln.workspace.Buffers;
import dev.kiln.workspace.CheckPreferences;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.Markers;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.SubMonitor;
import org.jspecify.annotations.Nullable;

/**
 * One project's build. It finds the programs that changes made stale, hands those being worked on
 * to the devices' queues, and checks every stale one with the front end. Nothing of this is saved:
 * markers persist by themselves, and the build cache gives back what the drivers said.
 */
final class ProjectBuild extends BuildJob {
  /** More files than this changing at once is an import or a checkout, not a save. */
  private static final int MAX_SAVED_FILES = 8;

  private final IProject project;
  private final FileChecker checker;
  private final ProblemBoard board;
  private final Consumer<DeviceBuild> listener;
  private final AtomicReference<@Nullable BuildOrder> pending = new AtomicReference<>();
  private final Map<Program, ProgramState> states = new ConcurrentHashMap<>();
  private final Map<Device, DeviceQueue> queues = new ConcurrentHashMap<>();
  private final List<ProgramState> unchecked = new ArrayList<>();
  private @Nullable Survey latest;
  private boolean disposed;

  private record Survey(ProjectPrograms programs, List<Device> devices) {}

  ProjectBuild(
      IProject project, FileChecker checker, ProblemBoard board, Consumer<DeviceBuild> listener) {
    super("Checking " + project.getName());
    this.project = project;
    this.checker = checker;
    this.board = board;
    this.listener = listener;
  }

  void request(BuildOrder order) {
    pending.updateAndGet(earlier -> earlier == null ? order : earlier.and(order));
    schedule();
  }

  boolean usesAny(Set<Path> files) {
    return !files.isEmpty()
        && states.values().stream()
            .anyMatch(state -> state.files.keySet().stream().anyMatch(files::contains));
  }

  void expectSave() {
    queues.values().forEach(DeviceQueue::expectSave);
  }

  List<DeviceBuild> builds() {
    return states.values().stream().flatMap(state -> state.builds().stream()).toList();
  }

  /** After this, nothing more is put on the board. */
  void dispose() {
    synchronized (board) {
      disposed = true;
    }
    cancel();
    states.values().forEach(ProgramState::supersede);
  }

  @Override
  protected IStatus run(IProgressMonitor monitor) {
    SubMonitor progress = SubMonitor.convert(monitor);
    try {
      while (!monitor.isCanceled()) {
        BuildOrder order = pending.getAndSet(null);
        if (order != null) {
          plan(order);
        } else if (unchecked.isEmpty()) {
          board.sweep(project);
          return Status.OK_STATUS;
        } else {
          progress.setWorkRemaining(unchecked.size()).worked(1);
          check(unchecked.remove(unchecked.size() - 1), monitor);
        }
      }
      return Status.CANCEL_STATUS;
    } catch (CancellationException cancelled) {
      return Status.CANCEL_STATUS;
    } catch (CoreException e) {
      return project.isAccessible() ? e.getStatus() : Status.CANCEL_STATUS;
    } finally {
      if (isDisposed()) {
        states.values().forEach(ProgramState::supersede);
      }
    }
  }

  private void plan(BuildOrder order) throws CoreException {
    if (latest != null && order.isSaveOfKernels()) {
      // Drivers can be at work while the project is surveyed, which seldom finds anything new.
      start(order, latest.programs(), latest.devices());
    }
    DeviceChoice.Found found = DeviceChoice.find(project);
    ProjectPrograms now = ProjectPrograms.of(project, checker.finder());
    if (isDisposed()) {
      return;
    }
    Markers.replaceWarnings(project, Markers.DEVICE_PROBLEM, found.problems());
    publish(null, now.mistakes());
    for (ProgramState state : List.copyOf(states.values())) {
      if (!now.programs().containsKey(state.program)) {
        states.remove(state.program);
        state.supersede();
        publish(state.program, List.of());
      }
    }
    latest = new Survey(now, found.devices());
    start(order, now, found.devices());
  }

  private void start(BuildOrder order, ProjectPrograms now, List<Device> devices) {
    List<ProgramState> interrupted = renew(order, now, devices);
    queues.keySet().retainAll(devices);
    List<ProgramState> all = now.programs().keySet().stream().map(states::get).toList();
    Set<ProgramState> urgent = beingWorkedOn(all, order.changes().files());
    for (ProgramState state : all) {
      boolean isWanted = urgent.contains(state) || interrupted.contains(state);
      if (order.sendAll() || (isWanted && !state.wasSent())) {
        send(state, urgent.contains(state));
      }
    }
    unchecked.clear();
    all.stream()
        .filter(state -> !state.isChecked())
        .sorted(Comparator.comparing(urgent::contains))
        .forEach(unchecked::add);
  }

  /** Starts stale programs afresh, and gives those that a driver had yet to finish. */
  private List<ProgramState> renew(BuildOrder order, ProjectPrograms now, List<Device> devices) {
    List<Program> suspects =
        now.programs().keySet().stream().filter(program -> mayHaveChanged(program, order)).toList();
    Map<Program, Map<Path, FileVersion>> files = versionsOf(suspects);
    CheckSettings preferences = CheckPreferences.settings();
    List<ProgramState> interrupted = new ArrayList<>();
    now.programs()
        .forEach(
            (program, toml) -> {
              ProgramState old = states.get(program);
              Map<Path, FileVersion> used =
                  files.getOrDefault(program, old == null ? Map.of() : old.files);
              CheckSettings settings =
                  preferences.overriddenBy(
                      toml.map(KilnToml::checkSettings).orElse(CheckSettings.DEFAULT));
              if (old == null
                  || !old.files.equals(used)
                  || !old.settings.equals(settings)
                  || !old.devices().equals(devices)) {
                ProgramState state =
                    new ProgramState(program, used, settings, devices, this::publish);
                states.put(program, state);
                if (old != null && old.awaitsDriver()) {
                  interrupted.add(state);
                }
                if (old != null) {
                  old.supersede();
                }
              }
            });
    return interrupted;
  }

  private Map<Program, Map<Path, FileVersion>> versionsOf(List<Program> programs) {
    Map<Path, FileVersion> known = new HashMap<>();
    Function<Path, FileVersion> version =
        path -> known.computeIfAbsent(path, file -> FileVersion.of(file, checker.sources()));
    Map<Program, Map<Path, FileVersion>> versions = new HashMap<>();
    checker
        .finder()
        .filesOf(programs)
        .forEach(
            (program, files) ->
                versions.put(
                    program, files.stream().collect(Collectors.toMap(file -> file, version))));
    return versions;
  }

  private boolean mayHaveChanged(Program program, BuildOrder order) {
    ProgramState state = states.get(program);
    return state == null
        || order.lookAtAll()
        || order.changes().addsOrRemoves()
        || !Collections.disjoint(order.changes().files(), state.files.keySet());
  }

  /** Programs that are open or were just saved; for a saved header, at least one of its users. */
  private static Set<ProgramState> beingWorkedOn(List<ProgramState> all, Set<Path> changed) {
    Set<Path> saved = changed.size() <= MAX_SAVED_FILES ? changed : Set.of();
    Set<ProgramState> found = ConcurrentHashMap.newKeySet();
    for (ProgramState state : all) {
      if (state.program.sources().stream()
          .anyMatch(source -> saved.contains(source) || Buffers.shared().isOpen(source))) {
        found.add(state);
      }
    }
    for (Path file : saved) {
      if (found.stream().noneMatch(state -> state.files.containsKey(file))) {
        all.stream().filter(state -> state.files.containsKey(file)).limit(1).forEach(found::add);
      }
    }
    return found;
  }

  private void send(ProgramState state, boolean isUrgent) {
    state.setSent(true);
    for (Device device : state.devices()) {
      queues
          .computeIfAbsent(
              device, key -> new DeviceQueue(project.getName(), key, checker, listener))
          .add(state, isUrgent);
    }
  }

  private void check(ProgramState state, IProgressMonitor monitor) {
    monitor.subTask(String.valueOf(state.program.sources().get(0).getFileName()));
    Analysis analysis =
        checker.analyze(
            state.program, DeviceChoice.target(project), state.settings, monitor::isCanceled);
    if (!state.wasSent() && !state.devices().isEmpty()) {
      recallBuilds(state);
    }
    state.checked(checker.diagnosticsOf(analysis));
  }

  private void recallBuilds(ProgramState state) {
    DriverInput input;
    try {
      input = DriverInput.read(state.program, checker.finder(), checker.sources());
    } catch (IOException unreadable) {
      // The front end puts a marker on that.
      return;
    }
    for (Device device : state.devices()) {
      ProgramBuilder.shared().earlier(input, device).ifPresent(state::built);
    }
  }

  private void publish(@Nullable Program program, List<Diagnostic> diagnostics) {
    synchronized (board) {
      if (!disposed) {
        board.put(new ProblemBoard.Owner(project, program), diagnostics);
      }
    }
  }

  private boolean isDisposed() {
    synchronized (board) {
      return disposed;
    }
  }
}
