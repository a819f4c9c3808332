package dev.kiln.workspace.launch;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.tune.TuneReport;
import dev.kiln.run.tune.Tuner;
import dev.kiln.workspace.WorkspacePlugin;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.PlatformObject;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.IJobChangeEvent;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.core.runtime.jobs.JobChangeAdapter;
import org.eclipse.debug.core.DebugEvent;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunch;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.model.IProcess;
import org.eclipse.debug.core.model.IStreamsProxy;
import org.jspecify.annotations.Nullable;

/**
 * A launch in progress. It is a job that waits for a worker process; Terminate cancels the job,
 * which kills the worker. Its exit value is 0 if the run passed, and otherwise 1.
 */
public final class KernelProcess extends PlatformObject implements IProcess {
  private final ILaunch launch;
  private final ILaunchConfiguration configuration;
  private final LaunchMode mode;
  private final Job job;
  private final ConsoleText console = new ConsoleText();
  private final Map<String, String> attributes = new ConcurrentHashMap<>();
  private volatile LaunchListener listener = new LaunchListener() {};
  private volatile boolean passed;
  private volatile boolean terminated;

  KernelProcess(ILaunch launch, ILaunchConfiguration configuration, LaunchMode mode) {
    this.launch = launch;
    this.configuration = configuration;
    this.mode = mode;
    this.job =
        new Job((mode == LaunchMode.TUNE ? "Tuning " : "Running ") + configuration.getName()) {
          @Override
          protected IStatus run(IProgressMonitor monitor) {
            return work(monitor);
          }

          /** Closing Eclipse ends these jobs, and waits for them. */
          @Override
          public boolean belongsTo(Object family) {
            return family == WorkspacePlugin.BUILD_JOBS;
          }
        };
  }

  /** The Results view shows what a kernel prints, and a console would come up over it. */
  public static void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
    configuration.setAttribute(DebugPlugin.ATTR_CAPTURE_OUTPUT, false);
    configuration.setAttribute("org.eclipse.debug.ui.ATTR_CONSOLE_OUTPUT_ON", false);
  }

  void start(LaunchListener hearer) {
    listener = hearer;
    job.addJobChangeListener(
        new JobChangeAdapter() {
          @Override
          public void done(IJobChangeEvent event) {
            if (!event.getResult().isOK()) {
              hearer.refused(
                  event.getResult().matches(IStatus.CANCEL)
                      ? "Terminated."
                      : "Kiln failed; see the Error Log.");
            }
            terminated = true;
            hearer.ended();
            fire(DebugEvent.TERMINATE);
          }
        });
    launch.addProcess(this);
    fire(DebugEvent.CREATE);
    job.schedule();
  }

  private IStatus work(IProgressMonitor monitor) {
    Cancellation cancellation = monitor::isCanceled;
    try {
      PreparedLaunch prepared = PreparedLaunch.of(configuration, mode, listener, cancellation);
      if (mode == LaunchMode.TUNE) {
        tune(prepared, cancellation);
      } else {
        run(prepared, cancellation);
      }
    } catch (CancellationException cancelled) {
      return Status.CANCEL_STATUS;
    } catch (CoreException refused) {
      console.append(refused.getStatus().getMessage() + "\n");
      listener.refused(refused.getStatus().getMessage());
    }
    return Status.OK_STATUS;
  }

  private void run(PreparedLaunch prepared, Cancellation cancellation) {
    LaunchResults results = LaunchResults.of(prepared, listener::progressed, cancellation);
    passed = results.passed();
    results
        .reports()
        .forEach(
            report ->
                console.append(
                    report.printed() + report.device().label() + ": " + report.message() + "\n"));
    listener.ran(results);
    RunTraces.leave(results);
  }

  private void tune(PreparedLaunch prepared, Cancellation cancellation) {
    TuneReport report =
        new Tuner(Runs.runner())
            .tune(
                prepared.request(prepared.devices().get(0)),
                true,
                soFar -> listener.tuned(prepared, soFar),
                cancellation);
    passed = report.best().isPresent();
    console.append(report.message() + "\n");
    listener.tuned(prepared, report);
  }

  private void fire(int kind) {
    // The debug plug-in may have stopped, when closing Eclipse is what ended the run.
    DebugPlugin debug = DebugPlugin.getDefault();
    if (debug != null) {
      debug.fireDebugEventSet(new DebugEvent[] {new DebugEvent(this, kind)});
    }
  }

  public LaunchMode mode() {
    return mode;
  }

  @Override
  public String getLabel() {
    return configuration.getName();
  }

  @Override
  public ILaunch getLaunch() {
    return launch;
  }

  @Override
  public @Nullable IStreamsProxy getStreamsProxy() {
    return "false".equals(launch.getAttribute(DebugPlugin.ATTR_CAPTURE_OUTPUT)) ? null : console;
  }

  @Override
  public void setAttribute(String key, @Nullable String value) {
    attributes.compute(key, (name, old) -> value);
  }

  @Override
  public @Nullable String getAttribute(String key) {
    return attributes.get(key);
  }

  @Override
  public int getExitValue() {
    return passed ? 0 : 1;
  }

  @Override
  public boolean canTerminate() {
    return !terminated;
  }

  @Override
  public boolean isTerminated() {
    return terminated;
  }

  @Override
  public void terminate() {
    job.cancel();
  }

  @Override
  public <T> T getAdapter(Class<T> type) {
    return type == ILaunch.class ? type.cast(launch) : super.getAdapter(type);
  }
}
