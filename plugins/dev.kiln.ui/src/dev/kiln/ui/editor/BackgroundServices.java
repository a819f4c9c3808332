package dev.kiln.ui.editor;

import dev.kiln.assist.ServicesWarmUp;
import dev.kiln.ui.workbench.TaskMarkers;
import dev.kiln.workspace.builder.Builds;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;

/** What starts with the first check, so that Kiln costs nothing until an OpenCL file is opened. */
final class BackgroundServices {
  private static final AtomicBoolean STARTED = new AtomicBoolean();

  private BackgroundServices() {}

  static void startOnce() {
    if (STARTED.getAndSet(true)) {
      return;
    }
    Builds.shared();
    TaskMarkers.start();
    IWorkbench workbench = PlatformUI.getWorkbench();
    Job warmUp =
        Job.createSystem(
            "Warming up the OpenCL checks",
            (ICoreRunnable) monitor -> ServicesWarmUp.run(workbench::isClosing));
    warmUp.setPriority(Job.DECORATE);
    warmUp.schedule();
  }
}
