package dev.kiln.ui.results;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.Histogram;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.data.Statistics;
import dev.kiln.ui.plot.ColorScale;
import dev.kiln.ui.plot.Grid;
import dev.kiln.ui.plot.HistogramPlot;
import dev.kiln.ui.plot.Mesh;
import dev.kiln.ui.plot.Range;
import dev.kiln.ui.plot.Raster;
import dev.kiln.ui.plot.Series;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Turns part of an array into what the drawing widgets take.
 *
 * @param width elements to a row
 * @param slice of a volume or an image array
 */
record Drawings(DataArray array, Part part, long width, long slice) {
  private static final int MOST_LINES = 6;
  private static final int BINS = 64;
  private static final int MOST_BINS_OF_ONE_NUMBER = 256;

  /** The width of the array's own grid, else of a square, else a power of two near that. */
  static long usualWidth(DataArray array) {
    Extent extent = array.extent();
    if (extent != null && (extent.height() > 1 || array.format() != null)) {
      return extent.width();
    }
    long side = Math.max(1, Math.round(Math.sqrt((double) array.count())));
    return side * side == array.count()
        ? side
        : Math.min(array.count(), Long.highestOneBit(side) * 2);
  }

  static Drawings whole(DataArray array, long slice) {
    return new Drawings(
        array, new Part("", 0, array.type()), Math.max(1, usualWidth(array)), slice);
  }

  long slices() {
    Extent extent = array.extent();
    return extent != null && extent.width() == width ? extent.depth() : 1;
  }

  Grid.Content table() {
    List<Grid.Column> columns =
        part.columns().stream()
            .map(column -> new Grid.Column(nameOf(column), charactersOf(scalarOf(column))))
            .toList();
    return new Grid.Content(
        array.count(), columns, (row, column) -> array.text(row, part.first() + column));
  }

  List<Series> lines() {
    return part.columns().stream().limit(MOST_LINES).map(this::series).toList();
  }

  /** A vector of three or four lanes is a colour; of anything else the first number is mapped. */
  Raster image(Statistics statistics, Cancellation cancellation) {
    List<Integer> columns = part.columns();
    boolean isPicture = array.format() != null && part.name().isEmpty();
    if (isPicture && array.columns().get(0).isNormalised()) {
      List<Series> channels =
          columns.stream()
              .map(column -> new Series("", array.count(), at -> array.getNormalised(at, column)))
              .toList();
      return raster(channels, new Range(0, 1), null);
    }
    if (isVectorOf(3) || isVectorOf(4) || (isPicture && columns.size() > 1)) {
      boolean unit =
          scalarOf(part.first()).isFloating() && statistics.min() >= 0 && statistics.mean() <= 1;
      Range range =
          unit ? new Range(0, 1) : new Range(Math.min(0, statistics.min()), statistics.max());
      return raster(lines().stream().limit(3).toList(), range, null);
    }
    Statistics first =
        columns.size() == 1 ? statistics : Statistics.of(array, part.first(), cancellation);
    return raster(lines().subList(0, 1), new Range(first.min(), first.max()), ColorScale.HEAT);
  }

  /** Each element's greatest difference, for an array of differences. */
  Raster difference(Cancellation cancellation) {
    int columns = array.columns().size();
    Series greatest =
        new Series(
            "difference",
            array.count(),
            index -> {
              double most = 0;
              for (int column = 0; column < columns; column++) {
                most = Math.max(most, array.get(index, column));
              }
              return most;
            });
    double max = part.statistics(array, cancellation).max();
    return raster(List.of(greatest), new Range(0, max > 0 ? max : 1), ColorScale.DIFFERENCE);
  }

  Mesh surface() {
    boolean positions = array.format() == null && (isVectorOf(3) || isVectorOf(4));
    long first = firstOfSlice();
    long count = array.count() / slices();
    List<Series> axes =
        part.columns().stream()
            .limit(positions ? 3 : 1)
            .map(column -> new Series(nameOf(column), count, at -> array.get(first + at, column)))
            .toList();
    return Mesh.of(axes, Math.min(width, count));
  }

  /** Whole numbers get whole bins, whose edges lie halfway between them. */
  HistogramPlot.Bins histogram(Statistics statistics, Cancellation cancellation) {
    double low = statistics.min();
    double distinct = statistics.max() - low + 1;
    boolean whole =
        part.columns().stream().noneMatch(column -> scalarOf(column).isFloating())
            && Math.abs(low) + distinct < 0x1p51;
    double binWidth = distinct <= MOST_BINS_OF_ONE_NUMBER ? 1 : Math.ceil(distinct / BINS);
    int bins = whole ? (int) Math.ceil(distinct / binWidth) : BINS;
    Range edges =
        whole
            ? new Range(low - 0.5, low - 0.5 + bins * binWidth)
            : new Range(low, statistics.max()).widened();
    long[] total = new long[bins];
    for (int column : part.columns()) {
      long[] counts =
          Histogram.of(array, column, edges.min(), edges.max(), bins, cancellation).counts();
      Arrays.setAll(total, bin -> total[bin] + counts[bin]);
    }
    return new HistogramPlot.Bins(Column.join(array.name(), part.name()), edges, total, whole);
  }

  private Raster raster(List<Series> channels, Range range, @Nullable ColorScale scale) {
    long height = (array.count() / slices() + width - 1) / width;
    return new Raster(
        channels,
        firstOfSlice(),
        width,
        height,
        range,
        scale,
        index ->
            part.columns().stream().limit(4).map(column -> array.text(index, column)).toList());
  }

  private long firstOfSlice() {
    return Math.min(slice, slices() - 1) * (array.count() / slices());
  }

  private boolean isVectorOf(int lanes) {
    return part.type().kind() == ElementType.Kind.VECTOR && part.columns().size() == lanes;
  }

  private Series series(int column) {
    return new Series(nameOf(column), array.count(), array.numbers(column));
  }

  private String nameOf(int column) {
    String name = array.columns().get(column).name();
    return name.isEmpty() ? array.name() : name;
  }

  private Scalar scalarOf(int column) {
    return array.columns().get(column).scalar();
  }

  private static int charactersOf(Scalar scalar) {
    return switch (scalar.bytes()) {
      case 1 -> 4;
      case 2 -> scalar.isFloating() ? 15 : 6;
      case 4 -> scalar.isFloating() ? 15 : 11;
      default -> scalar.isFloating() ? 24 : 20;
    };
  }
}
