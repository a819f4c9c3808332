package dev.kiln.workspace.launch;

import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;

/** A refactoring's change to one launch configuration. */
final class SettingsChange extends Change {
  private final ILaunchConfiguration configuration;
  private final LaunchSettings expected;
  private final LaunchSettings replacement;

  SettingsChange(
      ILaunchConfiguration configuration, LaunchSettings expected, LaunchSettings replacement) {
    this.configuration = configuration;
    this.expected = expected;
    this.replacement = replacement;
  }

  @Override
  public String getName() {
    return "Update the launch configuration '" + configuration.getName() + "'";
  }

  @Override
  public void initializeValidationData(IProgressMonitor monitor) {
    // What must still hold is known from the start.
  }

  @Override
  public RefactoringStatus isValid(IProgressMonitor monitor) throws CoreException {
    return !configuration.exists() || LaunchSettings.read(configuration).equals(expected)
        ? new RefactoringStatus()
        : RefactoringStatus.createFatalErrorStatus(
            "The launch configuration '" + configuration.getName() + "' has changed since.");
  }

  @Override
  public Change perform(IProgressMonitor monitor) throws CoreException {
    if (configuration.exists()) {
      KernelLaunches.store(configuration, replacement);
    }
    return new SettingsChange(
        configuration, /* expected= */ replacement, /* replacement= */ expected);
  }

  @Override
  public Object getModifiedElement() {
    return configuration;
  }
}
