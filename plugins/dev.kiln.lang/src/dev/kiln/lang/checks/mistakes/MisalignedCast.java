package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.UnaryOperator;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.OptionalLong;

/**
 * A pointer must be aligned to what it points to (OpenCL C 6.3.5). A buffer or an array starts well
 * aligned, so a cast is wrong when the offset from that start provably is not.
 */
public final class MisalignedCast {
  private static final long UNKNOWN = -1;

  /** The remainder of an offset that takes every value, as a work-item's id does. */
  private static final long EVERY = -2;

  private static final int DEEPEST = 12;

  private final Inspection at;
  private final int alignment;

  private MisalignedCast(Inspection at, int alignment) {
    this.at = at;
    this.alignment = alignment;
  }

  public static void check(Expr.Cast cast, Inspection at) {
    if (!(cast.type().bare() instanceof PointerType to)
        || !(cast.operand().type().bare() instanceof PointerType from)) {
      return;
    }
    int alignment = at.layout().alignmentOf(to.pointee());
    if (alignment <= at.layout().alignmentOf(from.pointee()) || at.isDead(cast)) {
      return;
    }
    long remainder = new MisalignedCast(at, alignment).ofAddress(cast.operand(), 0);
    if (remainder > 0 || (remainder == EVERY && !at.takesRemainders())) {
      String fault =
          remainder == EVERY
              ? "for most work-items this address is not"
              : "this address is " + remainder + " past one";
      String advice =
          to.pointee().bare() instanceof VectorType v
              ? "; use vload" + v.length() + " or vstore" + v.length()
              : "";
      String message =
          "a pointer to '%s' must be a multiple of %d bytes, but %s%s"
              .formatted(to.pointee().unqualified().spelling(), alignment, fault, advice);
      at.report(Check.MISALIGNED_CAST.at(cast, message));
    }
  }

  private long ofAddress(Expr address, int depth) {
    Expr origin = at.assignments().origin(address);
    if (depth > DEEPEST) {
      return UNKNOWN;
    } else if (origin instanceof Expr.Name name) {
      return isAlignedStart(name) ? 0 : UNKNOWN;
    } else if (origin instanceof Expr.Cast cast && cast.operand().type().isPointer()) {
      return ofAddress(cast.operand(), depth + 1);
    } else if (origin instanceof Expr.Binary sum
        && sum.operator() == BinaryOperator.ADD
        && sum.left().type().bare() instanceof PointerType pointer) {
      return ofElement(sum.left(), sum.right(), pointer.pointee(), depth);
    } else if (origin instanceof Expr.Unary unary
        && unary.operator() == UnaryOperator.ADDRESS_OF
        && unary.operand().withoutParentheses() instanceof Expr.Index index) {
      return ofElement(index.base(), index.index(), index.type(), depth);
    }
    return UNKNOWN;
  }

  private boolean isAlignedStart(Expr.Name name) {
    Decl.Function function = at.bound().definition();
    return name.type().bare() instanceof ArrayType
        || (function != null
            && function.symbol().isKernel()
            && name.symbol() instanceof VariableSymbol variable
            && variable.kind() == VariableSymbol.Kind.PARAMETER
            && !at.assignments().isChanged(variable));
  }

  private long ofElement(Expr base, Expr index, Type element, int depth) {
    long start = ofAddress(base, depth + 1);
    return start == UNKNOWN
        ? UNKNOWN
        : add(start, ofProduct(index, at.layout().sizeOf(element), depth));
  }

  private long ofProduct(Expr number, long factor, int depth) {
    if (factor % alignment == 0) {
      return 0;
    }
    Expr origin = at.assignments().origin(number);
    OptionalLong constant = Constants.integerOf(origin);
    if (constant.isPresent()) {
      return Math.floorMod(constant.getAsLong() * factor, (long) alignment);
    } else if (origin instanceof Expr.BuiltinCall call) {
      return call.name().equals("get_global_id") || call.name().equals("get_local_id")
          ? EVERY
          : UNKNOWN;
    } else if (depth > DEEPEST || !(origin instanceof Expr.Binary binary)) {
      return UNKNOWN;
    } else {
      return ofOperation(binary, factor, depth + 1);
    }
  }

  private long ofOperation(Expr.Binary binary, long factor, int depth) {
    if (binary.operator() == BinaryOperator.ADD) {
      return add(ofProduct(binary.left(), factor, depth), ofProduct(binary.right(), factor, depth));
    }
    OptionalLong left = Constants.integerOf(binary.left());
    OptionalLong right = Constants.integerOf(binary.right());
    if (binary.operator() == BinaryOperator.MULTIPLY && left.isPresent()) {
      return ofProduct(binary.right(), factor * left.getAsLong(), depth);
    } else if (binary.operator() == BinaryOperator.MULTIPLY && right.isPresent()) {
      return ofProduct(binary.left(), factor * right.getAsLong(), depth);
    } else if (binary.operator() == BinaryOperator.SHIFT_LEFT && right.isPresent()) {
      return ofProduct(binary.left(), factor << right.getAsLong(), depth);
    }
    return UNKNOWN;
  }

  private long add(long first, long second) {
    if (first == UNKNOWN || second == UNKNOWN || (first == EVERY && second == EVERY)) {
      return UNKNOWN;
    }
    return first == EVERY || second == EVERY ? EVERY : (first + second) % alignment;
  }
}
