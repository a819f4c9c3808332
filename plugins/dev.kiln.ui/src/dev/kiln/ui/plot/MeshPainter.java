package dev.kiln.ui.plot;

import java.util.Arrays;

/**
 * Draws a mesh with a depth buffer: two flat triangles a cell, coloured by height and lit from over
 * the viewer's shoulder. It uses no graphics driver, which is what may be under test.
 */
final class MeshPainter {
  private static final double EYE_DISTANCE = 6;

  private final Mesh mesh;
  private final Pixels pixels;
  private final float[] nearness;

  /** Each vertex as the eye sees it, in pixels: right, down and toward the eye. */
  private final float[] seen;

  private Range heights = Range.EMPTY;

  private MeshPainter(Mesh mesh, Pixels pixels) {
    this.mesh = mesh;
    this.pixels = pixels;
    this.nearness = new float[pixels.rgb().length];
    this.seen = new float[mesh.points().length];
    Arrays.fill(nearness, Float.NEGATIVE_INFINITY);
  }

  static void paint(Mesh mesh, SurfacePlot.Camera camera, Pixels pixels) {
    MeshPainter painter = new MeshPainter(mesh, pixels);
    painter.project(camera);
    int nextRow = 3 * mesh.columns();
    for (int row = 0; row + 1 < mesh.rows(); row++) {
      for (int column = 0; column + 1 < mesh.columns(); column++) {
        int corner = row * nextRow + 3 * column;
        painter.fill(corner, corner + 3, corner + nextRow);
        painter.fill(corner + 3, corner + nextRow + 3, corner + nextRow);
      }
    }
  }

  private void project(SurfacePlot.Camera camera) {
    float[] points = mesh.points();
    double scale = camera.zoom() * Math.min(pixels.width() / 3.4, pixels.height() / 2.3);
    double cosTurn = Math.cos(camera.turn());
    double sinTurn = Math.sin(camera.turn());
    double cosTilt = Math.cos(camera.tilt());
    double sinTilt = Math.sin(camera.tilt());
    for (int at = 0; at < points.length; at += 3) {
      double right = points[at] * cosTurn + points[at + 2] * sinTurn;
      double toward = points[at + 2] * cosTurn - points[at] * sinTurn;
      double up = points[at + 1] * cosTilt - toward * sinTilt;
      double near = points[at + 1] * sinTilt + toward * cosTilt;
      double perspective = scale * EYE_DISTANCE / (EYE_DISTANCE - near);
      seen[at] = (float) (pixels.width() * 0.5 + right * perspective);
      seen[at + 1] = (float) (pixels.height() * 0.45 - up * perspective);
      seen[at + 2] = (float) (near * scale);
      heights = heights.including(points[at + 1]);
    }
    heights = heights.widened();
  }

  private void fill(int a, int b, int c) {
    float abX = seen[b] - seen[a];
    float abY = seen[b + 1] - seen[a + 1];
    float abZ = seen[b + 2] - seen[a + 2];
    float acX = seen[c] - seen[a];
    float acY = seen[c + 1] - seen[a + 1];
    float acZ = seen[c + 2] - seen[a + 2];
    float area = abX * acY - abY * acX;
    if (!Float.isFinite(area) || area == 0) {
      return;
    }
    float[] points = mesh.points();
    double height = heights.fractionOf((points[a + 1] + points[b + 1] + points[c + 1]) / 3);
    double light = light(abY * acZ - abZ * acY, abZ * acX - abX * acZ, area);
    int rgb = ColorScale.blend(0, ColorScale.HEAT.rgb(height), light);
    int right = Math.min(pixels.width() - 1, (int) (seen[a] + Math.max(0, Math.max(abX, acX))));
    int bottom =
        Math.min(pixels.height() - 1, (int) (seen[a + 1] + Math.max(0, Math.max(abY, acY))));
    int left = Math.max(0, (int) (seen[a] + Math.min(0, Math.min(abX, acX))));
    int top = Math.max(0, (int) (seen[a + 1] + Math.min(0, Math.min(abY, acY))));
    for (int y = top; y <= bottom; y++) {
      for (int x = left; x <= right; x++) {
        float towardB = ((x - seen[a]) * acY - (y - seen[a + 1]) * acX) / area;
        float towardC = (abX * (y - seen[a + 1]) - abY * (x - seen[a])) / area;
        float near = seen[a + 2] + towardB * abZ + towardC * acZ;
        int at = y * pixels.width() + x;
        if (towardB > -1e-3
            && towardC > -1e-3
            && towardB + towardC < 1.001
            && near > nearness[at]) {
          nearness[at] = near;
          pixels.rgb()[at] = rgb;
        }
      }
    }
  }

  private static double light(double x, double y, double z) {
    double facing = Math.abs(-0.35 * x - 0.7 * y + 0.62 * z) / Math.sqrt(x * x + y * y + z * z);
    return Math.min(1, 0.5 + 0.55 * facing);
  }
}
