package dev.kiln.lang.parser;

import org.antlr.runtime.CommonToken;
import org.antlr.runtime.Token;
import org.antlr.runtime.TokenSource;
import org.antlr.runtime.TokenStream;
import org.jspecify.annotations.Nullable;

/**
 * Feeds a view to the generated parser. Whether a name is a type is decided each time that the
 * parser looks, since a declaration that it has just read may have changed the answer.
 */
final class ViewStream implements TokenStream {
  /** The parser hands tokens only to our own hooks, which ask the view instead. */
  private static final Token ANY = new CommonToken(Token.INVALID_TOKEN_TYPE, "");

  final View view;
  final TypedefScopes scopes = new TypedefScopes();
  private final int[] types;
  private int position;
  private int lastMark;
  private int furthest;

  ViewStream(View view) {
    this.view = view;
    this.types = view.types;
  }

  /** The last position looked at: after a failure, the first token that fits no rule. */
  int furthest() {
    return Math.min(furthest, types.length);
  }

  @Override
  public int LA(int offset) {
    int at = position + offset - 1;
    furthest = Math.max(furthest, at);
    if (at >= types.length) {
      return TokenTypes.END;
    }
    return scopes.isEmpty() ? types[at] : typeInScope(at);
  }

  private int typeInScope(int at) {
    int type = types[at];
    if ((type != TokenTypes.IDENTIFIER && type != TokenTypes.TYPE_NAME) || view.isFixed(at)) {
      return type;
    }
    boolean isType = scopes.isType(view.text(at), type == TokenTypes.TYPE_NAME);
    return isType ? TokenTypes.TYPE_NAME : TokenTypes.IDENTIFIER;
  }

  @Override
  public void consume() {
    position = Math.min(position + 1, types.length);
  }

  @Override
  public int index() {
    return position;
  }

  @Override
  public int mark() {
    lastMark = position;
    return position;
  }

  @Override
  public void rewind(int marker) {
    position = marker;
  }

  @Override
  public void rewind() {
    position = lastMark;
  }

  @Override
  public void release(int marker) {}

  @Override
  public void seek(int index) {
    position = index;
  }

  @Override
  public int size() {
    return types.length;
  }

  @Override
  public Token LT(int offset) {
    return ANY;
  }

  @Override
  public Token get(int index) {
    return ANY;
  }

  @Override
  public @Nullable TokenSource getTokenSource() {
    return null;
  }

  @Override
  public String getSourceName() {
    return "";
  }

  @Override
  public String toString(int start, int stop) {
    return "";
  }

  @Override
  public String toString(Token start, Token stop) {
    return "";
  }
}
