package dev.kiln.ui.editor.navigation;

import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.ResourcesPlugin;

/** Where searches and renames look, besides around the file. */
public final class ProjectFolders {
  private ProjectFolders() {}

  /** The folders of the open OpenCL projects. */
  public static List<Path> all() {
    return Stream.of(ResourcesPlugin.getWorkspace().getRoot().getProjects())
        .filter(OpenClNature::isOn)
        .flatMap(project -> WorkspaceFiles.path(project).stream())
        .toList();
  }
}
