package dev.kiln.ui.results;

import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongConsumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Spinner;
import org.eclipse.swt.widgets.Text;

/** The choices of how to show an array. They are remembered for each array, from run to run. */
final class ArrayBar extends Composite {
  private record Key(String name, ElementType type, long count) {}

  private record Choice(Presentation presentation, int part, int width, int slice) {}

  private final Map<Key, Choice> choices = new HashMap<>();
  private final Composite presentations;
  private final Combo part;
  private final Spinner width;
  private final Spinner slice;
  private final Text index;
  private Key key = new Key("", ElementType.of(Scalar.INT), 0);
  private Presentation presentation = Presentation.TABLE;

  ArrayBar(Composite parent, Runnable changed, LongConsumer goTo) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults()
        .numColumns(2)
        .spacing(6, 3)
        .extendedMargins(0, 4, 2, 0)
        .applyTo(this);
    presentations = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(3).spacing(8, 0).applyTo(presentations);
    // As wide as the widest choices, so that the drawing keeps its size.
    GridDataFactory.fillDefaults().span(2, 1).hint(280, SWT.DEFAULT).applyTo(presentations);
    part = new Combo(this, SWT.READ_ONLY);
    part.setToolTipText("The field or lane to show");
    GridDataFactory.swtDefaults().hint(100, SWT.DEFAULT).applyTo(part);
    width = spinner("Width", 1);
    slice = spinner("Slice", 0);
    index = new Text(this, SWT.BORDER);
    index.setMessage("Go to index");
    GridDataFactory.swtDefaults().hint(90, SWT.DEFAULT).applyTo(index);
    index.addModifyListener(
        event -> {
          String digits = index.getText().replaceAll("[ ,_]", "");
          if (digits.matches("\\d{1,18}")) {
            goTo.accept(Long.parseLong(digits));
          }
        });
    Runnable choose =
        () -> {
          choices.put(
              key,
              new Choice(
                  presentation,
                  part.getSelectionIndex(),
                  width.getSelection(),
                  slice.getSelection()));
          changed.run();
        };
    for (Presentation each : Presentation.values()) {
      Button item = new Button(presentations, SWT.RADIO);
      item.setText(each.label());
      item.addListener(
          SWT.Selection,
          event -> {
            if (item.getSelection()) {
              presentation = each;
              choose.run();
            }
          });
    }
    List.of(part, width, slice)
        .forEach(control -> control.addListener(SWT.Selection, event -> choose.run()));
  }

  /** Sets the controls for an array, and says what they choose of it. */
  Drawings apply(DataArray array) {
    key = new Key(array.name(), array.type(), array.count());
    int usualWidth = (int) Math.max(1, Math.min(Integer.MAX_VALUE, Drawings.usualWidth(array)));
    Choice choice =
        choices.getOrDefault(key, new Choice(Presentation.suiting(array), 0, usualWidth, 0));
    List<Part> parts = Part.allOf(array.type());
    Drawings drawings =
        new Drawings(array, parts.get(choice.part()), choice.width(), choice.slice());
    presentation = choice.presentation();
    for (Presentation each : Presentation.values()) {
      ((Button) presentations.getChildren()[each.ordinal()]).setSelection(each == presentation);
    }
    Controls.setItems(part, parts.stream().map(Part::label).toList());
    part.select(choice.part());
    set(width, choice.width(), array.count());
    set(slice, choice.slice(), drawings.slices() - 1);
    Controls.setShown(part, parts.size() > 1);
    Controls.setShown(width.getParent(), presentation.hasRows() && array.format() == null);
    Controls.setShown(slice.getParent(), presentation.hasRows() && drawings.slices() > 1);
    Controls.setShown(index, presentation == Presentation.TABLE);
    return drawings;
  }

  Presentation presentation() {
    return presentation;
  }

  /** Leaves a spinner alone if it is right, since the user may be typing in it. */
  private static void set(Spinner spinner, int value, long most) {
    int maximum = (int) Math.max(1, Math.min(Integer.MAX_VALUE, most));
    if (spinner.getMaximum() != maximum || spinner.getSelection() != value) {
      spinner.setValues(value, spinner.getMinimum(), maximum, 0, 1, 16);
      spinner.requestLayout();
    }
  }

  private Spinner spinner(String name, int least) {
    Composite pair = new Composite(this, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(pair);
    new Label(pair, SWT.NONE).setText(name);
    Spinner spinner = new Spinner(pair, SWT.BORDER);
    spinner.setValues(least, least, 99999, 0, 1, 16);
    spinner.setToolTipText(name);
    return spinner;
  }
}
