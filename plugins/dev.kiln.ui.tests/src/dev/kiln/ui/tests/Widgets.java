package dev.kiln.ui.tests;

import static dev.kiln.ui.tests.Events.waitUntil;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;

/** Finds what is on the screen. */
public final class Widgets {
  private Widgets() {}

  public static <T extends Control> List<T> under(Control root, Class<T> type) {
    List<T> found = new ArrayList<>();
    if (type.isInstance(root) && root.isVisible()) {
      found.add(type.cast(root));
    }
    if (root instanceof Composite parent) {
      Stream.of(parent.getChildren()).forEach(child -> found.addAll(under(child, type)));
    }
    return found;
  }

  /** The controls of every window but the workbench's: pop-ups, hovers and dialogs. */
  public static <T extends Control> List<T> inPopups(Class<T> type) {
    return Stream.of(Display.getCurrent().getShells())
        .filter(shell -> shell.getParent() != null)
        .flatMap(shell -> under(shell, type).stream())
        .toList();
  }

  public static List<String> popupRows() {
    return inPopups(Table.class).stream()
        .flatMap(table -> Stream.of(table.getItems()))
        .map(TableItem::getText)
        .toList();
  }

  public static void click(String label) throws Exception {
    Predicate<Button> wanted =
        button -> button.getText().replace("&", "").equals(label) && button.isEnabled();
    waitUntil("there is a button " + label, () -> inPopups(Button.class).stream().anyMatch(wanted));
    inPopups(Button.class).stream()
        .filter(wanted)
        .findFirst()
        .orElseThrow()
        .notifyListeners(SWT.Selection, new Event());
  }

  /** Runs {@code steps} inside the event loop of the modal dialog that {@code opening} leads to. */
  public static void inDialog(Events.Assertion opening, Events.Assertion steps) throws Exception {
    Display display = Display.getCurrent();
    FutureTask<Boolean> task =
        new FutureTask<>(
            () -> {
              try {
                steps.check();
                return true;
              } catch (Exception | AssertionError e) {
                inPopups(Shell.class).forEach(Shell::dispose);
                throw e;
              }
            });
    Listener shown =
        event -> {
          if (event.widget instanceof Shell shell && shell.getData() instanceof Dialog) {
            display.timerExec(200, task);
          }
        };
    display.addFilter(SWT.Show, shown);
    try {
      opening.check();
      waitUntil("the dialog has been used", task::isDone);
    } finally {
      display.removeFilter(SWT.Show, shown);
    }
    task.get();
  }
}
