package dev.kiln.ui.results;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Span;
import dev.kiln.ui.Editors;
import dev.kiln.ui.UiThread;
import dev.kiln.ui.launch.LaunchCommands;
import dev.kiln.ui.plot.Palette;
import dev.kiln.workspace.launch.PreparedLaunch;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** Why a run failed, in full, with a link to each place. */
public final class ProblemsPage {
  private static final int MOST_LISTED = 200;

  private final StyledText text;

  public ProblemsPage(Composite parent) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setMargins(10, 8, 10, 8);
    text.setLineSpacing(3);
    text.setAlwaysShowScrollBars(false);
    text.setCaret(null);
    // The theme reaches the parent only after a view has made its controls.
    UiThread.post(text, () -> Controls.paintLikePlots(text));
    text.addListener(
        SWT.MouseUp,
        event -> {
          int offset = text.getOffsetAtPoint(new Point(event.x, event.y));
          StyleRange style =
              offset >= 0 && offset < text.getCharCount()
                  ? text.getStyleRangeAtOffset(offset)
                  : null;
          if (event.button == 1 && style != null && style.data instanceof Runnable open) {
            open.run();
          }
        });
  }

  public StyledText control() {
    return text;
  }

  /** The message is left out where a diagnostic says the same. */
  public void show(String message, List<Diagnostic> diagnostics, @Nullable PreparedLaunch launch) {
    StringBuilder all = new StringBuilder();
    List<StyleRange> links = new ArrayList<>();
    if (diagnostics.stream().noneMatch(diagnostic -> message.contains(diagnostic.message()))) {
      all.append(message).append('\n');
    }
    for (Diagnostic diagnostic : diagnostics.stream().limit(MOST_LISTED).toList()) {
      links.add(link(all, diagnostic.span(), launch));
      all.append("  ").append(diagnostic.message()).append('\n');
      diagnostic
          .notes()
          .forEach(
              note -> {
                links.add(link(all.append("      "), note.span(), launch));
                all.append("  ").append(note.message()).append('\n');
              });
    }
    Controls.paintLikePlots(text);
    text.setText(all.toString());
    text.setStyleRanges(links.toArray(StyleRange[]::new));
  }

  private StyleRange link(StringBuilder all, Span span, @Nullable PreparedLaunch launch) {
    boolean isHeld =
        launch != null
            && !launch.settings().pointsAtRunFile()
            && span.path().equals(launch.file().source().path());
    String place = isHeld ? "Launch configuration" : span.path().getFileName() + ":" + span.line();
    StyleRange link =
        new StyleRange(all.length(), place.length(), Palette.of(text).series().get(0), null);
    link.underline = true;
    link.underlineStyle = SWT.UNDERLINE_LINK;
    link.data =
        (Runnable)
            () -> {
              if (launch != null && isHeld) {
                LaunchCommands.configure(launch.configuration());
              } else {
                Editors.open(span);
              }
            };
    all.append(place);
    return link;
  }
}
