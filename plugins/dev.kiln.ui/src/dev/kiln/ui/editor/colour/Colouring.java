package dev.kiln.ui.editor.colour;

import dev.kiln.ui.editor.typing.DocumentTokens;
import dev.kiln.ui.editor.typing.Lines;
import dev.kiln.ui.preferences.EditorPreferences;
import dev.kiln.ui.preferences.Style;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextListener;
import org.eclipse.jface.text.IViewportListener;
import org.eclipse.jface.text.JFaceTextUtil;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.TextAttribute;
import org.eclipse.jface.text.TextEvent;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.jface.util.IPropertyChangeListener;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Listener;
import org.jspecify.annotations.Nullable;

/**
 * Colours only the lines on and near the screen, so a key costs the same in a file of any length.
 * Each pass works out how those lines should look, and hands the widget the ones that differ from
 * what it was last given. Colours from the last check lie over those of the tokens.
 */
public final class Colouring implements ITextListener {
  /** Lines above and below the screen, so that a page of scrolling shows coloured text at once. */
  private static final int MARGIN = 80;

  private final ProjectionViewer viewer;
  private final DocumentTokens tokens;
  private final Runnable onScroll;
  private final Map<Style, TextAttribute> attributes = new EnumMap<>(Style.class);
  private final Listener afterPaint = event -> event.display.asyncExec(this::followViewport);
  private final IViewportListener afterScroll = pixel -> followViewport();
  private final IPropertyChangeListener afterPreference =
      event -> Display.getDefault().asyncExec(this::restyle);
  private Map<Integer, List<@Nullable Style>> shownLines = new HashMap<>();
  private List<Run> semantic = List.of();
  private int shownLineCount;
  private int shownTop = -1;
  private int shownBottom = -1;
  private boolean dark;
  private boolean disposed;

  public Colouring(ProjectionViewer viewer, DocumentTokens tokens, Runnable onScroll) {
    this.viewer = viewer;
    this.tokens = tokens;
    this.onScroll = onScroll;
    viewer.addTextListener(this);
    viewer.addViewportListener(afterScroll);
    viewer.getTextWidget().addListener(SWT.Paint, afterPaint);
    EditorPreferences.store().addPropertyChangeListener(afterPreference);
    restyle();
  }

  public void dispose() {
    disposed = true;
    EditorPreferences.store().removePropertyChangeListener(afterPreference);
    viewer.removeTextListener(this);
    viewer.removeViewportListener(afterScroll);
    if (viewer.getTextWidget() != null) {
      viewer.getTextWidget().removeListener(SWT.Paint, afterPaint);
    }
  }

  /** The unfolded stretches of whole lines that are kept coloured. */
  public List<IRegion> window() {
    return window(MARGIN);
  }

  private List<IRegion> window(int margin) {
    StyledText widget = viewer.getTextWidget();
    int top = Math.max(0, widget.getTopIndex() - margin);
    int bottom =
        Math.min(widget.getLineCount() - 1, JFaceTextUtil.getPartialBottomIndex(widget) + margin);
    List<IRegion> pieces = new ArrayList<>();
    int previous = -2;
    for (int shown = top; shown <= bottom; shown++) {
      int index = viewer.widgetLine2ModelLine(shown);
      if (index < 0) {
        continue;
      }
      IRegion line = Lines.region(tokens.document(), index);
      int start =
          index == previous + 1 ? pieces.remove(pieces.size() - 1).getOffset() : line.getOffset();
      pieces.add(new Region(start, Lines.end(line) - start));
      previous = index;
    }
    return pieces;
  }

  /** Moves the last check's colours along with an edit. */
  public void follow(DocumentEvent edit) {
    semantic = semantic.stream().map(run -> run.after(edit)).toList();
  }

  public void show(SemanticRuns runs) {
    semantic = runs.runs();
    // Two events, so that a key can come between them.
    shownLines.putAll(colour(window(0)));
    viewer
        .getTextWidget()
        .getDisplay()
        .asyncExec(
            () -> {
              if (isLive()) {
                refresh();
              }
            });
  }

