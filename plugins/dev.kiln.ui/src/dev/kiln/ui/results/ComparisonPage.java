package dev.kiln.ui.results;

import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import dev.kiln.ui.Background;
import dev.kiln.ui.plot.ImagePlot;
import dev.kiln.ui.plot.Range;
import java.util.List;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.CLabel;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.jspecify.annotations.Nullable;

/** The first mismatches, beside a picture of the difference or of either side. */
final class ComparisonPage extends Composite {
  private final Background pictures = new Background(this, "Drawing a difference");
  private final CLabel verdict;
  private final Combo side;
  private final Table mismatches;
  private final ImagePlot image;
  private @Nullable Comparison comparison;

  ComparisonPage(Composite parent) {
    super(parent, SWT.NONE);
    setLayout(new FillLayout());
    SashForm sash = new SashForm(this, SWT.HORIZONTAL);
    Composite left = new Composite(sash, SWT.NONE);
    GridLayoutFactory.fillDefaults().numColumns(2).spacing(4, 2).applyTo(left);
    verdict = new CLabel(left, SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).hint(50, SWT.DEFAULT).applyTo(verdict);
    side = new Combo(left, SWT.READ_ONLY);
    side.setToolTipText("What the picture shows");
    GridDataFactory.swtDefaults().hint(120, SWT.DEFAULT).applyTo(side);
    mismatches = Controls.table(left, "First mismatches", "", "");
    GridDataFactory.fillDefaults().span(2, 1).grab(true, true).applyTo(mismatches);
    image = new ImagePlot(sash);
    sash.setWeights(55, 45);
    side.addListener(SWT.Selection, event -> draw());
    mismatches.addListener(SWT.Selection, event -> draw());
  }

  void show(Entry.Compared entry) {
    Comparison shown = entry.comparison();
    comparison = shown;
    verdict.setText(
        shown.passed()
            ? "All %,d elements match (%s)".formatted(shown.actual().count(), shown.tolerance())
            : "%,d of %,d differ, by up to %s (%s)"
                .formatted(
                    shown.mismatchCount(),
                    shown.actual().count(),
                    Range.text(shown.largestDifference()),
                    shown.tolerance()));
    Controls.setItems(side, List.of("Difference", entry.expectedTitle(), entry.actualTitle()));
    mismatches.getColumn(1).setText(entry.expectedTitle());
    mismatches.getColumn(2).setText(entry.actualTitle());
    Controls.setRows(
        mismatches,
        shown.first().stream()
            .map(each -> List.of(each.location(), each.expected(), each.actual()))
            .toList());
    draw();
  }

  boolean isSettled() {
    return pictures.isIdle() && image.isSettled();
  }

  /** Of a volume it draws the slice with the selected mismatch. */
  private void draw() {
    Comparison shown = comparison;
    if (shown == null) {
      return;
    }
    int chosen = side.getSelectionIndex();
    DataArray actual = shown.actual();
    long index =
        shown.passed() ? 0 : shown.first().get(Math.max(0, mismatches.getSelectionIndex())).index();
    long slice = index / Math.max(1, actual.count() / Drawings.whole(actual, 0).slices());
    pictures.request(
        cancellation -> {
          if (chosen == 0) {
            return Drawings.whole(shown.difference(), slice).difference(cancellation);
          }
          DataArray array = chosen == 1 ? actual.withCells(shown.expected().cells()) : actual;
          Drawings drawings = Drawings.whole(array, slice);
          return drawings.image(drawings.part().statistics(array, cancellation), cancellation);
        },
        image::show);
  }
}
