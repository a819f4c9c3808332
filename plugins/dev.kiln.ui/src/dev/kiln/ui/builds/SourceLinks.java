package dev.kiln.ui.builds;

import dev.kiln.ui.Editors;
import java.io.File;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.IPatternMatchListener;
import org.eclipse.ui.console.PatternMatchEvent;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Makes a link of each place in a log that names a file which exists. */
final class SourceLinks implements IPatternMatchListener {
  private static final Pattern PLACE =
      Pattern.compile(
          "(?<![^\\s\"=])((?:[A-Za-z]:)?[/\\\\][^:\"<>\\r\\n]++)(?::|\", line )(\\d{1,9})(?::\\d+)?");

  private record Link(Path file, int line) implements IHyperlink {
    @Override
    public void linkActivated() {
      Editors.open(file)
          .map(part -> Adapters.adapt(part, ITextEditor.class))
          .ifPresent(this::reveal);
    }

    private void reveal(ITextEditor editor) {
      IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
      try {
        IRegion region = document.getLineInformation(line - 1);
        editor.selectAndReveal(region.getOffset(), region.getLength());
      } catch (BadLocationException shortenedSince) {
        editor.selectAndReveal(document.getLength(), 0);
      }
    }

    @Override
    public void linkEntered() {}

    @Override
    public void linkExited() {}
  }

  @Override
  public void matchFound(PatternMatchEvent event) {
    TextConsole console = (TextConsole) event.getSource();
    try {
      Matcher place =
          PLACE.matcher(console.getDocument().get(event.getOffset(), event.getLength()));
      if (place.matches() && new File(place.group(1)).isFile()) {
        Link link = new Link(Path.of(place.group(1)).normalize(), Integer.parseInt(place.group(2)));
        console.addHyperlink(link, event.getOffset(), event.getLength());
      }
    } catch (BadLocationException clearedMeanwhile) {
      // Nothing is left to link.
    }
  }

  @Override
  public String getPattern() {
    return PLACE.pattern();
  }

  @Override
  public int getCompilerFlags() {
    return 0;
  }

  @Override
  public @Nullable String getLineQualifier() {
    return null;
  }

  @Override
  public void connect(TextConsole console) {}

  @Override
  public void disconnect() {}
}
