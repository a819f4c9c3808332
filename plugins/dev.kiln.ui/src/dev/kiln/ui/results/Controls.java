package dev.kiln.ui.results;

import dev.kiln.ui.plot.Palette;
import java.util.List;
import org.eclipse.jface.action.LegacyActionTools;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.TableColumn;
import org.eclipse.swt.widgets.TableItem;

/** What the views' pages do alike with plain controls. */
public final class Controls {
  private Controls() {}

  /** Text for a label, in which an ampersand would otherwise mark a mnemonic. */
  public static String literal(String text) {
    return LegacyActionTools.escapeMnemonics(text);
  }

  /** Shows or hides a control in a grid layout, and gives its room to the others. */
  public static void setShown(Control control, boolean shown) {
    GridData data = control.getLayoutData() instanceof GridData own ? own : new GridData();
    if (data.exclude == shown) {
      data.exclude = !shown;
      control.setLayoutData(data);
      control.setVisible(shown);
      control.requestLayout();
    }
  }

  /** Themes leave a StyledText as it is, white on a dark page. */
  static void paintLikePlots(StyledText text) {
    Palette palette = Palette.of(text);
    text.setBackground(palette.paper());
    text.setForeground(palette.ink());
  }

  static void bringToTop(Control page) {
    StackLayout stack = (StackLayout) page.getParent().getLayout();
    if (stack.topControl != page) {
      stack.topControl = page;
      page.getParent().layout();
    }
  }

  /** Keeps the choice if it is still among the items. */
  static void setItems(Combo combo, List<String> items) {
    if (!List.of(combo.getItems()).equals(items)) {
      int kept = Math.max(0, items.indexOf(combo.getText()));
      combo.setItems(items.toArray(String[]::new));
      combo.select(kept);
      combo.requestLayout();
    }
  }

  static Table table(Composite parent, String... titles) {
    Table table = new Table(parent, SWT.FULL_SELECTION | SWT.SINGLE);
    table.setHeaderVisible(true);
    for (String title : titles) {
      new TableColumn(table, SWT.LEFT).setText(title);
    }
    return table;
  }

  /** Reuses the rows that are there, so that a playing slider does not make the table flicker. */
  static void setRows(Table table, List<List<String>> rows) {
    table.setItemCount(rows.size());
    for (int index = 0; index < rows.size(); index++) {
      TableItem item = table.getItem(index);
      item.setText(rows.get(index).toArray(String[]::new));
    }
    for (TableColumn column : table.getColumns()) {
      column.pack();
      column.setWidth(column.getWidth() + 10);
    }
  }
}
