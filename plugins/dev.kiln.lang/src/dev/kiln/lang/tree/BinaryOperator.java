package dev.kiln.lang.tree;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An operator with two operands, other than assignment and the comma. */
public enum BinaryOperator {
  MULTIPLY("*"),
  DIVIDE("/"),
  REMAINDER("%"),
  ADD("+"),
  SUBTRACT("-"),
  SHIFT_LEFT("<<"),
  SHIFT_RIGHT(">>"),
  LESS("<"),
  GREATER(">"),
  LESS_OR_EQUAL("<="),
  GREATER_OR_EQUAL(">="),
  EQUAL("=="),
  NOT_EQUAL("!="),
  BIT_AND("&"),
  BIT_XOR("^"),
  BIT_OR("|"),
  AND("&&"),
  OR("||");

  private static final Map<String, BinaryOperator> BY_SPELLING = new HashMap<>();

  static {
    for (BinaryOperator operator : values()) {
      BY_SPELLING.put(operator.spelling + "=", operator);
    }
    for (BinaryOperator operator : values()) {
      BY_SPELLING.put(operator.spelling, operator);
    }
  }

  private final String spelling;

  BinaryOperator(String spelling) {
    this.spelling = spelling;
  }

  /** The operator spelled so, or that of a compound assignment; null for a plain {@code =}. */
  public static @Nullable BinaryOperator of(String spelling) {
    return BY_SPELLING.get(spelling);
  }

  public String spelling() {
    return spelling;
  }

  public boolean isComparison() {
    return compareTo(LESS) >= 0 && compareTo(NOT_EQUAL) <= 0;
  }

  public boolean isShift() {
    return this == SHIFT_LEFT || this == SHIFT_RIGHT;
  }

  public boolean isLogical() {
    return this == AND || this == OR;
  }

  public boolean needsIntegers() {
    return switch (this) {
      case REMAINDER, SHIFT_LEFT, SHIFT_RIGHT, BIT_AND, BIT_XOR, BIT_OR -> true;
      default -> false;
    };
  }
}
