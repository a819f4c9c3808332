package dev.kiln.ui.plot;

import dev.kiln.lang.source.Cancellation;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.jspecify.annotations.Nullable;

/**
 * Works for a widget off the UI thread, one request at a time. A new request replaces one that
 * waits. It cancels one that runs only if that one is slow, so a stream of requests, as from a
 * drag, still yields a stream of answers.
 */
public final class Background {
  private static final long GRACE_NANOS = TimeUnit.MILLISECONDS.toNanos(150);

  private record Request<T>(long number, Function<Cancellation, T> work, Consumer<T> onUiThread) {}

  private final Widget owner;
  private final Display display;
  private final Job job;
  private final AtomicReference<@Nullable Request<?>> waiting = new AtomicReference<>();
  private long asked;
  private long answered;

  public Background(Widget owner, String name) {
    this.owner = owner;
    this.display = owner.getDisplay();
    this.job = Job.create(name, this::serve);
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

  private IStatus serve(IProgressMonitor monitor) {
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

  private <T> void answer(Request<T> request, IProgressMonitor monitor) {
    long start = System.nanoTime();
    Cancellation cancellation =
        () ->
            monitor.isCanceled()
                || (waiting.get() != null && System.nanoTime() - start > GRACE_NANOS);
    T answer = request.work().apply(cancellation);
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!owner.isDisposed() && request.number() > answered) {
              answered = request.number();
              request.onUiThread().accept(answer);
            }
          });
    }
  }
}
