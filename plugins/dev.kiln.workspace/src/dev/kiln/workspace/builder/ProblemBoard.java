package dev.kiln.workspace.builder;

import dev.kiln.build.DiagnosticMerger;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.jspecify.annotations.Nullable;

/**
 * Every program's problems by file, since a header's come from all its users. One job writes the
 * markers, and never with the board's lock held, so Clean cannot deadlock with it.
 */
final class ProblemBoard {
  /** Who found some problems; without a program, the reading of kiln.toml. */
  record Owner(IProject project, @Nullable Program program) {}

  private final Map<Path, Map<Owner, List<Diagnostic>>> byFile = new HashMap<>();
  private final Map<Owner, Set<Path>> filesOf = new HashMap<>();
  private final Set<Path> outdated = new HashSet<>();
  private final MarkerWriter writer = new MarkerWriter();
  private final Runnable afterWriting;

  ProblemBoard(Runnable afterWriting) {
    this.afterWriting = afterWriting;
  }

  synchronized void put(Owner owner, List<Diagnostic> diagnostics) {
    for (Path file : filesOf.getOrDefault(owner, Set.of())) {
      byFile.computeIfPresent(
          file,
          (key, owners) -> {
            owners.remove(owner);
            return owners.isEmpty() ? null : owners;
          });
      outdated.add(file);
    }
    filesOf.remove(owner);
    Map<Path, List<Diagnostic>> grouped =
        diagnostics.stream()
            .map(diagnostic -> inWorkspace(diagnostic, owner.program()))
            .collect(Collectors.groupingBy(diagnostic -> diagnostic.span().path()));
    grouped.forEach(
        (file, found) ->
            byFile.computeIfAbsent(file, key -> new LinkedHashMap<>()).put(owner, found));
    if (!grouped.isEmpty()) {
      filesOf.put(owner, grouped.keySet());
    }
    outdated.addAll(grouped.keySet());
    if (owner.program() != null) {
      // They may have markers from before a restart.
      outdated.addAll(owner.program().sources());
    }
    writer.schedule();
  }

  synchronized void removeAll(IProject project) {
    filesOf.keySet().stream()
        .filter(owner -> owner.project().equals(project))
        .toList()
        .forEach(owner -> put(owner, List.of()));
  }

  /** As {@link #removeAll}, but the markers in the project stay, for when it is opened again. */
  synchronized void release(IProject project) {
    removeAll(project);
    WorkspaceFiles.path(project)
        .ifPresent(folder -> outdated.removeIf(file -> file.startsWith(folder)));
  }

  /** Drops the project's markers that nothing on the board accounts for. */
  void sweep(IProject project) throws CoreException {
    for (IMarker marker : project.findMarkers(Markers.PROBLEM, false, IResource.DEPTH_INFINITE)) {
      WorkspaceFiles.path(marker.getResource()).ifPresent(this::invalidate);
    }
    writer.schedule();
  }

  private synchronized void invalidate(Path file) {
    outdated.add(file);
  }

  private synchronized Map<Path, List<Diagnostic>> takeOutdated() {
    Map<Path, List<Diagnostic>> taken = new HashMap<>();
    for (Path file : outdated) {
      taken.put(
          file,
          DiagnosticMerger.distinct(
              byFile.getOrDefault(file, Map.of()).values().stream().flatMap(List::stream)));
    }
    outdated.clear();
    return taken;
  }

  /** A header outside the workspace cannot carry a marker, so its user's first line does. */
  private static Diagnostic inWorkspace(Diagnostic diagnostic, @Nullable Program program) {
    Span span = diagnostic.span();
    if (program == null
        || program.sources().contains(span.path())
        || WorkspaceFiles.find(span.path()).isPresent()) {
      return diagnostic;
    }
    return Diagnostic.of(
            diagnostic.id(),
            diagnostic.severity(),
            "in " + span.path() + ":" + span.line() + ": " + diagnostic.message(),
            new SourceFile(program.sources().get(0), "").span(0, 0))
        .withDevices(diagnostic.devices());
  }

  private final class MarkerWriter extends BuildJob {
    MarkerWriter() {
      super("Updating OpenCL markers");
      setSystem(true);
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
      takeOutdated().forEach(this::write);
      afterWriting.run();
      return Status.OK_STATUS;
    }

    private void write(Path path, List<Diagnostic> diagnostics) {
      Optional<IFile> file = WorkspaceFiles.find(path);
      try {
        if (file.isPresent()) {
          Markers.replace(file.get(), Markers.PROBLEM, diagnostics);
        }
      } catch (CoreException e) {
        if (file.get().exists()) {
          ILog.get().log(e.getStatus());
        }
      }
    }
  }
}
