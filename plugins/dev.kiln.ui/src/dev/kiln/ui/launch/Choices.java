package dev.kiln.ui.launch;

import dev.kiln.ui.Editors;
import dev.kiln.ui.Icons;
import dev.kiln.ui.UiThread;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.eclipse.jface.viewers.LabelProvider;
import org.eclipse.jface.window.Window;
import org.eclipse.ui.dialogs.ElementListSelectionDialog;

/** Lets a job ask the user to choose. */
final class Choices {
  private Choices() {}

  /** The only item, or the one chosen. Cancel cancels the job. */
  static <T> T one(
      String title, String question, List<T> items, Function<T, String> label, String icon) {
    return items.size() == 1
        ? items.get(0)
        : ask(title, question, items, label, icon).orElseThrow(CancellationException::new);
  }

  /** The first item is selected. */
  static <T> Optional<T> ask(
      String title, String question, List<T> items, Function<T, String> label, String icon) {
    return UiThread.ask(
        () -> {
          ElementListSelectionDialog dialog =
              new ElementListSelectionDialog(
                  Editors.activePage().getWorkbenchWindow().getShell(),
                  LabelProvider.createTextImageProvider(
                      index -> label.apply(items.get((Integer) index)),
                      index -> Icons.image(icon)));
          dialog.setTitle(title);
          dialog.setMessage(question);
          dialog.setHelpAvailable(false);
          dialog.setSize(60, 10);
          dialog.setElements(IntStream.range(0, items.size()).boxed().toArray());
          dialog.setInitialSelections(0);
          return dialog.open() == Window.OK
              ? Optional.of(items.get((Integer) dialog.getFirstResult()))
              : Optional.empty();
        });
  }
}
