package dev.kiln.ui.plot;

import dev.kiln.lang.source.Cancellation;
import java.util.function.Function;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** A grid of vertices as a lit surface that the user turns. */
public final class SurfacePlot extends Plot<SurfacePlot.Frame> {
  private static final Camera FIRST_VIEW = new Camera(-0.6, 0.5, 1);
  private static final double RADIANS_PER_PIXEL = 0.01;

  record Camera(double turn, double tilt, double zoom) {}

  public record Frame(Mesh mesh, ImageData image) {}

  private Camera camera = FIRST_VIEW;
  private @Nullable Mesh mesh;

  public SurfacePlot(Composite parent) {
    super(parent, "Drag to turn, scroll to zoom, double-click to reset");
  }

  public void show(Mesh next) {
    mesh = next;
    refresh();
  }

  @Override
  void forget() {
    mesh = null;
  }

  @Override
  void resetView() {
    camera = FIRST_VIEW;
  }

  @Override
  void zoom(double factor, int x, int y) {
    double zoom = Math.max(0.25, Math.min(32, camera.zoom() * factor));
    camera = new Camera(camera.turn(), camera.tilt(), zoom);
  }

  @Override
  void drag(int dx, int dy) {
    double tilt = camera.tilt() + dy * RADIANS_PER_PIXEL;
    camera =
        new Camera(
            camera.turn() + dx * RADIANS_PER_PIXEL,
            Math.max(-Math.PI / 2, Math.min(Math.PI / 2, tilt)),
            camera.zoom());
  }

  @Override
  @Nullable Function<Cancellation, Frame> frameWork(Rectangle area) {
    Mesh data = mesh;
    Camera view = camera;
    int paper = Palette.rgb(Palette.of(this).paper());
    if (data == null) {
      return null;
    }
    return cancellation -> {
      Pixels pixels = Pixels.filled(area.width, area.height, paper);
      MeshPainter.paint(data, view, pixels);
      return new Frame(data, pixels.toImageData());
    };
  }

  @Override
  void paint(GC gc, Rectangle area, Frame frame, Palette palette) {
    Pixels.paint(gc, frame.image());
    Mesh shown = frame.mesh();
    gc.setForeground(palette.faint());
    String caption =
        shown.rows() < 2 || shown.columns() < 2
            ? "A surface needs at least two rows of two: change the width."
            : "Height: " + shown.upName();
    gc.drawString(caption, 8, 4, true);
  }
}
