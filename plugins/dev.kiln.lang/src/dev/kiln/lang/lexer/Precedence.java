package dev.kiln.lang.lexer;

/** How tightly C's binary operators bind. */
public final class Precedence {
  private Precedence() {}

  /** From 1 for {@code ||} to 10 for {@code *}; 0 for any other token. */
  public static int of(String operator) {
    return switch (operator) {
      case "||" -> 1;
      case "&&" -> 2;
      case "|" -> 3;
      case "^" -> 4;
      case "&" -> 5;
      case "==", "!=" -> 6;
      case "<", ">", "<=", ">=" -> 7;
      case "<<", ">>" -> 8;
      case "+", "-" -> 9;
      case "*", "/", "%" -> 10;
      default -> 0;
    };
  }
}
