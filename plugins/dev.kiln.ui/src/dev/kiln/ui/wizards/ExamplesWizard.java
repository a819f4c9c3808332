package dev.kiln.ui.wizards;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.runtime.CoreException;
import org.osgi.framework.FrameworkUtil;

/** Copies the examples that ship in the plug-in into a new project. */
public final class ExamplesWizard extends ProjectWizard {
  private static final String FOLDER = "/kernels/";

  public ExamplesWizard() {
    super(
        "OpenCL Examples",
        "Create a project of example kernels, each with a run file.",
        "opencl-examples");
  }

  @Override
  IFile fill(IProject project) throws CoreException, IOException {
    List<IFile> sources = new ArrayList<>();
    for (URL entry :
        Collections.list(FrameworkUtil.getBundle(getClass()).findEntries(FOLDER, "*", true))) {
      String path = entry.getPath().substring(FOLDER.length());
      if (path.endsWith("/") || path.startsWith(".")) {
        continue;
      }
      try (InputStream content = entry.openStream()) {
        IFile file = addIfAbsent(project, path, content.readAllBytes());
        if (path.endsWith(".cl")) {
          sources.add(file);
        }
      }
    }
    return Collections.min(sources, Comparator.comparing(file -> file.getFullPath().toString()));
  }
}
