package dev.kiln.ui;

import java.lang.reflect.InvocationTargetException;
import org.eclipse.core.runtime.Status;
import org.eclipse.ui.statushandlers.StatusManager;

/** Tells the user why a command did nothing. */
public final class Failures {
  private Failures() {}

  /** For any thread. */
  public static void show(String what, Exception failure) {
    Throwable cause = failure instanceof InvocationTargetException ? failure.getCause() : failure;
    StatusManager.getManager().handle(Status.error(what, cause), StatusManager.SHOW);
  }
}
