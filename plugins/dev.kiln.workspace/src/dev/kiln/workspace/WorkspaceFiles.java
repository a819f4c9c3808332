package dev.kiln.workspace;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;

/** Converts between Eclipse's resources and the paths that the rest of Kiln uses. */
public final class WorkspaceFiles {
  private WorkspaceFiles() {}

  /** Where the resource is on disk; nowhere if it is virtual or on another file system. */
  public static Optional<Path> path(IResource resource) {
    return Optional.ofNullable(resource.getLocation()).map(IPath::toPath).map(Path::normalize);
  }

  /** Projects can nest and link, so a file may have several resources; an OpenCL project's wins. */
  public static Optional<IFile> find(Path path) {
    return Stream.of(ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(path.toUri()))
        .filter(IResource::exists)
        .min(
            Comparator.comparing((IFile file) -> !OpenClNature.isOn(file.getProject()))
                .thenComparingInt(file -> file.getFullPath().segmentCount()));
  }
}
