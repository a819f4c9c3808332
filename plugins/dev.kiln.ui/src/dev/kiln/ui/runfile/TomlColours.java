package dev.kiln.ui.runfile;

import dev.kiln.ui.preferences.Style;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.ITypedRegion;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.jface.text.presentation.PresentationReconciler;
import org.eclipse.jface.text.rules.DefaultDamagerRepairer;
import org.eclipse.jface.text.rules.RuleBasedScanner;
import org.eclipse.jface.text.source.ISourceViewer;

/** Colours TOML a line at a time, in the OpenCL editor's colours. */
final class TomlColours extends DefaultDamagerRepairer {
  /** Each style has the group of its own index in {@link #TOKEN}. */
  private static final List<Style> STYLES =
      List.of(Style.COMMENT, Style.KEYWORD, Style.STRING, Style.FIELD, Style.NUMBER);

  private static final Pattern TOKEN =
      Pattern.compile(
          String.join(
              "|",
              "(#.*)",
              "(^[ \\t]*+\\[\\[?[A-Za-z][\\w.]*+]]?)",
              "(\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'[^'\\n]*+'?)",
              "([\\w-]++(?=[ \\t]*+=))",
              "([\\w.+-]++)"),
          Pattern.MULTILINE);

  private final ISourceViewer viewer;

  private TomlColours(ISourceViewer viewer) {
    super(new RuleBasedScanner());
    this.viewer = viewer;
  }

  static PresentationReconciler reconciler(ISourceViewer viewer) {
    TomlColours colours = new TomlColours(viewer);
    PresentationReconciler reconciler = new PresentationReconciler();
    reconciler.setDamager(colours, IDocument.DEFAULT_CONTENT_TYPE);
    reconciler.setRepairer(colours, IDocument.DEFAULT_CONTENT_TYPE);
    return reconciler;
  }

  @Override
  public void createPresentation(TextPresentation presentation, ITypedRegion region) {
    boolean dark = Style.isDark(viewer.getTextWidget().getBackground().getRGB());
    int end = region.getOffset();
    Matcher token = TOKEN.matcher(fDocument.get()).region(end, end + region.getLength());
    while (token.find()) {
      int group = 1;
      while (token.start(group) < 0) {
        group++;
      }
      addRange(presentation, end, token.start() - end, fDefaultTextAttribute);
      addRange(
          presentation,
          token.start(),
          token.end() - token.start(),
          STYLES.get(group - 1).attribute(dark));
      end = token.end();
    }
    addRange(
        presentation, end, region.getOffset() + region.getLength() - end, fDefaultTextAttribute);
  }
}
