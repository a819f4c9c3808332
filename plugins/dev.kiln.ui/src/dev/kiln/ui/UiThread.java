package dev.kiln.ui;

import java.util.function.Supplier;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Widget;
import org.eclipse.ui.PlatformUI;

/** Hands work to the UI thread, which may be gone by now if Eclipse is closing. */
public final class UiThread {
  private UiThread() {}

  public static void post(Runnable work) {
    Display display =
        PlatformUI.isWorkbenchRunning() ? PlatformUI.getWorkbench().getDisplay() : null;
    if (display != null && !display.isDisposed()) {
      display.asyncExec(
          () -> {
            if (!PlatformUI.getWorkbench().isClosing()) {
              work.run();
            }
          });
    }
  }

  /** Waits for an answer from the UI thread. */
  public static <T> T ask(Supplier<T> question) {
    return PlatformUI.getWorkbench().getDisplay().syncCall(question::get);
  }

  /** Does nothing if the widget is disposed before its turn comes. */
  public static void post(Widget owner, Runnable work) {
    post(
        () -> {
          if (!owner.isDisposed()) {
            work.run();
          }
        });
  }
}
