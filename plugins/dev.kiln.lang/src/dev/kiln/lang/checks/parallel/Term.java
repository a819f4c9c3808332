package dev.kiln.lang.checks.parallel;

import dev.kiln.lang.tree.BinaryOperator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A value as a formula of the work-item's ids and of things that are not known. A pointer is an
 * object plus an offset in bytes. Terms are small: {@link Terms} makes a large one opaque.
 *
 * @param number a constant's value, an id's dimension, a parameter's position, an object's size, a
 *     slot, or for a binary operator 1 if it is unsigned
 * @param traits what holds of this term or of any below it
 * @param parameters a bit for each parameter of the function that it depends on
 * @param fingerprint a hash of the formula, which stands in for it in comparisons
 */
record Term(
    Kind kind,
    long number,
    @Nullable BinaryOperator operator,
    List<Term> operands,
    int traits,
    long parameters,
    int size,
    long fingerprint) {

  /** It differs between the work-items of one group. */
  static final int VARIES = 1;

  /** It differs between groups. */
  static final int BY_GROUP = 2;

  /** Something about it was lost, so it may vary even if {@link #VARIES} is not set. */
  static final int UNSURE = 4;

  /** It is computed from an id, and not merely loaded from where an id points. */
  static final int FROM_ID = 8;

  /** It depends on values in memory that differ between work-items. */
  static final int FROM_DATA = 16;

  enum Kind {
    CONSTANT,
    LOCAL_ID,
    GLOBAL_ID,
    GROUP_ID,
    LOCAL_SIZE,
    GLOBAL_SIZE,
    LOCAL_OBJECT,
    GLOBAL_OBJECT,
    PARAMETER,
    /** A value of which only the traits are known. */
    OPAQUE,
    BINARY,
    NOT,
    SELECT,
    /** Its constant operand, kept from deciding a branch that later iterations may take. */
    HELD,
    /** A struct or vector, and the new value of one slot. */
    WITH,
    /** One slot of a parameter. */
    PART
  }

  boolean has(int anyOfTraits) {
    return (traits & anyOfTraits) != 0;
  }

  /** Whether nothing at all is known of it. */
  boolean isLost() {
    return kind == Kind.OPAQUE && traits == UNSURE && parameters == 0;
  }

  boolean isConstant() {
    return kind == Kind.CONSTANT;
  }

  boolean isTrue() {
    return isConstant() && number != 0;
  }

  /** Whether enough is known to work it out for given work-items. */
  boolean isKnown() {
    return !has(UNSURE) && parameters == 0;
  }

  /** Whether it is surely the same for all work-items of a group. */
  boolean isUniform() {
    return isKnown() && !has(VARIES);
  }

  Term operand(int index) {
    return operands.get(index);
  }

  /** What a pointer points into; null if that is not known. */
  @Nullable Term object() {
    if (kind == Kind.BINARY
        && (operator == BinaryOperator.ADD || operator == BinaryOperator.SUBTRACT)) {
      return operand(0).object();
    }
    return kind == Kind.LOCAL_OBJECT || kind == Kind.GLOBAL_OBJECT || kind == Kind.PARAMETER
        ? this
        : null;
  }

  void forEachLeaf(Consumer<Term> action) {
    if (operands.isEmpty()) {
      action.accept(this);
    }
    for (Term operand : operands) {
      operand.forEachLeaf(action);
    }
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Term that && fingerprint == that.fingerprint;
  }

  @Override
  public int hashCode() {
    return Long.hashCode(fingerprint);
  }
}
