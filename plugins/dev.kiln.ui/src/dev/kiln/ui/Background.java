package dev.kiln.ui;

import dev.kiln.lang.source.Cancellation;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/**
 * Works for a widget off the UI thread, one request at a time. A new request replaces one that
 * waits. It cancels one that runs only if that one is slow, so a stream of requests, as from a
 * drag, still yields a stream of answers.
 */
public final class Background {
  /** The family of the jobs that may be reading a result. */
  public static final Object READERS = new Object();

  private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

  private record Request<T>(long number, Function<Cancellation, T> work, Consumer<T> onUiThread) {}

  private final Widget owner;

  private final Job job;
  private final AtomicReference<@Nullable Request<?>> waiting = new AtomicReference<>();
  private long asked;
  private long answered;

  public Background(Widget owner, String name) {
    this.owner = owner;

    this.job = new Reader(name);
    job.setSystem(true);
    job.setPriority(Job.INTERACTIVE);
    owner.addDisposeListener(event -> cancel());
  }

  public <T> void request(Function<Cancellation, T> work, Consumer<T> onUiThread) {
    waiting.set(new Request<>(++asked, work, onUiThread));
    job.schedule();
  }

  /** Drops every request made so far, and their answers. */
  public void cancel() {
    waiting.set(null);
    answered = asked;
    job.cancel();
  }

  public boolean isIdle() {
    return answered == asked;
  }

  /** Closes what widgets have been reading, once the work that is under way has ended. */
  public static void closeAfterReaders(Runnable close) {
    Job job =
        Job.createSystem(
            "Closing results",
            (ICoreRunnable)
                monitor -> {
                  try {
                    for (Job reader : Job.getJobManager().find(READERS)) {
                      reader.join();
                    }
                  } catch (InterruptedException e) {
                    Thread.currentThread().interrupt();
                  }
                  close.run();
                });
    job.schedule();
  }

  private <T> void answer(Request<T> request, IProgressMonitor monitor) {
    long start = System.nanoTime();
    Cancellation cancellation =
        () ->
            monitor.isCanceled()
                || (waiting.get() != null && System.nanoTime() - start > GRACE_NANOS);
    Runnable delivery = () -> {};
    try {
      T answer = request.work().apply(cancellation);
      delivery = () -> request.onUiThread().accept(answer);
    } finally {
      deliver(request.number(), delivery);
    }
  }

  private void deliver(long number, Runnable delivery) {
    UiThread.post(
        owner,
        () -> {
          if (number > answered) {
            answered = number;
            delivery.run();
          }
        });
  }

  private final class Reader extends Job {
    Reader(String name) {
      super(name);
    }

    @Override
    public boolean belongsTo(Object family) {
      return family == READERS;
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
      Request<?> request = waiting.getAndSet(null);
      try {
        if (request != null) {
          answer(request, monitor);
        }
        return Status.OK_STATUS;
      } catch (CancellationException superseded) {
        return Status.CANCEL_STATUS;
      }
    }
  }
}
