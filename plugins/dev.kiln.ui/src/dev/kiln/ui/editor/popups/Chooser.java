package dev.kiln.ui.editor.popups;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.jface.dialogs.PopupDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.SearchPattern;
import org.jspecify.annotations.Nullable;

/** A pop-up list that narrows as the user types. */
public final class Chooser extends PopupDialog {
  /** One thing to choose. */
  public record Choice(String name, String detail, String icon, Runnable action) {}

  private final List<Choice> choices;
  private List<Choice> shown = List.of();
  private @Nullable Text filter;

  private Chooser(Shell parent, String title, List<Choice> choices) {
    super(parent, SWT.RESIZE, true, false, false, false, false, title, null);
    this.choices = choices;
  }

  public static void show(Shell parent, String title, List<Choice> choices) {
    new Chooser(parent, title, choices).open();
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    Composite area = (Composite) super.createDialogArea(parent);
    Text text = new Text(area, SWT.SEARCH);
    text.setMessage("Type part of a name");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(text);
    TableViewer list = new TableViewer(area, SWT.SINGLE | SWT.VIRTUAL | SWT.V_SCROLL);
    GridDataFactory.fillDefaults().grab(true, true).hint(620, 340).applyTo(list.getTable());
    list.setContentProvider(ArrayContentProvider.getInstance());
    list.setLabelProvider(NameAndDetail.labels(Choice.class, Function.identity()));
    text.addModifyListener(event -> narrow(list, text.getText()));
    text.addListener(SWT.KeyDown, event -> moveSelection(list.getTable(), event));
    text.addListener(SWT.DefaultSelection, event -> choose(list.getTable()));
    list.getTable().addListener(SWT.DefaultSelection, event -> choose(list.getTable()));
    narrow(list, "");
    filter = text;
    return area;
  }

  private void narrow(TableViewer list, String typed) {
    SearchPattern pattern = new SearchPattern();
    pattern.setPattern("*" + typed);
    shown =
        choices.stream()
            .filter(choice -> pattern.matches(choice.name()))
            .sorted(
                Comparator.comparing((Choice choice) -> !choice.name().equalsIgnoreCase(typed))
                    .thenComparing(
                        choice -> !choice.name().regionMatches(true, 0, typed, 0, typed.length())))
            .toList();
    list.setInput(shown);
    list.getTable().setSelection(0);
  }

  private void moveSelection(Table table, Event key) {
    int step = key.keyCode == SWT.ARROW_DOWN ? 1 : key.keyCode == SWT.ARROW_UP ? -1 : 0;
    if (step != 0 && !shown.isEmpty()) {
      table.setSelection(Math.floorMod(table.getSelectionIndex() + step, shown.size()));
      key.doit = false;
    }
  }

  private void choose(Table table) {
    int index = table.getSelectionIndex();
    if (index >= 0) {
      close();
      shown.get(index).action().run();
    }
  }

  @Override
  protected Control getFocusControl() {
    return Objects.requireNonNull(filter);
  }

  @Override
  protected Point getDefaultLocation(Point size) {
    Rectangle window = getParentShell().getBounds();
    return new Point(
        window.x + (window.width - size.x) / 2, window.y + (window.height - size.y) / 3);
  }
}
