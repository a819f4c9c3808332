package dev.kiln.ui.results;

import dev.kiln.workspace.launch.PreparedLaunch;
import java.util.List;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;

/** Shows the page that suits an entry. */
final class Pages extends Composite {
  /** More would stall the UI thread while the widget measures it. */
  private static final int MOST_PRINTED = 2_000_000;

  private final ProblemsPage problems;
  private final StyledText printed;
  private final ArrayPage array;
  private final ComparisonPage comparison;
  private final Table timing;

  Pages(Composite parent) {
    super(parent, SWT.NONE);
    setLayout(new StackLayout());
    problems = new ProblemsPage(this);
    printed = new StyledText(this, SWT.READ_ONLY | SWT.H_SCROLL | SWT.V_SCROLL);
    printed.setFont(JFaceResources.getTextFont());
    printed.setMargins(8, 4, 8, 4);
    array = new ArrayPage(this);
    comparison = new ComparisonPage(this);
    timing = Controls.table(this, TimingRows.TITLES.toArray(String[]::new));
  }

  void showMessage(String message) {
    problems.show(message, List.of(), null);
    Controls.bringToTop(problems.control());
  }

  void show(Entry entry, PreparedLaunch launch) {
    if (entry instanceof Entry.Problems failed) {
      problems.show(failed.report().message(), failed.report().diagnostics(), launch);
      Controls.bringToTop(problems.control());
    } else if (entry instanceof Entry.Printed output) {
      int more = output.text().length() - MOST_PRINTED;
      printed.setText(
          more <= 0
              ? output.text()
              : output.text().substring(0, MOST_PRINTED)
                  + "\n… and %,d more characters".formatted(more));
      Controls.paintLikePlots(printed);
      Controls.bringToTop(printed);
    } else if (entry instanceof Entry.Array data) {
      Controls.bringToTop(array);
      array.show(data.array());
    } else if (entry instanceof Entry.Compared compared) {
      Controls.bringToTop(comparison);
      comparison.show(compared);
    } else if (entry instanceof Entry.Times times) {
      Controls.bringToTop(timing);
      Controls.setRows(timing, TimingRows.of(times.results()));
    }
  }

  void copy() {
    if (getDisplay().getFocusControl() instanceof Text field) {
      field.copy();
    } else if (((StackLayout) getLayout()).topControl instanceof StyledText text) {
      text.copy();
    } else if (array.isVisible()) {
      array.copy();
    }
  }

  boolean isSettled() {
    return array.isSettled() && comparison.isSettled();
  }
}
