package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.TokenKind;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of one top-level declaration, after preprocessing. The same object serves every
 * analysis in which the declaration's text and the macros that it uses are the same.
 */
public final class Tokens {
  private final Token[] ofChunk;
  private final Splitter.Piece piece;
  private final boolean spoiled;
  private @Nullable Object memo;

  Tokens(Token[] ofChunk, Splitter.Piece piece, boolean spoiled) {
    this.ofChunk = ofChunk;
    this.piece = piece;
    this.spoiled = spoiled;
  }

  public int size() {
    return piece.end() - piece.start();
  }

  public String text(int index) {
    return get(index).text;
  }

  public TokenKind kind(int index) {
    return get(index).kind();
  }

  /** Whether the token, or the use of a macro that starts with it, is the first on its line. */
  public boolean isFirstOnLine(int index) {
    return get(index).has(Token.FIRST_ON_LINE);
  }

  /** Whether a string or character lacks its closing quote. */
  public boolean isUnterminated(int index) {
    return get(index).has(Token.UNTERMINATED);
  }

  /**
   * If the declaration was cut short because a function began inside it, the index, beyond its own
   * tokens, of that function's opening brace; otherwise -1.
   */
  public int interruption() {
    return piece.interruption() < 0 ? -1 : piece.interruption() - piece.start();
  }

  /** Whether the preprocessor reported an error here, of which syntax errors would be echoes. */
  public boolean isSpoiled() {
    return spoiled;
  }

  /** What later stages keep about these tokens, for just as long as the tokens are kept. */
  public synchronized <T> T memo(Class<T> type, Supplier<T> create) {
    if (memo == null) {
      memo = create.get();
    }
    return type.cast(memo);
  }

  int startInChunk() {
    return piece.start();
  }

  Token get(int index) {
    return ofChunk[piece.start() + index];
  }
}
