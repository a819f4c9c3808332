package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.VectorType;

/** What clang accepts although the specification, and so some drivers, do not. */
public final class Unportable {
  private Unportable() {}

  public static void checkFunctionName(Decl.Function function, Inspection at) {
    String name = function.symbol().name();
    if (function.body() != null
        && !function.symbol().isOverloadable()
        && Builtins.isKnownFunction(name)
        && Builtins.of(at.target()).isFunction(name)) {
      String message =
          "'"
              + name
              + "' is a builtin: some drivers reject this, and on others it hides the builtin";
      at.report(Check.BUILTIN_REDEFINED.atNameOf(function, message));
    }
  }

  public static void checkMember(Decl.Member member, Inspection at) {
    if (member.field().type().bare() instanceof ArrayType array && array.length() <= 0) {
      String message =
          "'" + member.field().name() + "' has no length, which OpenCL C forbids in a struct";
      at.report(Check.FLEXIBLE_ARRAY_MEMBER.atNameOf(member, message));
    }
  }

  public static void checkSubscript(Expr.Index index, Inspection at) {
    if (!(index.base().type().bare() instanceof VectorType vector)) {
      return;
    }
    Finding finding =
        Check.VECTOR_SUBSCRIPT.at(
            index, "not every driver lets brackets pick a vector's component");
    long lane = Constants.integerOf(index.index()).orElse(-1);
    if (lane >= 0 && lane < vector.length()) {
      String selector = ".s" + Long.toHexString(lane);
      finding =
          finding.withRemedy(
              "Write " + selector, Edit.replace(index.base().last() + 1, index.last(), selector));
    }
    at.report(finding);
  }

  public static void checkSwizzle(Expr.Swizzle swizzle, Inspection at) {
    if ("rgba".indexOf(swizzle.selector().charAt(0)) < 0 || at.target().atLeast(Version.CL3_0)) {
      return;
    }
    StringBuilder plain = new StringBuilder();
    swizzle.lanes().forEach(lane -> plain.append("xyzw".charAt(lane)));
    int token = swizzle.last();
    at.report(
        Check.RGBA_SWIZZLE
            .at(
                token,
                token,
                "'." + swizzle.selector() + "' needs OpenCL C 3.0; write '." + plain + "'")
            .withRemedy("Write ." + plain, Edit.replace(token, token, plain.toString())));
  }
}
