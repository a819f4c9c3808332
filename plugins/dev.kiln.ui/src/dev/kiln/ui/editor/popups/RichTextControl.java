package dev.kiln.ui.editor.popups;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.ui.editor.colour.LexicalRuns;
import dev.kiln.ui.editor.colour.Run;
import dev.kiln.ui.preferences.EditorPreferences;
import dev.kiln.ui.preferences.Style;
import java.util.Objects;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IInformationControlExtension2;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.graphics.RGB;
import org.eclipse.swt.layout.FillLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.jspecify.annotations.Nullable;

/** Shows a {@link RichText}, with its code in the editor's font and colours. */
public final class RichTextControl extends AbstractInformationControl
    implements IInformationControlExtension2 {
  public static final IInformationControlCreator CREATOR =
      parent -> new RichTextControl(parent, false, RichTextControl.LARGEST);

  /** A list of proposals takes its description's size constraint as the least size. */
  public static final IInformationControlCreator BESIDE_LIST =
      parent -> new RichTextControl(parent, false, new Point(420, 120));

  public static final IInformationControlCreator FOCUSABLE =
      parent -> new RichTextControl(parent, true, RichTextControl.LARGEST);

  private static final int MARGIN = 6;
  private static final Color BORDER = new Color(150, 150, 150);
  private static final Point LARGEST = new Point(720, 420);

  private final boolean focusable;
  private final Point constraint;
  private @Nullable StyledText widget;

  private RichTextControl(Shell parent, boolean focusable, Point constraint) {
    super(parent, focusable);
    this.focusable = focusable;
    this.constraint = constraint;
    create();
  }

  @Override
  protected void createContent(Composite parent) {
    // Without a compositor nothing else parts a pop-up from the text behind it.
    FillLayout frame = new FillLayout();
    frame.marginWidth = 1;
    frame.marginHeight = 1;
    parent.setLayout(frame);
    parent.addPaintListener(
        event -> {
          event.gc.setBackground(BORDER);
          event.gc.fillRectangle(parent.getClientArea());
        });
    StyledText text =
        new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | (focusable ? SWT.V_SCROLL : SWT.NONE));
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setAlwaysShowScrollBars(false);
    text.setCaret(null);
    // The palette is made for the editor's background, which the theme would replace later.
    RGB background = EditorPreferences.background();
    text.setData("org.eclipse.e4.ui.css.disabled", true);
    text.setBackground(new Color(background));
    text.setForeground(Style.isDark(background) ? new Color(215, 215, 215) : new Color(0, 0, 0));
    text.addListener(SWT.MouseUp, event -> follow(text, new Point(event.x, event.y)));
    widget = text;
  }

  private void follow(StyledText text, Point click) {
    int offset = text.getOffsetAtPoint(click);
    StyleRange style =
        offset < 0 || offset >= text.getCharCount() ? null : text.getStyleRangeAtOffset(offset);
    if (style != null && style.data instanceof Runnable action && text.getSelectionCount() == 0) {
      dispose();
      action.run();
    }
  }

  @Override
  public void setInput(Object input) {
    StyledText text = Objects.requireNonNull(widget);
    text.setText(input.toString());
    if (input instanceof RichText rich) {
      int offset = 0;
      for (RichText.Paragraph paragraph : rich.paragraphs()) {
        style(text, offset, paragraph);
        offset += paragraph.text().length() + 1;
      }
    }
  }

  private static void style(StyledText text, int offset, RichText.Paragraph paragraph) {
    boolean dark = Style.isDark(EditorPreferences.background());
    StyleRange range = new StyleRange(offset, paragraph.text().length(), null, null);
    switch (paragraph.look()) {
      case PROSE -> {}
      case FAINT -> range.foreground = Style.COMMENT.attribute(dark).getForeground();
      case CODE -> range.font = JFaceResources.getTextFont();
      case LINK -> {
        range.foreground = Style.FUNCTION.attribute(dark).getForeground();
        range.underline = true;
        range.underlineStyle = SWT.UNDERLINE_LINK;
        range.data = paragraph.action();
      }
    }
    text.setStyleRange(range);
    if (paragraph.look() == RichText.Look.CODE) {
      for (Run run : LexicalRuns.of(Lexer.tokenize(paragraph.text()))) {
        StyleRange token =
            new StyleRange(
                offset + run.start(),
                run.end() - run.start(),
                run.style().attribute(dark).getForeground(),
                null);
        token.font = range.font;
        text.setStyleRange(token);
      }
    }
  }

  @Override
  public boolean hasContents() {
    return widget != null && widget.getCharCount() > 0;
  }

  @Override
  public Point computeSizeConstraints(int widthInChars, int heightInChars) {
    return new Point(constraint.x, constraint.y);
  }

  @Override
  public Point computeSizeHint() {
    Point size = getShell().computeSize(SWT.DEFAULT, SWT.DEFAULT, true);
    return size.x <= LARGEST.x ? size : getShell().computeSize(LARGEST.x, SWT.DEFAULT, true);
  }

  @Override
  public void setFocus() {
    super.setFocus();
    Objects.requireNonNull(widget).setFocus();
  }

  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return FOCUSABLE;
  }
}
