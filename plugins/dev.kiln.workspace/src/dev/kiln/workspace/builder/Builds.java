package dev.kiln.workspace.builder;

import dev.kiln.build.DeviceBuild;
import dev.kiln.project.FileChecker;
import dev.kiln.project.ProjectFiles;
import dev.kiln.workspace.Buffers;
import dev.kiln.workspace.FileChanges;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.StoredSettings;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** The builds of all OpenCL projects, and all that sets one going. */
public final class Builds {
  /** Time for an editor to claim the buffer that it has opened. */
  private static final Duration EDITOR_OPENING = Duration.ofMillis(100);

  private static final Builds SHARED = new Builds().listening();

  private final IWorkspace workspace = ResourcesPlugin.getWorkspace();
  private final FileChecker checker = new FileChecker(Buffers.shared().saved());
  private final List<Runnable> resultsListeners = new CopyOnWriteArrayList<>();
  private final ProblemBoard board =
      new ProblemBoard(() -> resultsListeners.forEach(Runnable::run));
  private final Map<IProject, ProjectBuild> builds = new ConcurrentHashMap<>();
  private final List<Consumer<DeviceBuild>> listeners = new CopyOnWriteArrayList<>();

  private Builds() {}

  public static Builds shared() {
    return SHARED;
  }

  /** Sends every program to the project's devices, as Build Project does. */
  public void buildAll(IProject project) {
    request(project, BuildOrder.SEND_ALL);
  }

  /** What the drivers have said of the programs as they are now. */
  public List<DeviceBuild> results() {
    return builds.values().stream().flatMap(build -> build.builds().stream()).toList();
  }

  /** Hears, on any thread, of each program that a device has finished. */
  public void addListener(Consumer<DeviceBuild> listener) {
    listeners.add(listener);
  }

  /** Hears, on any thread, that {@link #results} may have changed. It must return at once. */
  public void addResultsListener(Runnable listener) {
    resultsListeners.add(listener);
  }

  public void removeResultsListener(Runnable listener) {
    resultsListeners.remove(listener);
  }

  /** Stops the project's build and removes its markers. */
  public void forget(IProject project) {
    stop(project, board::removeAll);
    try {
      project.deleteMarkers(Markers.DEVICE_PROBLEM, false, IResource.DEPTH_ZERO);
      project.deleteMarkers(Markers.PROBLEM, false, IResource.DEPTH_INFINITE);
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }

  void request(IProject project, BuildOrder order) {
    if (!order.equals(BuildOrder.LOOK)) {
      buildOf(project).request(order);
    }
  }

  private ProjectBuild buildOf(IProject project) {
    return builds.computeIfAbsent(
        project,
        key ->
            new ProjectBuild(
                key, checker, board, build -> listeners.forEach(each -> each.accept(build))));
  }

  private void stop(IProject project, Consumer<IProject> clearBoard) {
    ProjectBuild build = builds.remove(project);
    if (build != null) {
      build.dispose();
    }
    clearBoard.accept(project);
    resultsListeners.forEach(Runnable::run);
  }

  private Builds listening() {
    workspace.addResourceChangeListener(
        event -> stop(event.getResource().getProject(), board::release),
        IResourceChangeEvent.PRE_CLOSE | IResourceChangeEvent.PRE_DELETE);
    workspace.addResourceChangeListener(
        event -> passToUsers(FileChanges.of(event.getDelta())), IResourceChangeEvent.POST_CHANGE);
    StoredSettings.onChange(
        () ->
            Stream.of(workspace.getRoot().getProjects())
                .filter(OpenClNature::isOn)
                .forEach(project -> buildOf(project).request(BuildOrder.LOOK)));
    Buffers.shared().onOpen(this::opened);
    Buffers.shared().onEdit(this::edited);
    return this;
  }

  private void opened(Path file) {
    if (!workspace.isAutoBuilding() || !ProjectFiles.isKernelFile(file)) {
      return;
    }
    Job look =
        new BuildJob("Looking at an opened kernel") {
          @Override
          protected IStatus run(IProgressMonitor monitor) {
            WorkspaceFiles.find(file)
                .map(IResource::getProject)
                .filter(project -> OpenClNature.isOn(project) && Buffers.shared().isOpen(file))
                .ifPresent(project -> buildOf(project).request(BuildOrder.LOOK));
            return Status.OK_STATUS;
          }
        };
    look.setSystem(true);
    look.schedule(EDITOR_OPENING.toMillis());
  }

  private void edited(Path file) {
    if (workspace.isAutoBuilding()
        && ProjectFiles.isKernelFile(file)
        && Buffers.shared().isOpen(file)) {
      builds.forEach(
          (project, build) -> {
            if (WorkspaceFiles.path(project).filter(file::startsWith).isPresent()) {
              build.expectSave();
            }
          });
    }
  }

  /**
   * Eclipse calls a builder a tenth of a second or more after a save, and only for its own project,
   * whose programs may include another's headers.
   */
  private void passToUsers(FileChanges changes) {
    if (workspace.isAutoBuilding()) {
      builds.values().stream()
          .filter(build -> build.usesAny(changes.files()))
          .forEach(build -> build.request(new BuildOrder(changes, false, false)));
    }
  }
}
