package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.VectorType;

/**
 * {@code (x, y)} with no type in front is C's comma operator, and its last value fills the vector.
 */
public final class CommaVector {
  private CommaVector() {}

  public static void checkConversion(Expr.Conversion conversion, Inspection at) {
    if (conversion.type().bare() instanceof VectorType vector) {
      check(conversion.operand(), vector, false, at);
    }
  }

  public static void checkCast(Expr.Cast cast, Inspection at) {
    if (cast.type().bare() instanceof VectorType vector) {
      check(cast.operand(), vector, true, at);
    }
  }

  public static void checkLiteral(Expr.VectorLiteral literal, Inspection at) {
    if (literal.type().bare() instanceof VectorType vector) {
      for (Expr part : literal.parts()) {
        check(part, vector, literal.parts().size() == 1, at);
      }
    }
  }

  private static void check(Expr operand, VectorType vector, boolean hasType, Inspection at) {
    if (!(operand.asWritten() instanceof Expr.Comma comma) || hasEffectsBeforeLast(comma)) {
      return;
    }
    String type = vector.spelling();
    Finding finding =
        Check.COMMA_VECTOR.at(
            comma, "this is a comma expression, not a " + type + ": only its last value is used");
    int open = comma.first() - 1;
    int close = comma.last() + 1;
    int components = 0;
    for (Expr item : comma.items()) {
      components += item.type().bare() instanceof VectorType part ? part.length() : 1;
    }
    if (components == vector.length()) {
      finding =
          hasType
              ? finding.withRemedy(
                  "Remove the inner parentheses",
                  Edit.replace(open, open, ""),
                  Edit.replace(close, close, ""))
              : finding.withRemedy(
                  "Put (" + type + ") in front", Edit.before(open, open, "(" + type + ")"));
    }
    at.report(finding);
  }

  private static boolean hasEffectsBeforeLast(Expr.Comma comma) {
    for (Expr item : comma.items().subList(0, comma.items().size() - 1)) {
      Expr written = item.asWritten();
      if (written instanceof Expr.Assignment
          || written.type().isVoid()
          || (written instanceof Expr.Unary unary && unary.operator().writesOperand())) {
        return true;
      }
    }
    return false;
  }
}
