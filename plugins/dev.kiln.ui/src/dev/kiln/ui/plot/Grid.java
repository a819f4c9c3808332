package dev.kiln.ui.plot;

import static java.util.stream.Collectors.joining;

import dev.kiln.ui.Background;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.accessibility.AccessibleListener;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.ScrollBar;

/**
 * A table of numbers that holds only the cells on the screen. SWT's own virtual table will not do:
 * on GTK it allocates for every row, and it counts rows in an int.
 */
public final class Grid extends Canvas {
  private static final int MOST_SCROLL_STEPS = 1 << 30;
  private static final int MOST_COPIED_CELLS = 1_000_000;

  /** A heading, and the length of the longest text under it. */
  public record Column(String name, int characters) {}

  /** Gives a cell's text, on any thread. */
  public interface Cells {
    String text(long row, int column);
  }

  public record Content(long rows, List<Column> columns, Cells cells) {}

  /** The cells on the screen, by row. */
  public record Page(long firstRow, List<Column> columns, List<List<String>> rows) {}

  private final Background pages = new Background(this, "Reading a result");
  private final Background copies = new Background(this, "Copying rows");
  private Content content = new Content(0, List.of(), (row, column) -> "");
  private Page page = new Page(0, List.of(), List.of());
  private long top;
  private long anchor = -1;
  private long cursor = -1;
  private int rowHeight = 1;
  private int digitWidth = 1;