  @Override
  public void textChanged(TextEvent event) {
    if (viewer.getDocument() != tokens.document()) {
      return;
    }
    DocumentEvent edit = event.getDocumentEvent();
    String text = Objects.requireNonNullElse(event.getText(), "");
    IRegion changed = viewer.widgetRange2ModelRange(new Region(event.getOffset(), text.length()));
    int added =
        edit == null
            ? 0
            : breaksIn(text) - breaksIn(Objects.requireNonNullElse(event.getReplacedText(), ""));
    boolean isPlain =
        event.getViewerRedrawState()
            && (edit != null || !text.isEmpty())
            && tokens.document().getNumberOfLines() == shownLineCount + added;
    if (changed != null && isPlain && Lines.end(changed) <= tokens.document().getLength()) {
      forgetLines(changed, added);
    } else {
      shownLines.clear();
    }
    if (event.getViewerRedrawState()) {
      // A key pays only for the screen. The margins follow with its check, or with a scroll.
      shownLines.putAll(colour(window(0)));
    }
  }

  /** The widget moves the styles of the lines below an edit, so those need only new numbers. */
  private void forgetLines(IRegion changed, int added) {
    int first = Lines.indexAt(tokens.document(), changed.getOffset());
    int last = Lines.indexAt(tokens.document(), Lines.end(changed));
    Map<Integer, List<@Nullable Style>> kept = new HashMap<>();
    shownLines.forEach(
        (line, styles) -> {
          if (line < first || line + added > last) {
            kept.put(line < first ? line : line + added, styles);
          }
        });
    shownLines = kept;
  }

  private static int breaksIn(String text) {
    return (int) (text + " ").lines().count() - 1;
  }

  private boolean isLive() {
    return !disposed && viewer.getTextWidget() != null && viewer.getDocument() == tokens.document();
  }

  private void followViewport() {
    if (!isLive()) {
      return;
    }
    if (dark != Style.isDark(viewer.getTextWidget().getBackground().getRGB())) {
      restyle();
    }
    int top = viewer.getTopIndex();
    int bottom = viewer.getBottomIndex();
    if (top != shownTop || bottom != shownBottom) {
      shownTop = top;
      shownBottom = bottom;
      refresh();
      onScroll.run();
    }
  }

  private void restyle() {
    if (isLive()) {
      dark = Style.isDark(viewer.getTextWidget().getBackground().getRGB());
      attributes.clear();
      shownLines.clear();
      refresh();
    }
  }

  private void refresh() {
    shownLines = colour(window());
  }

  /** Returns the styles that these lines now have. */
  private Map<Integer, List<@Nullable Style>> colour(List<IRegion> pieces) {
    Map<Integer, List<@Nullable Style>> wanted = new HashMap<>();
    for (IRegion piece : pieces) {
      List<@Nullable Style> styles = stylesOf(piece);
      IDocument document = tokens.document();
      int start = -1;
      int end = -1;
      int last = Lines.indexAt(document, Lines.end(piece));
      for (int index = Lines.indexAt(document, piece.getOffset()); index <= last; index++) {
        IRegion line = Lines.region(document, index);
        int from = line.getOffset() - piece.getOffset();
        List<@Nullable Style> ofLine = styles.subList(from, from + line.getLength());
        wanted.put(index, ofLine);
        if (!ofLine.equals(shownLines.get(index))) {
          start = start < 0 ? from : start;
          end = from + line.getLength();
        }
      }
      if (end > start) {
        present(piece.getOffset() + start, styles.subList(start, end));
      }
    }
    shownLineCount = tokens.document().getNumberOfLines();
    return wanted;
  }

  /** A style for each character. */
  private List<@Nullable Style> stylesOf(IRegion piece) {
    @Nullable Style[] styles = new Style[piece.getLength()];
    int offset = piece.getOffset();
    for (List<Run> layer :
        List.of(LexicalRuns.of(tokens.between(offset, Lines.end(piece))), semantic)) {
      for (Run run : layer) {
        int end = Math.min(styles.length, run.end() - offset);
        for (int i = Math.max(0, run.start() - offset); i < end; i++) {
          if (styles[i] != Style.COMMENT
              || run.style() == Style.INACTIVE
              || run.style() == Style.TASK_TAG) {
            styles[i] = run.style();
          }
        }
      }
    }
    return Arrays.asList(styles);
  }

  private void present(int offset, List<@Nullable Style> styles) {
    TextPresentation presentation = new TextPresentation(new Region(offset, styles.size()), 64);
    for (int start = 0, end = 1; start < styles.size(); start = end++) {
      Style style = styles.get(start);
      while (end < styles.size() && styles.get(end) == style) {
        end++;
      }
      StyleRange range = new StyleRange(offset + start, end - start, null, null);
      if (style != null) {
        TextAttribute attribute = attributes.computeIfAbsent(style, key -> key.attribute(dark));
        range.foreground = attribute.getForeground();
        range.fontStyle = attribute.getStyle();
      }
      presentation.addStyleRange(range);
    }
    viewer.changeTextPresentation(presentation, false);
  }
}
