package dev.kiln.workspace.launch;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationType;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;

/** Finds and makes launch configurations of Kiln's type. */
public final class KernelLaunches {
  public static final String TYPE = "dev.kiln.workspace.kernelLaunch";

  /** A configuration and what it says. */
  public record Stored(ILaunchConfiguration configuration, LaunchSettings settings) {
    /** The kernel that a held run starts with. */
    public Optional<String> kernel() {
      return settings
          .location()
          .flatMap(file -> Runs.kernelNames(settings.heldRun(file)).stream().findFirst());
    }
  }

  private KernelLaunches() {}

  /** All that this release can read. */
  public static List<Stored> all() throws CoreException {
    List<Stored> all = new ArrayList<>();
    for (ILaunchConfiguration configuration : manager().getLaunchConfigurations(type())) {
      readable(configuration).ifPresent(all::add);
    }
    return all;
  }

  /** Those that name a kernel's file or a run file. */
  public static List<Stored> of(Path file) throws CoreException {
    return all().stream()
        .filter(stored -> stored.settings().location().equals(Optional.of(file)))
        .toList();
  }

  public static ILaunchConfiguration create(String name, LaunchSettings settings)
      throws CoreException {
    ILaunchConfigurationWorkingCopy created =
        type().newInstance(null, manager().generateLaunchConfigurationName(name));
    KernelProcess.setDefaults(created);
    settings.writeTo(created);
    return created.doSave();
  }

  /** The processes that have not ended. */
  public static Stream<KernelProcess> running() {
    return Arrays.stream(manager().getProcesses())
        .filter(process -> process instanceof KernelProcess && !process.isTerminated())
        .map(KernelProcess.class::cast);
  }

  static void store(ILaunchConfiguration configuration, LaunchSettings settings)
      throws CoreException {
    ILaunchConfigurationWorkingCopy copy = configuration.getWorkingCopy();
    settings.writeTo(copy);
    copy.doSave();
  }

  private static Optional<Stored> readable(ILaunchConfiguration configuration) {
    try {
      return Optional.of(new Stored(configuration, LaunchSettings.read(configuration)));
    } catch (CoreException fromLaterRelease) {
      return Optional.empty();
    }
  }

  private static ILaunchConfigurationType type() {
    return manager().getLaunchConfigurationType(TYPE);
  }

  private static ILaunchManager manager() {
    return DebugPlugin.getDefault().getLaunchManager();
  }
}
