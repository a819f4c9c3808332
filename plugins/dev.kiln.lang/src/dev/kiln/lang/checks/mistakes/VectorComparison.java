package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding.Edit;

/**
 * Where a comparison of vectors holds, its component is -1, with every bit set (OpenCL C 6.5.4).
 */
public final class VectorComparison {
  private VectorComparison() {}

  public static void check(Expr.Binary binary, Inspection at) {
    BinaryOperator operator = binary.operator();
    if (operator == BinaryOperator.EQUAL || operator == BinaryOperator.NOT_EQUAL) {
      check(binary, binary.left(), binary.right(), at);
      check(binary, binary.right(), binary.left(), at);
    }
  }

  private static void check(Expr.Binary test, Expr tested, Expr against, Inspection at) {
    Expr one = scalarIn(against);
    if (one instanceof Expr.IntegerLiteral literal && literal.value() == 1 && isMask(tested, at)) {
      at.report(
          Check.VECTOR_COMPARISON
              .at(test, "a comparison of vectors gives -1 where it holds, and never 1")
              .withRemedy("Compare with -1", Edit.replace(one.first(), one.last(), "-1")));
    }
  }

  private static Expr scalarIn(Expr expression) {
    Expr written = expression.asWritten();
    if (written instanceof Expr.VectorLiteral literal && literal.parts().size() == 1) {
      return literal.parts().get(0).asWritten();
    }
    return written instanceof Expr.Cast cast ? cast.operand().asWritten() : written;
  }

  private static boolean isMask(Expr expression, Inspection at) {
    Expr written = expression.asWritten();
    if (written instanceof Expr.Swizzle swizzle) {
      return isMask(swizzle.base(), at);
    }
    if (!written.type().isVector()) {
      return false;
    }
    Expr origin = at.assignments().origin(written);
    if (origin instanceof Expr.Binary binary) {
      boolean isOfVectors = binary.type().isVector();
      return isOfVectors && (binary.operator().isComparison() || binary.operator().isLogical());
    }
    return origin.type().isVector()
        && origin instanceof Expr.BuiltinCall call
        && (call.name().startsWith("is") || call.name().equals("signbit"));
  }
}
