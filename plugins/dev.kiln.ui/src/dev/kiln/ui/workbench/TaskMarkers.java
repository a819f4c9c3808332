package dev.kiln.ui.workbench;

import dev.kiln.assist.reading.TaskTags;
import dev.kiln.lang.source.Span;
import dev.kiln.workspace.Buffers;
import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.WorkspaceFiles;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.PlatformUI;

/** Keeps the Tasks view's entries for the saved sources of OpenCL projects. */
public final class TaskMarkers {
  private static final String TYPE = "dev.kiln.ui.task";
  private static final String CDT_NATURE = "org.eclipse.cdt.core.cnature";

  private final Set<IResource> waiting = ConcurrentHashMap.newKeySet();
  private final Job job = Job.createSystem("Finding OpenCL tasks", this::scanWaiting);

  private TaskMarkers() {}

  public static void start() {
    TaskMarkers markers = new TaskMarkers();
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    workspace.addResourceChangeListener(
        event -> markers.changed(event.getDelta()), IResourceChangeEvent.POST_CHANGE);
    List.of(workspace.getRoot().getProjects()).forEach(markers::enqueue);
  }

  private void changed(IResourceDelta delta) {
    int telling = IResourceDelta.CONTENT | IResourceDelta.DESCRIPTION | IResourceDelta.OPEN;
    if (delta.getKind() == IResourceDelta.ADDED || (delta.getFlags() & telling) != 0) {
      enqueue(delta.getResource());
    } else {
      List.of(delta.getAffectedChildren()).forEach(this::changed);
    }
  }

  private void enqueue(IResource resource) {
    waiting.add(resource);
    job.schedule();
  }

  private void scanWaiting(IProgressMonitor monitor) throws CoreException {
    for (IResource resource : List.copyOf(waiting)) {
      waiting.remove(resource);
      try {
        if (OpenClNature.isOn(resource.getProject())) {
          resource.accept(this::scan);
        } else if (resource instanceof IProject && resource.isAccessible()) {
          resource.deleteMarkers(TYPE, false, IResource.DEPTH_INFINITE);
        }
      } catch (CoreException e) {
        // A resource may be deleted or closed at any moment, and then has no tasks.
        if (resource.isAccessible()) {
          throw e;
        }
      }
    }
  }

  private boolean scan(IResource resource) throws CoreException {
    String extension = String.valueOf(resource.getFileExtension());
    boolean isOurs =
        Set.of("cl", "clh").contains(extension)
            || (extension.equals("h") && !resource.getProject().hasNature(CDT_NATURE));
    Optional<Path> path = WorkspaceFiles.path(resource);
    if (resource instanceof IFile && isOurs && path.isPresent()) {
      List<TaskTags.Task> tasks = tasksIn(path.get());
      resource.deleteMarkers(TYPE, false, IResource.DEPTH_ZERO);
      for (TaskTags.Task task : tasks) {
        resource.createMarker(TYPE, attributesOf(task));
      }
    }
    return !PlatformUI.getWorkbench().isClosing();
  }

  private static List<TaskTags.Task> tasksIn(Path path) {
    try {
      return TaskTags.of(Buffers.shared().saved().read(path));
    } catch (IOException reportedByTheBuilder) {
      return List.of();
    }
  }

  private static Map<String, Object> attributesOf(TaskTags.Task task) {
    Span span = task.span();
    return Map.of(
        IMarker.MESSAGE, span.text().substring(0, Math.min(span.length(), 1000)),
        IMarker.LINE_NUMBER, span.line(),
        IMarker.CHAR_START, span.start(),
        IMarker.CHAR_END, span.end(),
        IMarker.PRIORITY, task.isUrgent() ? IMarker.PRIORITY_HIGH : IMarker.PRIORITY_NORMAL,
        IMarker.USER_EDITABLE, false);
  }
}
