package dev.kiln.ui.launch.form;

import dev.kiln.workspace.launch.KernelProcess;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.AbstractLaunchConfigurationTabGroup;
import org.eclipse.debug.ui.CommonTab;
import org.eclipse.debug.ui.ILaunchConfigurationDialog;

/** The tabs of an OpenCL Kernel configuration. */
public final class KernelTabGroup extends AbstractLaunchConfigurationTabGroup {
  @Override
  public void createTabs(ILaunchConfigurationDialog dialog, String mode) {
    Draft draft = new Draft();
    setTabs(
        new KernelTab(draft),
        new ArgumentsTab(draft),
        new DevicesTab(draft),
        new RunTextTab(draft),
        new DriverEnvironmentTab(),
        new CommonTab());
  }

  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
    super.setDefaults(configuration);
    KernelProcess.setDefaults(configuration);
  }
}
