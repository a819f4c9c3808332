package dev.kiln.ui.results;

import dev.kiln.ui.Icons;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;

/** The list on the left. It keeps to the entry that the user chose, for as long as runs have it. */
final class EntryList {
  private final TableViewer viewer;
  private final Consumer<Entry> onSelect;
  private List<Entry> entries = List.of();
  private String chosen = "";

  EntryList(Composite parent, Consumer<Entry> onSelect) {
    this.onSelect = onSelect;
    viewer = new TableViewer(parent, SWT.SINGLE | SWT.FULL_SELECTION);
    viewer.setContentProvider(ArrayContentProvider.getInstance());
    viewer.setLabelProvider(
        new StyledCellLabelProvider() {
          @Override
          public void update(ViewerCell cell) {
            Entry entry = entries.get((Integer) cell.getElement());
            StyledString label =
                new StyledString(entry.name())
                    .append("  " + entry.detail(), StyledString.QUALIFIER_STYLER);
            cell.setText(label.getString());
            cell.setStyleRanges(label.getStyleRanges());
            cell.setImage(Icons.image(entry.icon()));
          }
        });
    viewer
        .getTable()
        .addListener(
            SWT.Selection,
            event ->
                selected()
                    .ifPresent(
                        entry -> {
                          chosen = entry.name();
                          onSelect.accept(entry);
                        }));
  }

  void show(List<Entry> next, boolean keepChoice) {
    entries = next;
    // Rows are their own indexes: entries are too large to hash, and rows are then reused.
    viewer.setInput(IntStream.range(0, next.size()).boxed().toList());
    int index = keepChoice ? next.stream().map(Entry::name).toList().indexOf(chosen) : 0;
    viewer.getTable().setSelection(Math.max(0, index));
    selected().ifPresent(onSelect);
  }

  Optional<Entry> selected() {
    int index = viewer.getTable().getSelectionIndex();
    return index < 0 ? Optional.empty() : Optional.of(entries.get(index));
  }
}
