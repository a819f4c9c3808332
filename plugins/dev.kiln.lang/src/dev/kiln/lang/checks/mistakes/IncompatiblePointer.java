package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;

/** An implicit conversion between pointers that C forbids, and that newer compilers reject. */
public final class IncompatiblePointer {
  private IncompatiblePointer() {}

  public static void check(Expr.Conversion conversion, Inspection at) {
    if (!(conversion.type().bare() instanceof PointerType to)
        || !(conversion.operand().type().bare() instanceof PointerType from)) {
      return;
    }
    Type wanted = to.pointee();
    Type given = from.pointee();
    if (wanted.isVoid()
        || given.isVoid()
        || Types.compatible(wanted, given)
        || differInSign(wanted, given)) {
      return;
    }
    String message =
        "'%s' is used as '%s' without a cast".formatted(from.spelling(), to.spelling());
    at.report(Check.INCOMPATIBLE_POINTER.at(conversion, message));
  }

  private static boolean differInSign(Type first, Type second) {
    ScalarType a = first.arithmetic();
    ScalarType b = second.arithmetic();
    return a != null && b != null && a.isInteger() && b.isInteger() && a.size() == b.size();
  }
}
