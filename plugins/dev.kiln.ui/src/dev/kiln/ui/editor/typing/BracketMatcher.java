package dev.kiln.ui.editor.typing;

import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import java.util.Collections;
import java.util.List;
import java.util.function.Supplier;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.ICharacterPairMatcher;
import org.jspecify.annotations.Nullable;

/** Finds the partner of the bracket beside the caret, passing over comments and strings. */
public final class BracketMatcher implements ICharacterPairMatcher {
  private static final String OPENING = "([{";
  private static final String CLOSING = ")]}";

  /** Keeps a bracket with no partner from costing a pass over a huge file on every key. */
  private static final int FARTHEST = 1 << 18;

  private static final int STEP = 1 << 13;

  private final Supplier<DocumentTokens> tokens;
  private int anchor = LEFT;

  public BracketMatcher(Supplier<DocumentTokens> tokens) {
    this.tokens = tokens;
  }

  @Override
  public @Nullable IRegion match(IDocument document, int offset) {
    if (offset < 0 || offset > document.getLength()) {
      return null;
    }
    for (RawToken token : tokens.get().between(offset, offset + 1)) {
      boolean opens = OPENING.contains(token.text());
      if (token.text().length() == 1 && (opens || CLOSING.contains(token.text()))) {
        int partner = partnerOf(tokens.get(), token.text().charAt(0), token.start());
        anchor = opens ? LEFT : RIGHT;
        return partner < 0
            ? null
            : new Region(Math.min(partner, token.start()), Math.abs(partner - token.start()) + 1);
      }
    }
    return null;
  }

  /** The offset of the partner of a bracket that stands, or is being typed, at an offset; or -1. */
  static int partnerOf(DocumentTokens tokens, char bracket, int offset) {
    boolean forward = OPENING.indexOf(bracket) >= 0;
    char partner =
        forward
            ? CLOSING.charAt(OPENING.indexOf(bracket))
            : OPENING.charAt(CLOSING.indexOf(bracket));
    int depth = 1;
    for (int distance = 0; distance < FARTHEST; distance += STEP) {
      int start = forward ? offset + 1 + distance : offset - distance - STEP;
      if (start >= tokens.document().getLength() || start + STEP <= 0) {
        break;
      }
      List<RawToken> part = tokens.between(start, start + STEP);
      if (!forward) {
        Collections.reverse(part);
      }
      for (RawToken token : part) {
        if (token.kind() == TokenKind.PUNCTUATOR && token.start() >= start) {
          char c = token.text().charAt(0);
          depth += c == bracket ? 1 : c == partner ? -1 : 0;
          if (depth == 0) {
            return token.start();
          }
        }
      }
    }
    return -1;
  }

  @Override
  public int getAnchor() {
    return anchor;
  }

  @Override
  public void clear() {}

  @Override
  public void dispose() {}
}
