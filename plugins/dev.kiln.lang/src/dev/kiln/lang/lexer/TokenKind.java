package dev.kiln.lang.lexer;

/** The kinds of preprocessing token (C99 6.4), and comments. */
public enum TokenKind {
  /** Keywords too. */
  IDENTIFIER,
  NUMBER,
  CHARACTER,
  STRING,
  PUNCTUATOR,
  LINE_COMMENT,
  BLOCK_COMMENT,
  /** A character that belongs to no token, such as {@code @}. */
  OTHER,
  END;

  public boolean isComment() {
    return this == LINE_COMMENT || this == BLOCK_COMMENT;
  }
}
