package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.Value;
import dev.kiln.ui.UiThread;
import dev.kiln.ui.results.Controls;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.events.SelectionListener;
import org.eclipse.swt.layout.GridLayout;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Group;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;

/**
 * Makes the form's controls. Each has a name, such as "in count", which a screen reader speaks and
 * by which the focus finds it again after a tab is made afresh.
 */
public final class Fields {
  private static final String NAME = "dev.kiln.ui.fieldName";

  private Fields() {}

  public static Optional<Control> find(Control root, String name) {
    if (!name.isEmpty() && nameOf(root).equals(name)) {
      return Optional.of(root);
    }
    return root instanceof Composite parent
        ? Arrays.stream(parent.getChildren())
            .flatMap(child -> find(child, name).stream())
            .findFirst()
        : Optional.empty();
  }

  static String nameOf(Control control) {
    return Objects.toString(control.getData(NAME), "");
  }

  static List<Object> path(List<?> start, Object... more) {
    List<Object> path = new ArrayList<>(start);
    path.addAll(List.of(more));
    return path;
  }

  static Group group(Composite parent, String title, int columns) {
    Group group = new Group(parent, SWT.NONE);
    group.setText(title);
    GridLayoutFactory.swtDefaults().numColumns(columns).spacing(8, 4).applyTo(group);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(group);
    return group;
  }

  /** A column of lines, as wide as its cell. */
  static Composite column(Composite parent, int spacing) {
    Composite column = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(0, spacing).applyTo(column);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(column);
    return column;
  }

  /** A line that has a column for each control made in it. */
  static Composite line(Composite parent, Consumer<Composite> contents) {
    Composite line = new Composite(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().spacing(6, 0).applyTo(line);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(line);
    contents.accept(line);
    ((GridLayout) line.getLayout()).numColumns = line.getChildren().length;
    return line;
  }

  static Label label(Composite parent, String text) {
    Label label = new Label(parent, SWT.NONE);
    label.setText(Controls.literal(text));
    return label;
  }

  /** A paragraph as wide as its parent's grid. */
  static void note(Composite parent, String text) {
    Label note = new Label(parent, SWT.WRAP);
    note.setText(Controls.literal(text));
    int columns = ((GridLayout) parent.getLayout()).numColumns;
    GridDataFactory.fillDefaults()
        .span(columns, 1)
        .grab(true, false)
        .hint(420, SWT.DEFAULT)
        .applyTo(note);
  }

  static Text text(
      Composite parent, String name, String text, String hint, Consumer<String> edited) {
    Text field = named(new Text(parent, SWT.BORDER), name);
    field.setText(text);
    field.setMessage(hint);
    field.addModifyListener(event -> edited.accept(field.getText()));
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(50, SWT.DEFAULT)
        .applyTo(field);
    return field;
  }

  /** A field for the number, expression or list at a path of the run. */
  static Text value(Composite parent, String name, Draft draft, List<?> path, String hint) {
    return text(
        parent,
        name,
        Spelling.of(draft.get(path)),
        hint,
        text -> draft.set(path, Spelling.parse(text)));
  }

  /** A field for a string that is no expression, such as a file's name. */
  static Text string(Composite parent, String name, Draft draft, List<?> path, String hint) {
    String now =
        draft.get(path) instanceof Value.Text text ? text.value() : Spelling.of(draft.get(path));
    return text(
        parent,
        name,
        now,
        hint,
        text -> draft.set(path, text.isBlank() ? null : new Value.Text(text.strip())));
  }

  /** The listener runs after the event, so it may dispose of the combo. */
  static Combo choice(
      Composite parent, String name, List<String> items, int selected, IntConsumer chosen) {
    Combo combo = named(new Combo(parent, SWT.READ_ONLY), name);
    combo.setItems(items.toArray(String[]::new));
    combo.select(selected);
    // Scrolling the form must not change whichever choice passes under the pointer.
    combo.addListener(SWT.MouseVerticalWheel, event -> event.doit = false);
    combo.addListener(
        SWT.Selection,
        event -> UiThread.post(combo, () -> chosen.accept(combo.getSelectionIndex())));
    return combo;
  }

  static Button button(Composite parent, int style, String text, Consumer<Button> pressed) {
    Button button = named(new Button(parent, style), text);
    button.setText(text);
    button.addSelectionListener(
        SelectionListener.widgetSelectedAdapter(event -> pressed.accept(button)));
    return button;
  }

  static <T extends Control> T named(T control, String name) {
    control.setData(NAME, name);
    control
        .getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = name));
    return control;
  }
}
