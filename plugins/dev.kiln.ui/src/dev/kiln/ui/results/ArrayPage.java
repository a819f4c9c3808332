package dev.kiln.ui.results;

import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Statistics;
import dev.kiln.ui.Background;
import dev.kiln.ui.plot.Grid;
import dev.kiln.ui.plot.HistogramPlot;
import dev.kiln.ui.plot.ImagePlot;
import dev.kiln.ui.plot.LinePlot;
import dev.kiln.ui.plot.Plot;
import dev.kiln.ui.plot.Range;
import dev.kiln.ui.plot.SurfacePlot;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.jspecify.annotations.Nullable;

/**
 * One buffer or image. Its choices and statistics stand beside it, since the view is wide and low.
 */
final class ArrayPage extends Composite {
  private record Summary(DataArray array, Part part, Statistics statistics) {}

  private final Background summaries = new Background(this, "Summarising a result");
  private final Background reductions = new Background(this, "Drawing a result");
  private final ArrayBar bar;
  private final Label figures;
  private final Grid grid;
  private final ImagePlot image;
  private final LinePlot line;
  private final HistogramPlot histogram;
  private final SurfacePlot surface;
  private @Nullable DataArray array;
  private @Nullable Summary summary;

  ArrayPage(Composite parent) {
    super(parent, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(8, 2).applyTo(this);
    Composite stack = new Composite(this, SWT.NONE);
    stack.setLayout(new StackLayout());
    GridDataFactory.fillDefaults().span(1, 2).grab(true, true).hint(50, 50).applyTo(stack);
    grid = new Grid(stack);
    image = new ImagePlot(stack);
    line = new LinePlot(stack);
    histogram = new HistogramPlot(stack);
    surface = new SurfacePlot(stack);
    bar = new ArrayBar(this, this::draw, grid::reveal);
    figures = new Label(this, SWT.WRAP);
    GridDataFactory.fillDefaults().grab(false, true).hint(50, 20).indent(4, 4).applyTo(figures);
  }

  void show(DataArray next) {
    if (array == null || !array.name().equals(next.name())) {
      figures.setText("");
      plots().forEach(Plot::clear);
    }
    array = next;
    draw();
  }

  void copy() {
    if (bar.presentation() == Presentation.TABLE) {
      grid.copy();
    }
  }

  boolean isSettled() {
    return summaries.isIdle()
        && reductions.isIdle()
        && grid.isSettled()
        && plots().stream().allMatch(Plot::isSettled);
  }

  private List<Plot<?>> plots() {
    return List.of(image, line, histogram, surface);
  }

  private void draw() {
    if (array == null || array.columns().isEmpty()) {
      return;
    }
    Drawings drawings = bar.apply(array);
    reductions.cancel();
    switch (bar.presentation()) {
      case TABLE -> {
        Controls.bringToTop(grid);
        grid.show(drawings.table());
      }
      case LINE -> {
        Controls.bringToTop(line);
        line.show(drawings.lines());
      }
      case SURFACE -> {
        Controls.bringToTop(surface);
        reductions.request(cancellation -> drawings.surface(), surface::show);
      }
      case IMAGE -> Controls.bringToTop(image);
      case HISTOGRAM -> Controls.bringToTop(histogram);
    }
    Summary known = summary;
    summaries.cancel();
    if (known != null && known.array() == array && known.part().equals(drawings.part())) {
      drawWith(drawings, known.statistics());
    } else {
      summaries.request(
          cancellation -> drawings.part().statistics(drawings.array(), cancellation),
          statistics -> drawWith(drawings, statistics));
    }
  }

  /** Draws what needs the range of the values, which takes a pass over them all. */
  private void drawWith(Drawings drawings, Statistics statistics) {
    summary = new Summary(drawings.array(), drawings.part(), statistics);
    figures.setText(
        "min %s    max %s\nmean %s    NaN %,d%s"
            .formatted(
                Range.text(statistics.min()),
                Range.text(statistics.max()),
                Range.text(statistics.mean()),
                statistics.nanCount(),
                statistics.infiniteCount() == 0
                    ? ""
                    : "    inf %,d".formatted(statistics.infiniteCount())));
    if (bar.presentation() == Presentation.IMAGE) {
      reductions.request(cancellation -> drawings.image(statistics, cancellation), image::show);
    } else if (bar.presentation() == Presentation.HISTOGRAM) {
      reductions.request(
          cancellation -> drawings.histogram(statistics, cancellation), histogram::show);
    }
  }
}
