package dev.kiln.workspace;

import dev.kiln.workspace.builder.Builds;
import dev.kiln.workspace.builder.OpenClBuilder;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.resources.ICommand;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IProjectDescription;
import org.eclipse.core.resources.IProjectNature;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;

/** Marks a project whose kernels are built. */
public final class OpenClNature implements IProjectNature {
  public static final String ID = WorkspacePlugin.ID + ".nature";

  private @Nullable IProject project;

  public static boolean isOn(IProject project) {
    try {
      return project.hasNature(ID);
    } catch (CoreException closedOrGone) {
      return false;
    }
  }

  public static void add(IProject project) throws CoreException {
    setNatures(project, Stream.concat(otherNatures(project), Stream.of(ID)));
  }

  public static void remove(IProject project) throws CoreException {
    setNatures(project, otherNatures(project));
  }

  @Override
  public void configure() throws CoreException {
    ICommand builder = getProject().getDescription().newCommand();
    builder.setBuilderName(OpenClBuilder.ID);
    setBuilders(Stream.concat(otherBuilders(), Stream.of(builder)));
  }

  @Override
  public void deconfigure() throws CoreException {
    setBuilders(otherBuilders());
    Builds.shared().forget(getProject());
  }

  @Override
  public IProject getProject() {
    return Objects.requireNonNull(project);
  }

  @Override
  public void setProject(IProject project) {
    this.project = project;
  }

  private static Stream<String> otherNatures(IProject project) throws CoreException {
    return Stream.of(project.getDescription().getNatureIds()).filter(id -> !id.equals(ID));
  }

  private static void setNatures(IProject project, Stream<String> ids) throws CoreException {
    IProjectDescription description = project.getDescription();
    description.setNatureIds(ids.toArray(String[]::new));
    project.setDescription(description, null);
  }

  private Stream<ICommand> otherBuilders() throws CoreException {
    return Stream.of(getProject().getDescription().getBuildSpec())
        .filter(command -> !command.getBuilderName().equals(OpenClBuilder.ID));
  }

  private void setBuilders(Stream<ICommand> commands) throws CoreException {
    IProjectDescription description = getProject().getDescription();
    description.setBuildSpec(commands.toArray(ICommand[]::new));
    getProject().setDescription(description, null);
  }
}
