package dev.kiln.workspace.launch;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.files.DataFiles;
import dev.kiln.workspace.LiveChecks;
import dev.kiln.workspace.WorkspaceFiles;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;

/**
 * The attributes of a launch configuration. For a file in a project they name no path of this
 * machine, so a shared configuration works in any checkout.
 *
 * @param project empty for a file outside the workspace
 * @param path of a kernel's file or a run file: within the project, or else absolute
 * @param run the text of the run, with paths relative to the kernel's file; unused for a run file
 * @param devices their ids; with none, the project's first device or the default one is used
 */
public record LaunchSettings(String project, String path, String run, List<String> devices) {
  public static final LaunchSettings EMPTY = new LaunchSettings("", "", "", List.of());

  private static final int FORMAT = 1;
  private static final String FORMAT_KEY = "dev.kiln.format";
  private static final String PROJECT_KEY = "dev.kiln.project";
  private static final String PATH_KEY = "dev.kiln.path";
  private static final String RUN_KEY = "dev.kiln.run";
  private static final String DEVICES_KEY = "dev.kiln.devices";

  public static LaunchSettings read(ILaunchConfiguration configuration) throws CoreException {
    int format = configuration.getAttribute(FORMAT_KEY, FORMAT);
    if (format > FORMAT) {
      throw failure(
          "'%s' has format %d, and this release of Kiln reads format %d. Update Kiln to use it."
              .formatted(configuration.getName(), format, FORMAT));
    }
    LaunchSettings stored =
        new LaunchSettings(
            configuration.getAttribute(PROJECT_KEY, ""),
            configuration.getAttribute(PATH_KEY, ""),
            String.join("\n", configuration.getAttribute(RUN_KEY, List.of())),
            List.copyOf(configuration.getAttribute(DEVICES_KEY, List.of())));
    // Someone else may have imported the project under another name.
    IFile shared = configuration.getFile();
    return shared != null && stored.file().filter(file -> !file.getProject().exists()).isPresent()
        ? stored.at(shared.getProject().getName(), stored.path)
        : stored;
  }

  public void writeTo(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(FORMAT_KEY, FORMAT);
    configuration.setAttribute(PROJECT_KEY, project);
    configuration.setAttribute(PATH_KEY, path);
    // A line to an entry keeps a shared file readable in a diff.
    configuration.setAttribute(RUN_KEY, pointsAtRunFile() ? null : List.of(run.split("\n", -1)));
    configuration.setAttribute(DEVICES_KEY, devices.isEmpty() ? null : devices);
    // Eclipse hides a configuration whose mapped project is absent, as a shared one's may be.
    configuration.setMappedResources(
        file()
            .filter(file -> configuration.isLocal())
            .map(file -> new IResource[] {file})
            .orElse(null));
  }

  public LaunchSettings at(String newProject, String newPath) {
    return new LaunchSettings(newProject, newPath, run, devices);
  }

  /** For a path in the workspace, whose first part is a project. */
  public LaunchSettings at(IPath fullPath) {
    return at(fullPath.segment(0), fullPath.removeFirstSegments(1).makeRelative().toString());
  }

  public LaunchSettings at(Path location) {
    return WorkspaceFiles.find(location)
        .map(file -> at(file.getFullPath()))
        .orElseGet(() -> at("", location.toString()));
  }

  public LaunchSettings withRun(String text) {
    return new LaunchSettings(project, path, text, devices);
  }

  public LaunchSettings withDevices(List<String> ids) {
    return new LaunchSettings(project, path, run, List.copyOf(ids));
  }

  public boolean pointsAtRunFile() {
    return path.endsWith(RunFile.SUFFIX);
  }

  /** The file's handle, which need not exist; empty outside the workspace. */
  public Optional<IFile> file() {
    IPath full = IPath.ROOT.append(project).append(path);
    return project.isEmpty() || full.segmentCount() < 2
        ? Optional.empty()
        : Optional.of(ResourcesPlugin.getWorkspace().getRoot().getFile(full));
  }

  public Optional<IProject> owner() {
    return file().map(IFile::getProject).filter(IProject::isOpen);
  }

  /** Where the file is; empty if none is named or its project is not open. */
  public Optional<Path> location() {
    if (!project.isEmpty()) {
      return owner().flatMap(open -> file()).map(IFile::getLocation).map(IPath::toPath);
    }
    try {
      return Optional.of(Path.of(path))
          .filter(file -> file.isAbsolute() && file.getNameCount() > 0)
          .map(Path::normalize);
    } catch (InvalidPathException notAPath) {
      return Optional.empty();
    }
  }

  /** The run that is held here, as if it were a file beside the kernel's. It reads no file. */
  public RunFile heldRun(Path location) {
    return RunFile.read(
        new SourceFile(location.resolveSibling(location.getFileName() + ".launch"), run));
  }

  /** The run as it is now, unsaved changes included. */
  public RunFile readRun() throws CoreException {
    Path location = location().orElseThrow(() -> failure(whyNoLocation()));
    try {
      SourceFile source = LiveChecks.shared().sources().read(location);
      return pointsAtRunFile() ? RunFile.read(source) : heldRun(location);
    } catch (IOException e) {
      throw failure("Cannot read " + location + ": " + DataFiles.reason(e));
    }
  }

  private String whyNoLocation() {
    return project.isEmpty() || path.isEmpty()
        ? "Choose a kernel's file or a run file."
        : "The project '" + project + "' is closed, or is not in this workspace.";
  }

  static CoreException failure(String message) {
    return new CoreException(Status.error(message));
  }
}
