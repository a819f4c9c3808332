package dev.kiln.workspace.launch;

import static java.util.stream.Collectors.groupingBy;

import dev.kiln.build.DiagnosticMerger;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunStatus;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;

/** What a run leaves in the workspace: markers in place of the last run's, and its saved files. */
public final class RunTraces {
  public static final String MARKER = "dev.kiln.workspace.runProblem";

  private RunTraces() {}

  static void leave(LaunchResults results) {
    if (results.reports().stream().anyMatch(report -> report.status() == RunStatus.CANCELLED)) {
      return;
    }
    Map<Path, List<Diagnostic>> byFile =
        results.reports().stream()
            .flatMap(report -> report.diagnostics().stream())
            .collect(groupingBy(diagnostic -> diagnostic.span().path()));
    IWorkspace workspace = ResourcesPlugin.getWorkspace();
    try {
      workspace.run(monitor -> mark(workspace, byFile), null, IWorkspace.AVOID_UPDATE, null);
      RunReport.Results first = results.reports().get(0).results();
      for (Path saved : first == null ? List.<Path>of() : first.saved()) {
        refresh(saved);
      }
    } catch (CoreException e) {
      ILog.get().log(e.getStatus());
    }
  }

  /** Lets the workspace see a file that was written behind its back. */
  public static void refresh(Path written) throws CoreException {
    for (IFile file :
        ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(written.toUri())) {
      file.refreshLocal(IResource.DEPTH_ZERO, null);
    }
  }

  private static void mark(IWorkspace workspace, Map<Path, List<Diagnostic>> byFile)
      throws CoreException {
    workspace.getRoot().deleteMarkers(MARKER, false, IResource.DEPTH_INFINITE);
    for (Map.Entry<Path, List<Diagnostic>> entry : byFile.entrySet()) {
      Optional<IFile> file = WorkspaceFiles.find(entry.getKey());
      if (file.isPresent()) {
        IMarker[] marked = file.get().findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_ZERO);
        Markers.replace(
            file.get(),
            MARKER,
            DiagnosticMerger.distinct(entry.getValue().stream()).stream()
                .filter(found -> !isAmong(found, marked))
                .toList());
      }
    }
  }

  /** The builder may have marked the same mistake already. */
  private static boolean isAmong(Diagnostic diagnostic, IMarker[] markers) {
    return Arrays.stream(markers)
        .anyMatch(
            marker ->
                marker.getAttribute(Markers.ID, "").equals(diagnostic.id())
                    && marker.getAttribute(IMarker.LINE_NUMBER, 0) == diagnostic.span().line());
  }
}
