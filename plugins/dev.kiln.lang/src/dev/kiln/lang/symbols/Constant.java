package dev.kiln.lang.symbols;

/** A scalar's value, known when the program is compiled. */
public sealed interface Constant {
  boolean isZero();

  /** An integer, sign-extended or zero-extended to 64 bits as its type says. */
  record Integral(long value) implements Constant {
    @Override
    public boolean isZero() {
      return value == 0;
    }
  }

  /** A floating-point number. */
  record Floating(double value) implements Constant {
    @Override
    public boolean isZero() {
      return value == 0;
    }
  }
}
