package dev.kiln.workspace.launch;

import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspaceRoot;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.jspecify.annotations.Nullable;

/**
 * Follows files, folders and projects that are renamed or moved, into launch configurations and run
 * files. The changes come before the move, while everything they edit is still where it was found.
 */
final class Moves {
  private final IWorkspaceRoot root = ResourcesPlugin.getWorkspace().getRoot();
  private final Map<IPath, IPath> inWorkspace = new HashMap<>();
  private final Map<Path, Path> onDisk = new HashMap<>();

  void add(IResource resource, IPath destination) {
    inWorkspace.put(resource.getFullPath(), destination);
    IPath from = resource.getLocation();
    IPath to =
        resource instanceof IProject
            ? root.getLocation().append(destination)
            : root.getFile(destination).getLocation();
    boolean staysOnDisk =
        resource.isLinked()
            || (resource instanceof IProject
                && !root.getLocation().append(resource.getName()).equals(from));
    if (from != null && to != null && !staysOnDisk) {
      onDisk.put(from.toPath(), to.toPath());
    }
  }

  @Nullable Change change() throws CoreException {
    List<Change> changes = new ArrayList<>();
    for (KernelLaunches.Stored stored : KernelLaunches.all()) {
      LaunchSettings moved = follow(stored.settings());
      if (!moved.equals(stored.settings())) {
        changes.add(new SettingsChange(stored.configuration(), stored.settings(), moved));
      }
    }
    for (IFile file : runFiles()) {
      RunFile run = LaunchSettings.EMPTY.at(file.getFullPath()).readRun();
      String text = follow(run, run.source().path());
      if (!text.equals(run.source().text())) {
        changes.add(RunFileChanges.of(file, run.source().text(), text));
      }
    }
    return changes.isEmpty()
        ? null
        : new CompositeChange("Update OpenCL runs", changes.toArray(Change[]::new));
  }

  private LaunchSettings follow(LaunchSettings settings) {
    Optional<Path> location = settings.location();
    LaunchSettings moved =
        location.isEmpty() || settings.pointsAtRunFile()
            ? settings
            : settings.withRun(follow(settings.heldRun(location.get()), location.get()));
    IPath path = settings.file().map(IFile::getFullPath).orElse(IPath.EMPTY);
    for (Map.Entry<IPath, IPath> move : inWorkspace.entrySet()) {
      if (move.getKey().isPrefixOf(path)) {
        return moved.at(move.getValue().append(path.makeRelativeTo(move.getKey())));
      }
    }
    return moved;
  }

  /** The run's text, once {@code anchor}, which its paths are relative to, has moved too. */
  private String follow(RunFile run, Path anchor) {
    return run.diagnostics().isEmpty()
        ? new RunEdits(run).relocate(moved(anchor).resolveSibling(""), this::moved).text()
        : run.source().text();
  }

  private Path moved(Path path) {
    return onDisk.entrySet().stream()
        .filter(move -> path.startsWith(move.getKey()))
        .map(move -> move.getValue().resolve(move.getKey().relativize(path)))
        .findFirst()
        .orElse(path);
  }

  private List<IFile> runFiles() throws CoreException {
    List<IFile> files = new ArrayList<>();
    root.accept(
        proxy -> {
          if (proxy.getName().endsWith(RunFile.SUFFIX)
              && proxy.requestResource() instanceof IFile file
              && file.getLocation() != null
              && file.getLocation().toFile().canRead()) {
            files.add(file);
          }
          return !proxy.isDerived();
        },
        IResource.NONE);
    return files;
  }
}
