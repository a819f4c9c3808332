package dev.kiln.ui.editor.navigation;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.typing.Lines;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.hyperlink.AbstractHyperlinkDetector;
import org.eclipse.jface.text.hyperlink.IHyperlink;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Ctrl+click. The link is resolved when it is followed, so moving the pointer costs nothing. */
public final class DeclarationLinks extends AbstractHyperlinkDetector {
  private static final Pattern INCLUDED =
      Pattern.compile("\\s*#\\s*include\\s*(\"[^\"]*\"|<[^>]*>)");

  @Override
  public IHyperlink @Nullable [] detectHyperlinks(
      ITextViewer viewer, IRegion region, boolean several) {
    if (!(getAdapter(ITextEditor.class) instanceof OpenClEditor editor)) {
      return null;
    }
    int offset = region.getOffset();
    int line = Lines.startAt(viewer.getDocument(), offset);
    Matcher include = INCLUDED.matcher(Lines.textAt(viewer.getDocument(), offset));
    if (include.lookingAt()
        && offset >= line + include.start(1)
        && offset < line + include.end(1)) {
      return link(editor, line + include.start(1), line + include.end(1));
    }
    return editor.tokens().between(offset + 1, offset + 1).stream()
        .filter(token -> token.kind() == TokenKind.IDENTIFIER && !Keywords.isKeyword(token.text()))
        .findFirst()
        .map(token -> link(editor, token.start(), token.end()))
        .orElse(null);
  }

  private static IHyperlink[] link(OpenClEditor editor, int start, int end) {
    return new IHyperlink[] {new Link(editor, new Region(start, end - start))};
  }

  private record Link(OpenClEditor editor, IRegion region) implements IHyperlink {
    @Override
    public IRegion getHyperlinkRegion() {
      return region;
    }

    @Override
    public @Nullable String getTypeLabel() {
      return null;
    }

    @Override
    public String getHyperlinkText() {
      return "Open Declaration";
    }

    @Override
    public void open() {
      Navigation.openDeclaration(editor, region.getOffset() + 1);
    }
  }
}
