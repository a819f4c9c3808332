package dev.kiln.ui.workbench;

import dev.kiln.workspace.OpenClNature;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;

/** Sets up a project that Kiln creates or imports. */
public final class NewProjects {
  private NewProjects() {}

  public static void setUp(IProject project) throws CoreException {
    // Eclipse warns of a project that names no encoding, and OpenCL compilers read UTF-8.
    if (project.getDefaultCharset(false) == null) {
      project.setDefaultCharset(StandardCharsets.UTF_8.name(), null);
    }
    OpenClNature.add(project);
  }
}
