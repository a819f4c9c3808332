package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.plot.Plot;
import dev.kiln.ui.tests.Events;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;

/** Finds controls and works them as a user would. */
final class Widgets {
  private Widgets() {}

  /** The visible controls of a type, in the order they were made. */
  static <T> List<T> all(Control root, Class<T> type) {
    List<T> found = new ArrayList<>();
    if (!root.getVisible()) {
      return found;
    }
    if (type.isInstance(root)) {
      found.add(type.cast(root));
    }
    if (root instanceof Composite composite) {
      for (Control child : composite.getChildren()) {
        found.addAll(all(child, type));
      }
    }
    return found;
  }

  static <T> T only(Control root, Class<T> type) {
    List<T> found = all(root, type);
    assertThat(found).as("visible %s", type.getSimpleName()).hasSize(1);
    return found.get(0);
  }

  static void mouse(Control control, int type, int x, int y, int count) {
    Event event = new Event();
    event.x = x;
    event.y = y;
    event.button = 1;
    event.count = count;
    control.notifyListeners(type, event);
  }

  static <F> F settled(Plot<F> plot) throws Exception {
    Events.waitUntil("the plot is drawn", () -> plot.isSettled() && plot.frame() != null);
    return Objects.requireNonNull(plot.frame());
  }
}
