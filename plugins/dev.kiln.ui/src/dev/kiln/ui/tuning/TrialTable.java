package dev.kiln.ui.tuning;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.Timings;
import dev.kiln.run.tune.Trial;
import dev.kiln.run.tune.TuneReport;
import dev.kiln.ui.Icons;
import dev.kiln.ui.results.Knob;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;
import org.jspecify.annotations.Nullable;

/** A row for each candidate. A click on a heading sorts by it; at first the fastest is on top. */
final class TrialTable {
  private static final Comparator<Trial> BY_TIME =
      Comparator.comparing((Trial trial) -> !trial.isRight())
          .thenComparing(trial -> trial.verdict() != Trial.Verdict.FINALIST)
          .thenComparingLong(Trial::nanos);

  private record Column(Function<Trial, String> text, Comparator<Trial> order) {}

  private final Table table;
  private List<String> names = List.of();
  private List<Trial> rows = List.of();
  private @Nullable TuneReport report;
  private @Nullable Trial best;

  TrialTable(Composite parent) {
    table = new Table(parent, SWT.VIRTUAL | SWT.FULL_SELECTION);
    table.setHeaderVisible(true);
    table.addListener(SWT.SetData, event -> fill((TableItem) event.item, rows.get(event.index)));
  }

  void show(TuneReport next) {
    report = next;
    best = next.improvement().orElse(null);
    if (table.getColumnCount() == 0 || !names.equals(next.names())) {
      names = next.names();
      table.setItemCount(0);
      addColumns();
    }
    sort();
  }

  private void addColumns() {
    Arrays.stream(table.getColumns()).forEach(TableColumn::dispose);
    for (String name : names) {
      Function<Trial, Value> setting = trial -> Objects.requireNonNull(trial.settings().get(name));
      add(
          name,
          Math.max(90, 30 + 10 * name.length()),
          setting.andThen(Trial::text),
          Comparator.comparing(setting.andThen(TrialTable::numbersOf), Arrays::compare));
    }
    table.setSortColumn(
        add("Time", 90, trial -> trial.isRight() ? Timings.text(trial.nanos()) : "", BY_TIME));
    table.setSortDirection(SWT.UP);
    add(
        "Spread",
        90,
        trial -> trial.spreadNanos() > 0 ? Timings.text(trial.spreadNanos()) : "",
        Comparator.comparingLong(Trial::spreadNanos));
    add("Speed-up", 90, this::speedUp, BY_TIME);
    add(
        "Verdict",
        400,
        trial -> trial.verdict().label() + (trial.reason().isEmpty() ? "" : ": " + trial.reason()),
        Comparator.comparing(Trial::verdict));
  }

  private TableColumn add(
      String title, int width, Function<Trial, String> text, Comparator<Trial> order) {
    TableColumn column = new TableColumn(table, SWT.LEFT);
    column.setText(title);
    column.setWidth(width);
    column.setData(new Column(text, order));
    column.addListener(
        SWT.Selection,
        event -> {
          boolean reverse = table.getSortColumn() == column && table.getSortDirection() == SWT.UP;
          table.setSortColumn(column);
          table.setSortDirection(reverse ? SWT.DOWN : SWT.UP);
          sort();
        });
    return column;
  }

  private void sort() {
    Comparator<Trial> order = ((Column) table.getSortColumn().getData()).order();
    rows =
        Objects.requireNonNull(report).trials().stream()
            .sorted(table.getSortDirection() == SWT.UP ? order : order.reversed())
            .toList();
    table.setItemCount(rows.size());
    table.clearAll();
  }

  private void fill(TableItem item, Trial trial) {
    item.setText(
        Arrays.stream(table.getColumns())
            .map(column -> ((Column) column.getData()).text().apply(trial))
            .map(text -> text.lines().findFirst().orElse(""))
            .toArray(String[]::new));
    // GTK leaves no room for images in a virtual table whose first rows had none.
    item.setImage(Icons.image(trial == best ? "passed" : trial.isRight() ? "blank" : "failed"));
  }

  private String speedUp(Trial trial) {
    long untuned = report == null ? 0 : report.untunedNanos();
    return trial.nanos() > 0 && untuned > 0
        ? "%.2f×".formatted((double) untuned / (double) trial.nanos())
        : "";
  }

  private static double[] numbersOf(Value setting) {
    return setting.asList().stream().mapToDouble(Knob::numberOf).toArray();
  }
}
