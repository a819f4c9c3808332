package dev.kiln.ui.layout;

import dev.kiln.lang.layout.StructLayout;
import dev.kiln.ui.Icons;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeColumn;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;

/** A row for each struct, and under it one for each field and hole. */
final class FieldTree {
  /** More than this many structs start folded. */
  private static final int MOST_UNFOLDED = 8;

  private static final String PADDING = "(padding)";

  private final Tree tree;
  private List<List<List<String>>> shownRows = List.of();
  private BiConsumer<@Nullable StructLayout, StructLayout.@Nullable Member> onSelection =
      (layout, member) -> {};

  FieldTree(Composite parent) {
    tree = new Tree(parent, SWT.SINGLE | SWT.FULL_SELECTION);
    tree.setHeaderVisible(true);
    addColumn("Field", SWT.LEFT, 220);
    addColumn("Offset", SWT.RIGHT, 60);
    addColumn("Size", SWT.RIGHT, 60);
    addColumn("Remark", SWT.LEFT, 200);
    tree.addListener(SWT.Selection, event -> select((TreeItem) event.item));
  }

  private void addColumn(String title, int style, int width) {
    TreeColumn column = new TreeColumn(tree, style);
    column.setText(title);
    column.setWidth(width);
  }

  void onSelection(BiConsumer<@Nullable StructLayout, StructLayout.@Nullable Member> listener) {
    onSelection = listener;
  }

  void setFocus() {
    tree.setFocus();
  }

  /**
   * Whether anything changed. Most keys change no struct, and the tree stays as the user left it.
   */
  boolean show(List<StructLayout> layouts) {
    List<List<List<String>>> rows = layouts.stream().map(FieldTree::rowsOf).toList();
    if (rows.equals(shownRows)) {
      return false;
    }
    shownRows = rows;
    String selected =
        tree.getSelectionCount() == 0 ? "" : structOf(tree.getSelection()[0]).getText();
    tree.removeAll();
    TreeItem toSelect = null;
    for (StructLayout layout : layouts) {
      TreeItem item = add(layout, rows.get(tree.getItemCount()));
      item.setExpanded(layouts.size() <= MOST_UNFOLDED || layout.name().equals(selected));
      toSelect = toSelect == null || layout.name().equals(selected) ? item : toSelect;
    }
    if (toSelect == null) {
      onSelection.accept(null, null);
    } else {
      tree.setSelection(toSelect);
      select(toSelect);
    }
    return true;
  }

  void showDifferences(Map<String, List<String>> differences) {
    for (TreeItem item : tree.getItems()) {
      List<String> found = differences.get(item.getText());
      item.setText(
          3,
          found == null
              ? shownRows.get(tree.indexOf(item)).get(0).get(3)
              : String.join(" ", found));
    }
    if (!differences.isEmpty()) {
      tree.getColumn(3).pack();
    }
  }

  private TreeItem add(StructLayout layout, List<List<String>> rows) {
    TreeItem struct = new TreeItem(tree, SWT.NONE);
    struct.setText(rows.get(0).toArray(String[]::new));
    struct.setImage(Icons.image(layout.type().keyword()));
    struct.setData(layout);
    int field = 0;
    for (List<String> row : rows.subList(1, rows.size())) {
      TreeItem item = new TreeItem(struct, SWT.NONE);
      item.setText(row.toArray(String[]::new));
      if (!row.get(0).equals(PADDING)) {
        item.setImage(Icons.image("field"));
        item.setData(layout.members().get(field++));
      }
    }
    return struct;
  }

  private static List<List<String>> rowsOf(StructLayout layout) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of(layout.name(), "", Long.toString(layout.size()), layout.summary()));
    for (StructLayout.Member member : layout.members()) {
      rows.add(
          row(
              member.declaration(),
              member.offset(),
              member.size(),
              member.isTriple() ? "stored as 4 components" : ""));
      if (member.paddingAfter() > 0) {
        rows.add(row(PADDING, layout.startOfPaddingAfter(member), member.paddingAfter(), ""));
      }
    }
    return rows;
  }

  private static List<String> row(String name, long offset, long size, String remark) {
    return List.of(name, Long.toString(offset), Long.toString(size), remark);
  }

  private static TreeItem structOf(TreeItem item) {
    return item.getParentItem() == null ? item : item.getParentItem();
  }

  private void select(@Nullable TreeItem item) {
    if (item != null) {
      onSelection.accept(
          (StructLayout) structOf(item).getData(),
          item.getData() instanceof StructLayout.Member member ? member : null);
    }
  }
}
