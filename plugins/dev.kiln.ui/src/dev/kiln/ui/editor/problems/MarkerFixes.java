package dev.kiln.ui.editor.problems;

import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.Failures;
import dev.kiln.ui.Icons;
import dev.kiln.workspace.LiveChecks;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.WorkspaceFiles;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.jface.operation.IRunnableWithProgress;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IMarkerResolution;
import org.eclipse.ui.IMarkerResolution2;
import org.eclipse.ui.IMarkerResolutionGenerator2;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** Quick Fix in the Problems view. A marker holds no edits, so its file is checked again. */
public final class MarkerFixes implements IMarkerResolutionGenerator2 {
  @Override
  public boolean hasResolutions(IMarker marker) {
    return marker.getResource() instanceof IFile
        && !marker.getAttribute(Markers.DRIVER_ONLY, false);
  }

  @Override
  public IMarkerResolution[] getResolutions(IMarker marker) {
    if (!hasResolutions(marker)) {
      return new IMarkerResolution[0];
    }
    AtomicReference<List<Fix>> fixes = new AtomicReference<>(List.of());
    IRunnableWithProgress search =
        monitor ->
            WorkspaceFiles.path(marker.getResource())
                .ifPresent(file -> fixes.set(fixesOf(marker, file)));
    try {
      if (Display.getCurrent() == null) {
        search.run(new NullProgressMonitor());
      } else {
        PlatformUI.getWorkbench().getProgressService().busyCursorWhile(search);
      }
    } catch (InvocationTargetException | InterruptedException e) {
      Failures.show("The quick fixes could not be found.", e);
    }
    return Objects.requireNonNull(fixes.get()).stream()
        .map(Resolution::new)
        .toArray(IMarkerResolution[]::new);
  }

  /** Unsaved edits may have moved the problem, so the nearest one that reads the same is taken. */
  private static List<Fix> fixesOf(IMarker marker, Path file) {
    CheckedFile checked = LiveChecks.shared().check(file, null, Cancellation.NEVER);

    int start = marker.getAttribute(IMarker.CHAR_START, 0);
    return checked.diagnostics().stream()
        .filter(problem -> problem.id().equals(marker.getAttribute(Markers.ID, "")))
        .filter(problem -> marker.getAttribute(IMarker.MESSAGE, "").contains(problem.message()))
        .min(Comparator.comparing(problem -> Math.abs(problem.span().start() - start)))
        .map(problem -> Fixes.of(checked, problem))
        .orElse(List.of());
  }

  private record Resolution(Fix fix) implements IMarkerResolution2 {
    @Override
    public String getLabel() {
      return fix.title();
    }

    @Override
    public @Nullable String getDescription() {
      return null;
    }

    @Override
    public Image getImage() {
      return Icons.image("fix");
    }

    @Override
    public void run(IMarker marker) {
      Fixes.applyToFiles(fix, Fixes.workspaceUndo());
    }
  }
}
