package dev.kiln.ui.tests;

import static org.assertj.core.api.Assertions.fail;

import java.time.Duration;
import java.util.concurrent.Callable;
import org.eclipse.swt.widgets.Display;

/** Keeps the workbench alive while a test, which runs on the UI thread, waits. */
public final class Events {
  static final Duration PATIENCE = Duration.ofSeconds(Long.getLong("kiln.patience", 60));

  private Events() {}

  /** An assertion that may throw anything. */
  public interface Assertion {
    void check() throws Exception;
  }

  public static void drain() {
    while (Display.getCurrent().readAndDispatch()) {
      // Dispatching is the work.
    }
  }

  public static void pause(long milliseconds) throws Exception {
    long end = System.nanoTime() + Duration.ofMillis(milliseconds).toNanos();
    waitUntil("the pause is over", () -> System.nanoTime() > end);
  }

  public static void waitUntil(String what, Callable<Boolean> condition) throws Exception {
    eventually(
        () -> {
          if (!condition.call()) {
            fail("Timed out waiting until " + what);
          }
        });
  }

  /** Repeats an assertion until it holds, and fails with its last message if it never does. */
  public static void eventually(Assertion assertion) throws Exception {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    Display display = Display.getCurrent();
    while (true) {
      drain();
      try {
        assertion.check();
        return;
      } catch (AssertionError notYet) {
        if (System.nanoTime() > deadline) {
          throw notYet;
        }
      }
      display.timerExec(5, () -> {});
      display.sleep();
    }
  }
}
