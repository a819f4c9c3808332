package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.ScalarType;
import java.util.Optional;

/**
 * {@code x * 0.3} computes in double, which is many times slower on most GPUs. A function that
 * names a double of its own is taken to want the precision.
 */
public final class DoubleLiteral {
  private DoubleLiteral() {}

  public static void checkLiteral(Expr.FloatLiteral literal, Inspection at) {
    String text = at.tokens().text(literal.first());
    char last = text.charAt(text.length() - 1);
    if (Character.isDigit(last) || last == '.') {
      Optional<Target> lacking = at.target().firstLacking(Features.FP64);
      if (lacking.isPresent() && !lacking.get().has("cl_amd_fp64")) {
        report(literal, "is a double, which " + lacking.get().label() + " does not have", at);
      }
    }
  }

  public static void checkOperands(Expr.Binary binary, Inspection at) {
    if (isWidenedFloat(binary.left())) {
      reportLiteralsIn(binary.right(), at);
    } else if (isWidenedFloat(binary.right())) {
      reportLiteralsIn(binary.left(), at);
    }
  }

  public static void checkUpdate(Expr.Assignment assignment, Inspection at) {
    if (assignment.operator() != null && assignment.target().type().bare() == ScalarType.FLOAT) {
      reportLiteralsIn(assignment.value(), at);
    }
  }

  /** As in {@code float x = i / 255.0}. A lone literal is converted by the compiler, for free. */
  public static void checkNarrowing(Expr.Conversion conversion, Inspection at) {
    if (conversion.type().component() == ScalarType.FLOAT
        && isDouble(conversion.operand())
        && Constants.valueOf(conversion.operand()) == null
        && !(conversion.asWritten() instanceof Expr.Conditional choice && isOfLiterals(choice))) {
      reportLiteralsIn(conversion.operand(), at);
    }
  }

  private static boolean isOfLiterals(Expr.Conditional choice) {
    return choice.whenTrue() != null
        && Constants.valueOf(choice.whenTrue()) != null
        && Constants.valueOf(choice.whenFalse()) != null;
  }

  private static boolean isDouble(Expr expression) {
    return expression.type().bare() == ScalarType.DOUBLE;
  }

  private static boolean isWidenedFloat(Expr operand) {
    return operand instanceof Expr.Conversion conversion
        && isDouble(conversion)
        && conversion.operand().type().isFloating()
        && Constants.valueOf(conversion.operand()) == null;
  }

  private static void reportLiteralsIn(Expr operand, Inspection at) {
    if (!isDouble(operand)
        || at.usesDouble()
        || at.target().firstLacking(Features.FP64).isPresent()) {
      return;
    }
    operand.walkWhile(
        node -> {
          if (node instanceof Expr.FloatLiteral literal && isDouble(literal)) {
            report(literal, "is a double, so this float arithmetic is done in double", at);
          }
          // Below an operator with a float operand, that operator's own visit reports.
          return node instanceof Expr inner
              && isDouble(inner)
              && !(inner instanceof Expr.Binary binary
                  && (isWidenedFloat(binary.left()) || isWidenedFloat(binary.right())));
        });
  }

  private static void report(Expr.FloatLiteral literal, String problem, Inspection at) {
    int token = literal.first();
    String written = at.writtenText(token);
    String shown = written.isEmpty() ? at.tokens().text(token) : written;
    Finding finding = Check.DOUBLE_LITERAL.at(literal, "'" + shown + "' " + problem);
    String suffix = at.isWrittenOut(token) ? "f" : written.startsWith("M_") ? "_F" : "";
    at.report(
        suffix.isEmpty()
            ? finding
            : finding.withRemedy("Write " + written + suffix, Edit.after(token, token, suffix)));
  }
}
