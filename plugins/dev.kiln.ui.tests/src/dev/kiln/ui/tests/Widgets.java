package dev.kiln.ui.tests;

import static dev.kiln.ui.tests.Events.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableItem;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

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
    Runnable giveUp = () -> inPopups(Shell.class).forEach(Shell::dispose);
    display.timerExec((int) Events.PATIENCE.multipliedBy(3).toMillis(), giveUp);
    display.addFilter(SWT.Show, shown);
    try {
      opening.check();
      waitUntil("the dialog has been used", task::isDone);
    } finally {
      display.timerExec(-1, giveUp);
      display.removeFilter(SWT.Show, shown);
    }
    task.get();
  }

  public static <T extends Control> T only(Control root, Class<T> type) {
    List<T> found = under(root, type);
    assertThat(found).as("visible %s", type.getSimpleName()).hasSize(1);
    return found.get(0);
  }

  /** Presses the tool item with this text or tool tip. */
  public static void toggle(Control root, String text) {
    ToolItem item =
        under(root, ToolBar.class).stream()
            .flatMap(bar -> Arrays.stream(bar.getItems()))
            .filter(each -> text.equals(each.getText()) || text.equals(each.getToolTipText()))
            .findFirst()
            .orElseThrow();
    item.setSelection(true);
    item.notifyListeners(SWT.Selection, null);
  }

  public static void choose(Combo combo, String item) {
    assertThat(combo.getItems()).contains(item);
    combo.select(combo.indexOf(item));
    combo.notifyListeners(SWT.Selection, null);
    Events.drain();
  }

  public static List<List<String>> rows(Table table) {
    int columns = Math.max(1, table.getColumnCount());
    return Arrays.stream(table.getItems())
        .map(item -> IntStream.range(0, columns).mapToObj(item::getText).toList())
        .toList();
  }

  public static void mouse(Control control, int type, int x, int y, int count) {
    Event event = new Event();
    event.x = x;
    event.y = y;
    event.button = 1;
    event.count = count;
    control.notifyListeners(type, event);
  }
}
