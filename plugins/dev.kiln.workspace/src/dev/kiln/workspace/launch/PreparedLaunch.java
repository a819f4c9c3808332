package dev.kiln.workspace.launch;

import dev.kiln.device.Device;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.RunRequest;
import dev.kiln.run.signature.Signature;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.variables.VariablesPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchManager;

/** A configuration with its run read, its devices found and its variables expanded. */
public record PreparedLaunch(
    ILaunchConfiguration configuration,
    LaunchMode mode,
    LaunchSettings settings,
    RunFile file,
    List<Signature> kernels,
    List<Device> devices,
    Map<String, String> environment) {

  /** Gives a run's new text. */
  public interface Rewrite {
    String of(RunFile present) throws IOException;
  }

  static PreparedLaunch of(
      ILaunchConfiguration configuration,
      LaunchMode mode,
      LaunchListener listener,
      Cancellation cancellation)
      throws CoreException {
    LaunchSettings settings = LaunchSettings.read(configuration);
    RunFile file = settings.readRun();
    List<Signature> kernels = Runs.kernelsOf(file, cancellation);
    Map<String, String> environment = new HashMap<>();
    for (Map.Entry<String, String> variable :
        configuration
            .getAttribute(ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of())
            .entrySet()) {
      environment.put(
          variable.getKey(),
          VariablesPlugin.getDefault()
              .getStringVariableManager()
              .performStringSubstitution(variable.getValue()));
    }
    return new PreparedLaunch(
        configuration,
        mode,
        settings,
        settings.pointsAtRunFile() ? file : Runs.adapted(file, kernels),
        kernels,
        LaunchDevices.of(settings, mode, listener),
        Map.copyOf(environment));
  }

  RunRequest request(Device device) {
    return RunRequest.of(file, device).withEnvironment(environment);
  }

  /** Changes the stored run, which the user may have edited since it was launched. It blocks. */
  public void rewrite(Rewrite rewrite) throws CoreException, IOException {
    if (!configuration.exists() && !settings.pointsAtRunFile()) {
      throw LaunchSettings.failure(
          "'" + configuration.getName() + "' has been renamed or deleted.");
    }
    LaunchSettings now = settings.pointsAtRunFile() ? settings : LaunchSettings.read(configuration);
    RunFile present = now.readRun();
    if (!present.diagnostics().isEmpty()) {
      throw LaunchSettings.failure("Mend the run first: " + present.diagnostics().get(0).message());
    } else if (now.pointsAtRunFile()) {
      RunFileChanges.perform(present, rewrite);
    } else {
      KernelLaunches.store(configuration, now.withRun(rewrite.of(Runs.adapted(present, kernels))));
    }
  }
}
