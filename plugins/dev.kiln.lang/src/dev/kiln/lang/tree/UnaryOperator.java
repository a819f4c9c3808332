package dev.kiln.lang.tree;

/** An operator with one operand. */
public enum UnaryOperator {
  PLUS("+"),
  NEGATE("-"),
  NOT("!"),
  COMPLEMENT("~"),
  ADDRESS_OF("&"),
  DEREFERENCE("*"),
  PRE_INCREMENT("++"),
  PRE_DECREMENT("--"),
  POST_INCREMENT("++"),
  POST_DECREMENT("--");

  private final String spelling;

  UnaryOperator(String spelling) {
    this.spelling = spelling;
  }

  public String spelling() {
    return spelling;
  }

  public boolean writesOperand() {
    return compareTo(PRE_INCREMENT) >= 0;
  }
}
