package dev.kiln.ui.launch;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.signature.Signature;
import dev.kiln.ui.Editors;
import dev.kiln.ui.UiThread;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchSettings;
import dev.kiln.workspace.launch.Runs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.debug.ui.IDebugUIConstants;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Finds or makes the configuration of a kernel or a run file, and launches or opens it. */
public final class LaunchCommands {
  private static final int ARGUMENTS_TAB = 1;

  private LaunchCommands() {}

  /** Not through DebugUITools, which first waits for the workspace's builds; a run needs none. */
  public static void launch(ILaunchConfiguration configuration, LaunchMode mode) {
    Tasks.start(
        "Launching " + configuration.getName(),
        cancellation -> configuration.launch(mode.id(), null));
  }

  /** With no kernel named, the user chooses among the file's, if it has several. */
  public static void launch(Path file, @Nullable String kernel, LaunchMode mode) {
    withConfiguration(file, kernel, configuration -> launch(configuration, mode));
  }

  public static void configure(ILaunchConfiguration configuration) {
    DebugUITools.openLaunchConfigurationDialogOnGroup(
        Editors.activePage().getWorkbenchWindow().getShell(),
        new StructuredSelection(configuration),
        IDebugUIConstants.ID_RUN_LAUNCH_GROUP);
  }

  static void configureArguments(ILaunchConfiguration configuration) {
    // Opening the dialog blocks, and takes no tab to start on.
    Display display = Display.getCurrent();
    display.asyncExec(
        () -> {
          for (Shell shell : display.getShells()) {
            if (shell.getData() instanceof ILaunchConfigurationDialog dialog) {
              dialog.setActiveTab(ARGUMENTS_TAB);
            }
          }
        });
    configure(configuration);
  }

  static void withConfiguration(
      Path file, @Nullable String kernel, Consumer<ILaunchConfiguration> onUiThread) {
    Tasks.start(
        "Launching " + file.getFileName(),
        cancellation -> {
          LaunchSettings settings = LaunchSettings.EMPTY.at(file);
          ILaunchConfiguration configuration =
              settings.pointsAtRunFile()
                  ? ofRunFile(file, settings)
                  : ofKernel(file, settings, kernel, cancellation);
          UiThread.post(() -> onUiThread.accept(configuration));
        });
  }

  private static ILaunchConfiguration ofRunFile(Path file, LaunchSettings settings)
      throws CoreException {
    List<KernelLaunches.Stored> existing = KernelLaunches.of(file);
    String name = String.valueOf(file.getFileName()).replaceFirst("\\.toml$", "");
    return existing.isEmpty() ? KernelLaunches.create(name, settings) : choose(existing);
  }

  private static ILaunchConfiguration ofKernel(
      Path file, LaunchSettings settings, @Nullable String name, Cancellation cancellation)
      throws CoreException {
    Analysis analysis = Runs.programOf(file, cancellation);
    List<Signature> inProgram =
        Signature.allIn(analysis).stream()
            .filter(each -> name == null || each.name().equals(name))
            .toList();
    List<Signature> inFile =
        inProgram.stream().filter(each -> each.span().path().equals(file)).toList();
    if (inProgram.isEmpty()) {
      String missing = name == null ? "no kernel." : "no kernel called " + name + ".";
      throw new CoreException(Status.error(file.getFileName() + " defines " + missing));
    }
    Signature kernel =
        Choices.one(
            "Kernel",
            "Choose a kernel:",
            inFile.isEmpty() ? inProgram : inFile,
            Signature::name,
            "kernel");
    List<KernelLaunches.Stored> existing =
        KernelLaunches.of(file).stream()
            .filter(stored -> stored.kernel().equals(Optional.of(kernel.name())))
            .toList();
    return existing.isEmpty()
        ? KernelLaunches.create(
            kernel.name(),
            settings.withRun(Runs.defaultRun(file, analysis.program().sources(), kernel)))
        : choose(existing);
  }

  private static ILaunchConfiguration choose(List<KernelLaunches.Stored> existing) {
    return Choices.one(
        "Launch Configuration",
        "Choose a configuration:",
        existing.stream().map(KernelLaunches.Stored::configuration).toList(),
        ILaunchConfiguration::getName,
        "run");
  }
}
