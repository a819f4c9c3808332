package dev.kiln.ui.builds;

import dev.kiln.build.DeviceBuild;
import dev.kiln.build.KernelReport;
import dev.kiln.ui.Background;
import dev.kiln.ui.Editors;
import dev.kiln.ui.views.ViewActions;
import dev.kiln.workspace.builder.Builds;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.ui.part.ViewPart;

/** What the drivers told of each kernel that they built. */
public final class KernelReportView extends ViewPart {
  public static final String ID = "dev.kiln.ui.report";

  private record Row(DeviceBuild build, KernelReport report) {
    Path file() {
      return build.program().sources().get(build.program().sources().size() - 1);
    }
  }

  private record Column(String title, Function<Row, String> cell, Comparator<Row> order) {
    static Column of(KernelReport.Column column) {
      return new Column(
          column.title(),
          column.cell().compose(Row::report),
          Comparator.comparing(Row::report, column.order()));
    }
  }

  private static final List<Column> COLUMNS =
      Stream.concat(
              Stream.of(
                  new Column(
                      "File",
                      row -> String.valueOf(row.file().getFileName()),
                      Comparator.comparing(Row::file))),
              KernelReport.COLUMNS.stream().map(Column::of))
          .toList();

  private final Runnable reloadLater = this::reloadLater;
  private Comparator<Row> order = COLUMNS.get(0).order();
  private TableViewer viewer;
  private Background background;

  @Override
  public void createPartControl(Composite parent) {
    viewer = new TableViewer(parent, SWT.MULTI | SWT.FULL_SELECTION | SWT.VIRTUAL);
    viewer.setUseHashlookup(true);
    viewer.getTable().setHeaderVisible(true);
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    COLUMNS.forEach(this::addColumn);
    viewer.addOpenListener(event -> selected().ifPresent(row -> Editors.open(row.file())));
    background = new Background(parent, "Reading kernel reports");
    List<IAction> binaryActions =
        List.of(
            onSelection("Show Binary as Text", "file", BinaryCommands::show),
            onSelection("Export Binary…", "export", BinaryCommands::export));
    binaryActions.forEach(action -> action.setEnabled(false));
    viewer.addSelectionChangedListener(
        event -> binaryActions.forEach(action -> action.setEnabled(selected().isPresent())));
    IAction copy = ViewActions.copy(this, this::selectionAsText);
    ViewActions.install(
        this, viewer, Stream.concat(Stream.of(copy), binaryActions.stream()).toList());
    Builds.shared().addResultsListener(reloadLater);
    reload();
  }

  @Override
  public void setFocus() {
    viewer.getControl().setFocus();
  }

  @Override
  public void dispose() {
    Builds.shared().removeResultsListener(reloadLater);
    super.dispose();
  }

  private IAction onSelection(String label, String icon, Consumer<DeviceBuild> work) {
    return ViewActions.of(label, icon, () -> selected().map(Row::build).ifPresent(work));
  }

  private void addColumn(Column column) {
    TableViewerColumn added = new TableViewerColumn(viewer, SWT.NONE);
    added.setLabelProvider(
        ColumnLabelProvider.createTextProvider(row -> column.cell().apply((Row) row)));
    added.getColumn().setText(column.title());
    added.getColumn().pack();
    added.getColumn().addListener(SWT.Selection, event -> sortBy(column, added.getColumn()));
  }

  private void sortBy(Column column, TableColumn header) {
    Table table = viewer.getTable();
    boolean reverse = table.getSortColumn() == header && table.getSortDirection() == SWT.UP;
    table.setSortColumn(header);
    table.setSortDirection(reverse ? SWT.DOWN : SWT.UP);
    order = reverse ? column.order().reversed() : column.order();
    reload();
  }

  private void reloadLater() {
    Display.getDefault().asyncExec(this::reload);
  }

  private void reload() {
    if (viewer.getControl().isDisposed()) {
      return;
    }
    Comparator<Row> sorted = order;
    background.request(
        cancellation ->
            Builds.shared().results().stream()
                .flatMap(build -> build.report().stream().map(report -> new Row(build, report)))
                .sorted(sorted)
                .toList(),
        this::show);
  }

  private void show(List<Row> rows) {
    boolean wasEmpty = viewer.getTable().getItemCount() == 0;
    setContentDescription(
        rows.isEmpty() ? "Open or save a kernel in an OpenCL project, or build the project." : "");
    viewer.setInput(rows);
    if (wasEmpty && !rows.isEmpty()) {
      // A virtual table measures only the rows that it has filled.
      Stream.of(viewer.getTable().getItems()).limit(50).forEach(item -> item.getText());
      Stream.of(viewer.getTable().getColumns()).forEach(TableColumn::pack);
    }
  }

  private Optional<Row> selected() {
    return Optional.ofNullable((Row) viewer.getStructuredSelection().getFirstElement());
  }

  private String selectionAsText() {
    List<?> rows = viewer.getStructuredSelection().toList();
    return Stream.concat(
            Stream.of(line(Column::title)),
            rows.stream().map(row -> line(column -> column.cell().apply((Row) row))))
        .collect(Collectors.joining());
  }

  private static String line(Function<Column, String> cell) {
    return COLUMNS.stream().map(cell).collect(Collectors.joining("\t", "", "\n"));
  }
}
