package dev.kiln.ui.results;

import dev.kiln.project.runfile.Value;
import dev.kiln.ui.Icons;
import dev.kiln.ui.plot.Range;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.ToolBar;
import org.eclipse.swt.widgets.ToolItem;

/** The slider, the number that it changes, its ends, and Play. */
final class KnobBar extends Composite {
  private static final int STEPS = 1000;
  private static final double NANOS_PER_SWEEP = 8e9;

  /** A slow run still shows at least this many frames in a sweep. */
  private static final int FEWEST_FRAMES = 20;

  private final Map<List<Object>, Value> values = new HashMap<>();
  private final Combo choice = new Combo(this, SWT.READ_ONLY);
  private final Text low = end("The slider's least value");
  private final Scale scale = new Scale(this, SWT.HORIZONTAL);
  private final Text high = end("The slider's greatest value");
  private final ToolItem play = new ToolItem(new ToolBar(this, SWT.FLAT), SWT.CHECK);
  private final Label shown = new Label(this, SWT.NONE);
  private List<Knob> knobs = List.of();
  private double position;
  private long lastFrame;

  KnobBar(Composite parent, Runnable changed) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(6).spacing(4, 0).applyTo(this);
    choice.setToolTipText("The number that the slider changes");
    choice.addListener(SWT.Selection, event -> showKnob());
    scale.setMaximum(STEPS);
    scale.setPageIncrement(STEPS / 20);
    scale.setToolTipText("Runs again with another value. The stored run stays as it is.");
    GridDataFactory.swtDefaults().hint(150, SWT.DEFAULT).applyTo(scale);
    GridDataFactory.swtDefaults().hint(64, SWT.DEFAULT).applyTo(shown);
    scale.addListener(
        SWT.Selection,
        event -> {
          if (moveTo((double) scale.getSelection() / STEPS)) {
            changed.run();
          }
        });
    play.addListener(
        SWT.Selection,
        event -> {
          setPlaying(play.getSelection());
          changed.run();
        });
    setPlaying(false);
  }

  /** Goes back to the stored values. The ends stay if the numbers are the same ones. */
  void reset(List<Knob> all) {
    boolean same = all.equals(knobs);
    knobs = all;
    values.clear();
    setPlaying(false);
    Controls.setItems(choice, all.stream().map(Knob::name).toList());
    Controls.setShown(this, !all.isEmpty());
    if (!all.isEmpty() && same) {
      showValue();
    } else if (!all.isEmpty()) {
      showKnob();
    }
  }

  /** The numbers that have been changed, by their places in the run. */
  Map<List<Object>, Value> values() {
    return Map.copyOf(values);
  }

  boolean isPlaying() {
    return play.getSelection();
  }

  void setPlaying(boolean playing) {
    play.setSelection(playing);
    play.setImage(Icons.image(playing ? "pause" : "play"));
    play.setToolTipText(playing ? "Pause" : "Play");
    lastFrame = System.nanoTime();
  }

  /** Moves on by the time since the last frame, and round again at the end. */
  void advance() {
    long now = System.nanoTime();
    double step = Math.min(1.0 / FEWEST_FRAMES, (double) (now - lastFrame) / NANOS_PER_SWEEP);
    lastFrame = now;
    moveTo((position + step) % 1);
    scale.setSelection((int) Math.round(position * STEPS));
  }

  private boolean moveTo(double fraction) {
    position = fraction;
    Value value = knob().at(low() * (1 - fraction) + high() * fraction);
    shown.setText(Range.text(Knob.numberOf(value)));
    return !Objects.equals(value, values.put(knob().path(), value));
  }

  private void showKnob() {
    low.setText(Range.text(knob().low()));
    high.setText(Range.text(knob().high()));
    showValue();
  }

  private void showValue() {
    Value changed = values.get(knob().path());
    double value = changed == null ? knob().value() : Knob.numberOf(changed);
    position = high() == low() ? 0 : Math.max(0, Math.min(1, (value - low()) / (high() - low())));
    scale.setSelection((int) Math.round(position * STEPS));
    shown.setText(Range.text(value));
  }

  private Knob knob() {
    return knobs.get(choice.getSelectionIndex());
  }

  private double low() {
    return numberIn(low, knob().low());
  }

  private double high() {
    return numberIn(high, knob().high());
  }

  private static double numberIn(Text field, double otherwise) {
    double typed = Knob.numberOf(Value.typed(field.getText()));
    return Double.isFinite(typed) ? typed : otherwise;
  }

  private Text end(String meaning) {
    Text text = new Text(this, SWT.BORDER | SWT.RIGHT);
    text.setToolTipText(meaning);
    GridDataFactory.swtDefaults().hint(40, SWT.DEFAULT).applyTo(text);
    return text;
  }
}
