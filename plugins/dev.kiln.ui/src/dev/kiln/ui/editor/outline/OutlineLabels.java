package dev.kiln.ui.editor.outline;

import dev.kiln.assist.reading.OutlineItem;
import dev.kiln.ui.Icons;
import dev.kiln.ui.editor.NameLooks;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.jface.viewers.TreeViewerColumn;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;

/**
 * A row's icon and name, which the system draws, and its fainter detail. The platform's styled
 * labels measure each row several times, and a screen of them takes longer than a frame.
 */
final class OutlineLabels extends ColumnLabelProvider {
  private static final int FAINT = 140;
  private static final int GAP = 6;

  private static final int OPAQUE = 255;
  private static final int NARROW_CHARACTER = 4;

  private final Function<Object, Optional<OutlineItem>> itemOf;

  /** Where a row's name starts, by where the row does; the tree is slow to say. */
  private final Map<Integer, Integer> nameStarts = new HashMap<>();

  private int width;

  private OutlineLabels(Function<Object, Optional<OutlineItem>> itemOf) {
    this.itemOf = itemOf;
  }

  static void install(TreeViewer viewer, Function<Object, Optional<OutlineItem>> itemOf) {
    OutlineLabels labels = new OutlineLabels(itemOf);
    TreeViewerColumn column = new TreeViewerColumn(viewer, SWT.NONE);
    column.setLabelProvider(labels);
    Tree tree = viewer.getTree();
    // A virtual tree on GTK makes room for icons with its first, which must come before any row is
    // measured.
    TreeItem first = new TreeItem(tree, SWT.NONE);
    first.setImage(Icons.image("kernel"));
    first.dispose();
    tree.addListener(
        SWT.Resize,
        event -> {
          labels.width = tree.getClientArea().width;
          column.getColumn().setWidth(labels.width);
        });
    tree.addListener(SWT.PaintItem, labels::paintDetail);
  }

  @Override
  public String getText(Object row) {
    return itemOf.apply(row).map(OutlineItem::name).orElse("");
  }

  @Override
  public @Nullable Image getImage(Object row) {
    return itemOf.apply(row).map(item -> Icons.image(NameLooks.iconOf(item.kind()))).orElse(null);
  }

  private void paintDetail(Event cell) {
    OutlineItem item = Optional.ofNullable(cell.item.getData()).flatMap(itemOf).orElse(null);
    if (item == null || item.detail().isEmpty()) {
      return;
    }
    String detail = item.detail();
    Point name = cell.gc.stringExtent(item.name());
    TreeItem row = (TreeItem) cell.item;
    int start =
        nameStarts.computeIfAbsent(cell.x, indentation -> row.getTextBounds(0).x) + name.x + GAP;
    // Laying out text that lies beyond the view's edge would cost more than all the rest.
    int room = (width - start) / NARROW_CHARACTER;
    cell.gc.setAlpha(FAINT);
    cell.gc.drawString(
        detail.substring(0, Math.max(0, Math.min(detail.length(), room))),
        start,
        cell.y + (cell.height - name.y) / 2,
        true);
    cell.gc.setAlpha(OPAQUE);
  }
}