  public Grid(Composite parent) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.NO_BACKGROUND | SWT.V_SCROLL | SWT.H_SCROLL);
    GC gc = new GC(this);
    gc.setFont(JFaceResources.getTextFont());
    rowHeight = gc.getFontMetrics().getHeight() + 4;
    digitWidth = gc.stringExtent("0").x;
    gc.dispose();
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> scrollTo(top));
    addListener(SWT.KeyDown, this::type);
    addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    addListener(SWT.MouseDown, this::click);
    addListener(SWT.MouseVerticalWheel, this::wheel);
    getVerticalBar()
        .addListener(SWT.Selection, event -> scrollTo(getVerticalBar().getSelection() * stride()));
    getHorizontalBar().addListener(SWT.Selection, event -> scrollTo(top));
    getAccessible()
        .addAccessibleListener(AccessibleListener.getNameAdapter(event -> event.result = spoken()));
  }

  /** The scroll position stays, as far as the new content reaches. */
  public void show(Content next) {
    content = next;
    if (Math.max(anchor, cursor) >= next.rows()) {
      anchor = -1;
      cursor = -1;
    }
    scrollTo(top);
  }

  /** Selects a row and brings it into view. */
  public void reveal(long row) {
    select(row, false);
  }

  public Page page() {
    return page;
  }

  public boolean isSettled() {
    return pages.isIdle();
  }

  private int visibleRows() {
    return Math.max(1, getClientArea().height / rowHeight - 1);
  }

  /** Rows to a step of the scroll bar, which counts in an int. */
  private long stride() {
    return content.rows() / MOST_SCROLL_STEPS + 1;
  }

  private int indexWidth() {
    return (Math.max(5, Long.toString(content.rows()).length()) + 2) * digitWidth;
  }

  private int widthOf(Column column) {
    return (Math.max(column.characters(), column.name().length()) + 2) * digitWidth;
  }

  private List<Column> columnsFitting(int first) {
    List<Column> fitting = new ArrayList<>();
    int x = indexWidth();
    for (int at = first; at < content.columns().size() && x < getClientArea().width; at++) {
      fitting.add(content.columns().get(at));
      x += widthOf(content.columns().get(at));
    }
    return fitting;
  }

  private void scrollTo(long row) {
    int visible = visibleRows();
    top = Math.max(0, Math.min(row, content.rows() - visible));
    int steps = (int) ((content.rows() + stride() - 1) / stride());
    int thumb = (int) Math.max(1, visible / stride());
    getVerticalBar().setValues((int) (top / stride()), 0, Math.max(1, steps), thumb, 1, thumb);
    ScrollBar across = getHorizontalBar();
    int all = content.columns().size();
    int room = getClientArea().width - indexWidth();
    int atEnd = 0;
    while (atEnd < all && (room -= widthOf(content.columns().get(all - 1 - atEnd))) >= 0) {
      atEnd++;
    }
    across.setValues(across.getSelection(), 0, Math.max(1, all), Math.max(1, atEnd), 1, 4);
    Content data = content;
    long first = top;
    long end = Math.min(data.rows(), first + visible + 1);
    int left = across.getSelection();
    List<Column> columns = columnsFitting(left);
    pages.request(
        cancellation -> new Page(first, columns, read(data, first, end, left, columns.size())),
        read -> {
          page = read;
          redraw();
        });
  }

  private static List<List<String>> read(Content data, long first, long end, int left, int width) {
    return LongStream.range(first, end)
        .mapToObj(
            row ->
                IntStream.range(left, left + width)
                    .mapToObj(column -> data.cells().text(row, column))
                    .toList())
        .toList();
  }

  private void wheel(Event event) {
    // The scroll bar's own wheel step grows with its page, and is a whole stride at least.
    event.doit = false;
    scrollTo(top - event.count);
  }

  private void click(Event event) {
    setFocus();
    if (event.y >= rowHeight) {
      select(page.firstRow() + event.y / rowHeight - 1, (event.stateMask & SWT.SHIFT) != 0);
    }
  }

  private void type(Event event) {
    boolean extend = (event.stateMask & SWT.SHIFT) != 0;
    switch (event.keyCode) {
      case SWT.ARROW_UP -> select(cursor - 1, extend);
      case SWT.ARROW_DOWN -> select(cursor + 1, extend);
      case SWT.PAGE_UP -> select(cursor - visibleRows(), extend);
      case SWT.PAGE_DOWN -> select(cursor + visibleRows(), extend);
      case SWT.HOME -> select(0, extend);
      case SWT.END -> select(content.rows() - 1, extend);
      case SWT.ARROW_LEFT, SWT.ARROW_RIGHT -> {
        ScrollBar across = getHorizontalBar();
        across.setSelection(across.getSelection() + (event.keyCode == SWT.ARROW_LEFT ? -1 : 1));
        scrollTo(top);
      }
      default -> {}
    }
  }

  private void select(long row, boolean extend) {
    cursor = Math.max(0, Math.min(row, content.rows() - 1));
    anchor = extend && anchor >= 0 ? anchor : cursor;
    scrollTo(Math.max(Math.min(top, cursor), cursor - visibleRows() + 1));
  }

  /** Puts the selected rows on the clipboard, with tabs between cells. */
  public void copy() {
    Content data = content;
    int width = data.columns().size();
    long first = Math.min(anchor, cursor);
    long end = Math.max(anchor, cursor) + 1;
    if (first < 0 || (end - first) * width > MOST_COPIED_CELLS) {
      getDisplay().beep();
      return;
    }
    copies.request(
        cancellation ->
            read(data, first, end, 0, width).stream()
                .map(row -> String.join("\t", row))
                .collect(joining(System.lineSeparator())),
        text -> {
          Clipboard clipboard = new Clipboard(getDisplay());
          clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
          clipboard.dispose();
        });
  }

  private String spoken() {
    long line = cursor - page.firstRow();
    return line >= 0 && line < page.rows().size()
        ? "Element " + cursor + ": " + String.join(", ", page.rows().get((int) line))
        : "Table of " + content.rows() + " elements";
  }

  private void paint(GC gc) {
    Palette palette = Palette.of(this);
    Rectangle area = getClientArea();
    gc.setFont(JFaceResources.getTextFont());
    gc.setBackground(palette.paper());
    gc.fillRectangle(area);
    for (int line = 0; line < page.rows().size(); line++) {
      long row = page.firstRow() + line;
      int y = (line + 1) * rowHeight;
      boolean selected = row >= Math.min(anchor, cursor) && row <= Math.max(anchor, cursor);
      gc.setBackground(
          selected ? palette.selection() : row % 2 == 0 ? palette.paper() : palette.stripe());
      gc.fillRectangle(0, y, area.width, rowHeight);
      paintRow(gc, palette, y, Long.toString(row), page.rows().get(line));
    }
    gc.setBackground(palette.stripe());
    gc.fillRectangle(0, 0, area.width, rowHeight);
    paintRow(gc, palette, 0, "index", page.columns().stream().map(Column::name).toList());
    gc.setForeground(palette.rule());
    gc.drawLine(0, rowHeight - 1, area.width, rowHeight - 1);
    gc.drawLine(indexWidth(), 0, indexWidth(), area.height);
  }

  private void paintRow(GC gc, Palette palette, int y, String index, List<String> cells) {
    int right = indexWidth();
    gc.setForeground(palette.faint());
    gc.drawString(index, right - (index.length() + 1) * digitWidth, y + 2, true);
    for (int column = 0; column < cells.size(); column++) {
      String text = cells.get(column);
      right += widthOf(page.columns().get(column));
      gc.setForeground(
          y == 0 ? palette.faint() : text.equalsIgnoreCase("nan") ? palette.bad() : palette.ink());
      gc.drawString(text, right - (text.length() + 1) * digitWidth, y + 2, true);
    }
  }
}
