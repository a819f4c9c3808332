package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;

/** OpenCL C reserves {@code long long} for 128 bits, while those who write it mean 64. */
public final class LongLong {
  private static final String MESSAGE =
      "'long long' is reserved for a 128-bit type that many drivers reject; 'long' has 64 bits";

  private LongLong() {}

  public static void check(Decl declaration, Type type, Inspection at) {
    if (mentions(type)) {
      report(declaration.first(), declaration.nameToken(), at);
    }
  }

  public static void checkCast(Expr.Cast cast, Inspection at) {
    if (mentions(cast.type())) {
      report(cast.first(), cast.operand().first() - 1, at);
    }
  }

  public static void checkLiteral(Expr.IntegerLiteral literal, Inspection at) {
    if (!mentions(literal.type())) {
      return;
    }
    int token = literal.first();
    String text = at.tokens().text(token);
    String shorter = text.replace("LL", "L").replace("ll", "l");
    if (!shorter.equals(text)) {
      Finding finding = Check.LONG_LONG.at(literal, MESSAGE);
      at.report(
          at.isWrittenOut(token)
              ? finding.withRemedy("Write " + shorter, Edit.replace(token, token, shorter))
              : finding);
    }
  }

  private static boolean mentions(Type type) {
    Type bare = type.bare();
    if (bare instanceof PointerType pointer) {
      return mentions(pointer.pointee());
    } else if (bare instanceof ArrayType array) {
      return mentions(array.element());
    }
    return bare == ScalarType.LONG_LONG || bare == ScalarType.ULONG_LONG;
  }

  /** Says nothing where a typedef hides the words. */
  private static void report(int first, int last, Inspection at) {
    int one = at.find(first, last, "long");
    int two = one < 0 ? -1 : at.find(one + 1, last, "long");
    if (two >= 0) {
      at.report(
          Check.LONG_LONG.at(one, two, MESSAGE).withRemedy("Use long", Edit.remove(two, two)));
    }
  }
}
