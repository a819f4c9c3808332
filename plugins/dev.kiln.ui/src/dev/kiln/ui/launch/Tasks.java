package dev.kiln.ui.launch;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.DataException;
import dev.kiln.ui.Background;
import dev.kiln.ui.Failures;
import java.io.IOException;
import java.util.concurrent.CancellationException;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;

/** Does a command's slow part in a job. A result that it reads stays open until it ends. */
public final class Tasks {
  /** Work whose checked failures are the user's to hear of, and no fault of ours. */
  public interface Task {
    void run(Cancellation cancellation) throws CoreException, IOException;
  }

  private Tasks() {}

  public static void start(String name, Task task) {
    new Job(name) {
      @Override
      public boolean belongsTo(Object family) {
        return family == Background.READERS;
      }

      @Override
      protected IStatus run(IProgressMonitor monitor) {
        try {
          task.run(monitor::isCanceled);
        } catch (CancellationException cancelled) {
          return Status.CANCEL_STATUS;
        } catch (CoreException | IOException | DataException failure) {
          Failures.show(name + " failed.", failure);
        }
        return Status.OK_STATUS;
      }
    }.schedule();
  }
}
