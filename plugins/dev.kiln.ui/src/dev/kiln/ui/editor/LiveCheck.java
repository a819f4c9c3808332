package dev.kiln.ui.editor;

import dev.kiln.lang.Program;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.CheckedFile;
import dev.kiln.workspace.LiveChecks;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one document checked. Each edit starts a check at once and cancels the one before it. All
 * that is worked out from a check is worked out off the UI thread, and dropped if the text has
 * changed by the time that it arrives, so offsets in an answer always fit the document.
 */
final class LiveCheck implements IDocumentListener, LiveChecks.Listener {
  private static final Set<LiveCheck> OPEN = ConcurrentHashMap.newKeySet();

  private static final int HIDDEN_DELAY_MILLIS = 500;

  private final Path path;
  private final IDocument document;
  private final Consumer<CheckedFile> onChecked;
  private final Display display = Display.getCurrent();

  private final Job job = Job.createSystem("Checking OpenCL", this::run);

  /** Counts edits, and is odd while one is under way. */
  private final AtomicInteger edits = new AtomicInteger();

  private final AtomicInteger requests = new AtomicInteger();
  private CompletableFuture<CheckedFile> present = new CompletableFuture<>();
  private volatile @Nullable CheckedFile latest;
  private volatile @Nullable Program picked;
  private volatile boolean disposed;
  private volatile boolean visible = true;

  LiveCheck(Path path, IDocument document, Consumer<CheckedFile> onChecked) {
    this.path = path;
    this.document = document;
    this.onChecked = onChecked;
    document.addDocumentListener(this);
    LiveChecks.shared().addListener(this);
    OPEN.add(this);
    job.setPriority(Job.INTERACTIVE);
    request();
  }

  synchronized void dispose() {
    disposed = true;
    requests.incrementAndGet();
    present.cancel(false);
    document.removeDocumentListener(this);
    LiveChecks.shared().removeListener(this);
    OPEN.remove(this);
    // Another editor on the same text shares the annotations, and must put them back.
    OPEN.stream().filter(other -> other.document == document).forEach(LiveCheck::request);
  }

  static void requestAll() {
    OPEN.forEach(LiveCheck::request);
  }

  @Nullable CheckedFile latest() {
    return latest;
  }

  void pick(Program program) {
    picked = program;
    request();
  }

  Optional<CheckedFile> ifDone() {
    return Optional.ofNullable(present().exceptionally(loggedByTheJob -> null).getNow(null));
  }

  Optional<CheckedFile> await() {
    return Optional.ofNullable(present().exceptionally(loggedByTheJob -> null).join());
  }

  /** The check of the present text, which may still be running. */
  private synchronized CompletableFuture<CheckedFile> present() {
    return present;
  }

  <T> void ask(Function<CheckedFile, T> question, Consumer<T> answer) {
    int edit = edits.get();
    BooleanSupplier wanted = () -> !disposed && edits.get() == edit;
    Consumer<CheckedFile> work =
        checked -> {
          if (wanted.getAsBoolean()) {
            T result = question.apply(checked);
            deliver(wanted, () -> answer.accept(result));
          }
        };
    CompletableFuture<Void> unused =
        present()
            .thenAccept(
                checked ->
                    Job.createSystem(
                            "Reading OpenCL", (ICoreRunnable) monitor -> work.accept(checked))
                        .schedule());
  }

  synchronized void request() {
    invalidate();
    job.schedule();
    job.wakeUp();
  }

  private synchronized void invalidate() {
    requests.incrementAndGet();
    if (present.isDone() && !disposed) {
      present = new CompletableFuture<>();
    }
  }

  @Override
  public void fileChanged(Path file) {
    // A file that no source reads may be a kiln.toml, or one that now includes this header.
    if (!file.equals(path)) {
      requestSoon();
    }
  }

  @Override
  public void everythingChanged() {
    requestSoon();
  }

  /** Behind other tabs the check waits, so that it takes no time from the editor being typed in. */
  private synchronized void requestSoon() {
    invalidate();
    job.schedule(visible ? 0 : HIDDEN_DELAY_MILLIS);
  }

  void setVisible(boolean isVisible) {
    visible = isVisible;
    job.wakeUp();
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {
    edits.incrementAndGet();
    invalidate();
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    edits.incrementAndGet();
    request();
  }

  private void run(IProgressMonitor monitor) {
    int request = requests.get();
    Cancellation stale = () -> disposed || requests.get() != request;
    if (edits.get() % 2 != 0 || present().isDone()) {
      return;
    }
    CheckedFile checked;
    try {
      checked = LiveChecks.shared().check(path, picked, stale);
    } catch (CancellationException superseded) {
      return;
    } catch (RuntimeException ourFault) {
      // Thrown from a job, it would open a dialog on every key.
      ILog.get().error(path + " could not be checked", ourFault);
      present().completeExceptionally(ourFault);
      return;
    }
    synchronized (this) {
      if (stale.isCancelled()) {
        return;
      }
      latest = checked;
      deliver(() -> !stale.isCancelled(), () -> onChecked.accept(checked));
      present.complete(checked);
    }
    BackgroundServices.startOnce();
  }

  private void deliver(BooleanSupplier wanted, Runnable action) {
    if (!display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (wanted.getAsBoolean()) {
              action.run();
            }
          });
    }
  }
}
