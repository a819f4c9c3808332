package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.List;
import java.util.Set;

/** Constants that lie outside what their use allows. */
public final class OutOfRange {
  private static final Set<String> TAKE_A_DIMENSION =
      Set.of(
          "get_global_id",
          "get_global_size",
          "get_global_offset",
          "get_local_id",
          "get_local_size",
          "get_enqueued_local_size",
          "get_group_id",
          "get_num_groups");

  private OutOfRange() {}

  public static void checkDimension(Expr.BuiltinCall call, Inspection at) {
    if (!TAKE_A_DIMENSION.contains(call.name()) || call.arguments().isEmpty() || at.isDead(call)) {
      return;
    }
    Expr argument = call.arguments().get(0);
    long dimension = Constants.integerOf(argument.asWritten()).orElse(0);
    if (dimension < 0 || dimension > 2) {
      String result = call.name().endsWith("size") || call.name().endsWith("groups") ? "1" : "0";
      String message =
          "dimensions are 0, 1 and 2, so for " + dimension + " this is always " + result;
      at.report(Check.DIMENSION_OUT_OF_RANGE.at(argument, message));
    }
  }

  public static void checkShift(Expr.Binary binary, Inspection at) {
    if (binary.operator().isShift()) {
      checkShift(binary.left().type(), binary.right(), at);
    }
  }

  public static void checkShiftInPlace(Expr.Assignment assignment, Inspection at) {
    if (assignment.operator() != null && assignment.operator().isShift()) {
      checkShift(assignment.target().type(), assignment.value(), at);
    }
  }

  /** Unlike C, OpenCL C defines it: the count is taken modulo the width (6.5.10). */
  private static void checkShift(Type shifted, Expr count, Inspection at) {
    ScalarType component = shifted.component();
    if (component == null) {
      return;
    }
    int width = shifted.isVector() ? component.bits() : component.promoted().bits();
    long bits = Constants.integerOf(count.asWritten()).orElse(0);
    if ((bits < 0 || bits >= width) && !at.isDead(count) && at.isWrittenOut(count.first() - 1)) {
      String message =
          "a shift of a %d-bit value by %d is a shift by %d in OpenCL C"
              .formatted(width, bits, bits & (width - 1));
      at.report(Check.SHIFT_TOO_WIDE.at(count, message));
    }
  }

  public static void checkIndex(Expr.Index index, Inspection at) {
    Expr base = index.base().asWritten();
    long length = ArrayType.UNSIZED;
    if (base.type().bare() instanceof ArrayType array) {
      length = isOpenEnded(base, array) ? ArrayType.UNSIZED : array.length();
    } else if (base.type().bare() instanceof VectorType vector) {
      length = vector.length();
    }
    if (length == ArrayType.UNSIZED) {
      return;
    }
    long position = Constants.integerOf(index.index().asWritten()).orElse(0);
    boolean isEnd = position == length && at.tokens().text(index.first() - 1).equals("&");
    if ((position < 0 || position >= length) && length > 0 && !isEnd && !at.isDead(index)) {
      String message = "index %d is outside the range 0 to %d".formatted(position, length - 1);
      at.report(Check.INDEX_OUT_OF_RANGE.at(index.index(), message));
    }
  }

  /** A last member of length 1 is how C89 wrote an array that goes on. */
  private static boolean isOpenEnded(Expr base, ArrayType array) {
    if (array.length() > 1 || !(base instanceof Expr.Member member)) {
      return false;
    }
    List<Field> fields = member.field().owner().fields();
    return fields.get(fields.size() - 1).equals(member.field());
  }
}
