package dev.kiln.run.host;

import dev.kiln.run.data.Scalar;
import org.jspecify.annotations.Nullable;

/**
 * An expression of the generated program.
 *
 * @param scalar its type as OpenCL C has it; the text has just that type in the generated language
 * @param binding how tightly it holds together
 * @param bits its value, if it is a literal
 */
record Code(String text, Scalar scalar, Binding binding, @Nullable Long bits) {

  /** The tightest first. The languages agree on these; every other operator gets parentheses. */
  enum Binding {
    ATOM,
    UNARY,
    PRODUCT,
    SUM,
    OTHER,
    CONDITION
  }

  Code(String text, Scalar scalar, Binding binding) {
    this(text, scalar, binding, null);
  }

  static Code atom(String text, Scalar scalar) {
    return new Code(text, scalar, Binding.ATOM);
  }

  /** The text, in parentheses if it binds more loosely than {@code loosest}. */
  String within(Binding loosest) {
    return binding.compareTo(loosest) > 0 ? "(" + text + ")" : text;
  }

  /** Whether it is a truth value, which Java and NumPy do not count with as C does. */
  boolean isCondition() {
    return binding == Binding.CONDITION;
  }
}
