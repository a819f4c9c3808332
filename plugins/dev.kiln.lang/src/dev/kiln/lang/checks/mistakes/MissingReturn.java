package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.tree.Decl;

/**
 * A function with a result and no {@code return} at all. Subtler paths are often impossible ones.
 */
public final class MissingReturn {
  private MissingReturn() {}

  public static void check(Decl.Function function, Inspection at) {
    if (!function.symbol().type().result().isVoid()
        && at.find(
                function.nameToken(),
                function.last(),
                "return",
                "__builtin_trap",
                "__builtin_unreachable")
            < 0) {
      String message = "'" + function.symbol().name() + "' ends without returning a value";
      at.report(Check.MISSING_RETURN.atNameOf(function, message));
    }
  }
}
