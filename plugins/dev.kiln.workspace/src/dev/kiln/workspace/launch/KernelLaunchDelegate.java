package dev.kiln.workspace.launch;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.IStatusHandler;
import org.eclipse.debug.core.model.LaunchConfigurationDelegate;

/** Starts a {@link KernelProcess}. */
public final class KernelLaunchDelegate extends LaunchConfigurationDelegate {
  @Override
  public void launch(
      ILaunchConfiguration configuration, String mode, ILaunch launch, IProgressMonitor monitor)
      throws CoreException {
    // An earlier run would disturb this one's times, and then leave its own stale markers.
    KernelLaunches.running()
        .filter(
            earlier ->
                earlier.mode() != LaunchMode.TUNE
                    && configuration.equals(earlier.getLaunch().getLaunchConfiguration()))
        .forEach(KernelProcess::terminate);
    KernelProcess process = new KernelProcess(launch, configuration, LaunchMode.of(mode));
    IStatus started =
        new Status(IStatus.INFO, KernelLaunchDelegate.class, LaunchListener.STATUS_CODE, "", null);
    IStatusHandler handler = DebugPlugin.getDefault().getStatusHandler(started);
    process.start(
        handler == null
            ? new LaunchListener() {}
            : (LaunchListener) handler.handleStatus(started, process));
  }

  /** A run builds its own program; a workspace build would send every program to the drivers. */
  @Override
  public boolean buildForLaunch(
      ILaunchConfiguration configuration, String mode, IProgressMonitor monitor) {
    return false;
  }

  /** A run reads what the editors hold, so nothing need be saved first. */
  @Override
  protected boolean saveBeforeLaunch(
      ILaunchConfiguration configuration, String mode, IProgressMonitor monitor) {
    return true;
  }
}
