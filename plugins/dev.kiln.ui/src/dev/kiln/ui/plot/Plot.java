package dev.kiln.ui.plot;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.ui.Background;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;

/**
 * What all drawings share: a frame computed in a job and then painted, the wheel to zoom, a drag to
 * move, a double click to start over, and a footer that says what is under the pointer.
 *
 * @param <F> all that one paint needs
 */
public abstract class Plot<F> extends Canvas {
  private static final double ZOOM_STEP = 1.25;
  private static final int KEY_STEP = 32;

  private final Background frames = new Background(this, "Drawing a result");
  private final Background readouts = new Background(this, "Reading a result");
  private final String hint;
  private @Nullable F frame;
  private @Nullable Point dragged;
  private @Nullable Point pointer;
  private String readout = "";

  Plot(Composite parent, String hint) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND);
    this.hint = hint;
    addListener(SWT.Paint, event -> paintAll(event.gc));
    addListener(SWT.Resize, event -> refresh());
    addListener(SWT.MouseDown, this::press);
    addListener(SWT.MouseUp, event -> dragged = null);
    addListener(SWT.MouseMove, this::move);
    addListener(SWT.MouseExit, event -> point(null));
    addListener(SWT.MouseDoubleClick, event -> change(this::resetView));
    addListener(SWT.KeyDown, this::type);
    addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    addListener(
        SWT.MouseVerticalWheel,
        event -> change(() -> zoom(Math.pow(ZOOM_STEP, event.count / 3.0), event.x, event.y)));
    getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = hint));
  }

  /** The work that makes a frame of the present view, or null with nothing to show. */
  abstract @Nullable Function<Cancellation, F> frameWork(Rectangle area);

  abstract void paint(GC gc, Rectangle area, F shown, Palette palette);

  /** The work that says what lies at a point. */
  Supplier<String> describe(F shown, int x, int y) {
    return () -> "";
  }

  void zoom(double factor, int x, int y) {}

  void drag(int dx, int dy) {}

  void resetView() {}

  /** Lets go of the data. */
  abstract void forget();

  /** Empties the screen, so that the last data is not taken for the next. */
  public final void clear() {
    frames.cancel();
    frame = null;
    forget();
    point(null);
    redraw();
  }

  /** What is on the screen. */
  public final @Nullable F frame() {
    return frame;
  }

  /** What the footer says of the point under the pointer. */
  public final String readout() {
    return readout;
  }

  /** Whether the screen shows the last thing asked for. */
  public final boolean isSettled() {
    return frames.isIdle() && readouts.isIdle();
  }

  final @Nullable Point pointer() {
    return pointer;
  }

  final Rectangle area() {
    Rectangle area = getClientArea();
    area.height -= footerHeight();
    return area;
  }

  final int lineHeight() {
    return getFont().getFontData()[0].getHeight() * getDisplay().getDPI().y / 72 + 5;
  }

  final void refresh() {
    Rectangle area = area();
    Function<Cancellation, F> work = area.width > 0 && area.height > 0 ? frameWork(area) : null;
    if (work != null) {
      frames.request(
          work,
          made -> {
            frame = made;
            point(pointer);
            redraw();
          });
    }
  }

  private int footerHeight() {
    return lineHeight() + 4;
  }

  private void change(Runnable view) {
    view.run();
    refresh();
  }

  private void press(Event event) {
    setFocus();
    dragged = event.button == 1 ? new Point(event.x, event.y) : null;
  }

  private void move(Event event) {
    Point from = dragged;
    if (from != null) {
      dragged = new Point(event.x, event.y);
      change(() -> drag(event.x - from.x, event.y - from.y));
    }
    point(new Point(event.x, event.y));
  }

  private void type(Event event) {
    Rectangle area = area();
    switch (event.character == 0 ? event.keyCode : event.character) {
      case '+', '=' -> change(() -> zoom(ZOOM_STEP, area.width / 2, area.height / 2));
      case '-' -> change(() -> zoom(1 / ZOOM_STEP, area.width / 2, area.height / 2));
      case '0', SWT.HOME -> change(this::resetView);
      case SWT.ARROW_LEFT -> change(() -> drag(KEY_STEP, 0));
      case SWT.ARROW_RIGHT -> change(() -> drag(-KEY_STEP, 0));
      case SWT.ARROW_UP -> change(() -> drag(0, KEY_STEP));
      case SWT.ARROW_DOWN -> change(() -> drag(0, -KEY_STEP));
      default -> {}
    }
  }

  private void point(@Nullable Point at) {
    pointer = at;
    if (at == null || frame == null) {
      readouts.cancel();
      say("");
    } else {
      Supplier<String> work = describe(frame, at.x, at.y);
      readouts.request(cancellation -> work.get(), this::say);
    }
  }

  private void say(String text) {
    if (!text.equals(readout)) {
      readout = text;
      redraw();
    }
  }

  private void paintAll(GC gc) {
    Palette palette = Palette.of(this);
    Rectangle area = area();
    gc.setBackground(palette.paper());
    gc.fillRectangle(area);
    if (frame != null) {
      paint(gc, area, frame, palette);
    } else {
      gc.setForeground(palette.faint());
      gc.drawString("Reading…", 8, 8, true);
    }
    gc.setClipping((Rectangle) null);
    gc.setBackground(palette.stripe());
    gc.fillRectangle(0, area.height, area.width, footerHeight());
    gc.setForeground(readout.isEmpty() ? palette.faint() : palette.ink());
    gc.drawString(readout.isEmpty() ? hint : readout, 8, area.height + 2, true);
  }
}
