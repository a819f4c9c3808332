package dev.kiln.ui.editor.typing;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;

/**
 * The raw tokens of any part of a document, at a cost that follows the part. It remembers places
 * from which lexing can start afresh, and forgets those behind an edit. For the UI thread.
 */
public final class DocumentTokens implements IDocumentListener {
  private static final int RESTART_DISTANCE = 2048;

  private final IDocument document;
  private final NavigableSet<Integer> restarts = new TreeSet<>(Set.of(0));

  public DocumentTokens(IDocument document) {
    this.document = document;
    document.addPrenotifiedDocumentListener(this);
  }

  public void dispose() {
    document.removePrenotifiedDocumentListener(this);
  }

  public IDocument document() {
    return document;
  }

  /** The tokens and comments that touch a range. One that goes on past its last line is cut. */
  public List<RawToken> between(int start, int end) {
    int from = restartBefore(Math.max(0, start));
    int to = Lines.endAt(document, Math.min(end, document.getLength()));
    List<RawToken> tokens = new ArrayList<>();
    for (RawToken token : Lexer.tokenize(Lines.text(document, from, to))) {
      if (from + token.end() >= start && from + token.start() < end) {
        tokens.add(
            new RawToken(
                token.kind(),
                token.text(),
                from + token.start(),
                from + token.end(),
                token.firstOnLine(),
                token.inDirective()));
      }
    }
    return tokens;
  }

  /** The comment, string or character in which text typed at an offset would land. */
  public Optional<RawToken> proseAt(int offset) {
    return between(offset, offset).stream().filter(token -> holds(token, offset)).findFirst();
  }

  private static boolean holds(RawToken token, int offset) {
    return switch (token.kind()) {
      case LINE_COMMENT -> true;
      case BLOCK_COMMENT, STRING, CHARACTER -> offset < token.end() || isUnterminated(token);
      default -> false;
    };
  }

  static boolean isUnterminated(RawToken token) {
    Lexer lexer = new Lexer(token.text());
    lexer.next();
    return lexer.isUnterminated();
  }

  private int restartBefore(int offset) {
    int from = Objects.requireNonNull(restarts.floor(Math.max(0, offset - 1)));
    if (offset - from < 2 * RESTART_DISTANCE) {
      return from;
    }
    restarts.addAll(restartsIn(Lines.text(document, from, Lines.endAt(document, offset)), from));
    return Objects.requireNonNull(restarts.floor(offset - 1));
  }

  /** For any thread: the places to restart from, in text that starts at one, at {@code base}. */
  public static List<Integer> restartsIn(String text, int base) {
    List<Integer> found = new ArrayList<>();
    int last = 0;
    Lexer lexer = new Lexer(text);
    while (lexer.next() != TokenKind.END) {
      if (lexer.isFirstOnLine() && lexer.start() - last >= RESTART_DISTANCE) {
        last = lexer.start();
        found.add(base + last);
      }
    }
    return found;
  }

  /**
   * Takes the places that were found in the whole present text, so that a far jump lexes little.
   */
  public void learn(List<Integer> places) {
    restarts.tailSet(0, false).clear();
    restarts.addAll(places);
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {}

  @Override
  public void documentChanged(DocumentEvent event) {
    restarts.tailSet(Math.max(1, event.getOffset()), true).clear();
  }
}
