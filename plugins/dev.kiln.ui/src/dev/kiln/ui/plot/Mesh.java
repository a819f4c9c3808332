package dev.kiln.ui.plot;

import java.util.Arrays;
import java.util.List;

/**
 * A grid of vertices, thinned to what a screen can show and scaled to about a unit's radius.
 *
 * @param points three coordinates a vertex: across, up and away
 * @param heights the data's range along the axis that points up
 */
public record Mesh(int columns, int rows, float[] points, String upName, Range heights) {
  private static final int MOST_ALONG_A_SIDE = 192;
  private static final double RELIEF = 0.6;

  /** Three series are positions, drawn to scale; one is a height over a regular grid. */
  public static Mesh of(List<Series> series, long width) {
    long height = Math.max(1, series.get(0).count() / width);
    int columns = (int) Math.min(width, MOST_ALONG_A_SIDE);
    int rows = (int) Math.min(height, MOST_ALONG_A_SIDE);
    boolean positions = series.size() >= 3;
    double[][] axes = new double[3][columns * rows];
    for (int vertex = 0; vertex < columns * rows; vertex++) {
      long x = vertex % columns * (width - 1) / Math.max(1, columns - 1);
      long y = vertex / columns * (height - 1) / Math.max(1, rows - 1);
      long index = Math.min(y * width + x, series.get(0).count() - 1);
      axes[0][vertex] = positions ? series.get(0).get(index) : (double) x / width;
      axes[1][vertex] = series.get(positions ? 1 : 0).get(index);
      axes[2][vertex] = positions ? series.get(2).get(index) : (double) y / height;
    }
    int up = positions ? flattestAxis(axes, columns) : 1;
    double[][] ordered = {axes[up == 0 ? 1 : 0], axes[up], axes[up == 2 ? 1 : 2]};
    List<Range> ranges = Arrays.stream(ordered).map(Mesh::rangeOf).toList();
    double extent = ranges.stream().mapToDouble(range -> range.max() - range.min()).max().orElse(0);
    float[] points = new float[3 * columns * rows];
    for (int at = 0; at < points.length; at++) {
      Range range = ranges.get(at % 3).widened();
      double value = ordered[at % 3][at / 3];
      points[at] =
          (float)
              (positions
                  ? (value - range.at(0.5)) * 2 / (extent > 0 ? extent : 1)
                  : (range.fractionOf(value) - 0.5) * (at % 3 == 1 ? RELIEF : 2));
    }
    return new Mesh(columns, rows, points, series.get(positions ? up : 0).name(), ranges.get(1));
  }

  /** Some put the height in y and some in z: it is the axis nearest to the grid's normal. */
  private static int flattestAxis(double[][] axes, int columns) {
    int up = 1;
    double greatest = 0;
    for (int axis = 0; axis < 3; axis++) {
      double[] a = axes[(axis + 1) % 3];
      double[] b = axes[(axis + 2) % 3];
      double normal = 0;
      for (int at = 0; at + columns + 1 < a.length; at++) {
        double area =
            (a[at + 1] - a[at]) * (b[at + columns] - b[at])
                - (b[at + 1] - b[at]) * (a[at + columns] - a[at]);
        normal += Double.isFinite(area) && (at + 1) % columns != 0 ? area : 0;
      }
      if (Math.abs(normal) > greatest) {
        greatest = Math.abs(normal);
        up = axis;
      }
    }
    return up;
  }

  private static Range rangeOf(double[] values) {
    Range range = Range.EMPTY;
    for (double value : values) {
      range = range.including(value);
    }
    return range;
  }
}
