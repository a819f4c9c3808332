package dev.kiln.lang.binder;

import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.List;

/** Writes out a conversion that the language does not make by itself. */
final class ExplicitConversion {
  private ExplicitConversion() {}

  /** A suffix, a cast or a {@code convert_} call; no edits if none of them gives the type. */
  static List<Edit> edits(DeclarationTokens tokens, Expr value, Type type) {
    Type to = type.bare();
    if (value.type().bare() instanceof VectorType source) {
      if (!(to instanceof VectorType target) || target.length() != source.length()) {
        return List.of();
      }
      String function = "convert_" + to.spelling();
      return value instanceof Expr.Parenthesized
          ? around(value, function, "")
          : around(value, function + "(", ")");
    } else if (value.type().arithmetic() == null || to.component() == null) {
      return List.of();
    }
    boolean isUnsuffixed = tokens.text(value.first()).matches("[\\d.]+([eE][-+]?\\d+)?");
    if (value instanceof Expr.FloatLiteral && isUnsuffixed && to == ScalarType.FLOAT) {
      return around(value, "", "f");
    } else if (value instanceof Expr.IntegerLiteral && isUnsuffixed && to == ScalarType.UINT) {
      return around(value, "", "u");
    }
    String cast = "(" + to.spelling() + ")";
    boolean isLoose =
        value instanceof Expr.Binary
            || value instanceof Expr.Conditional
            || value instanceof Expr.Assignment;
    return isLoose ? around(value, cast + "(", ")") : around(value, cast, "");
  }

  /** Offers those edits, if there are any. */
  static void offer(Report report, DeclarationTokens tokens, Expr value, Type type) {
    List<Edit> edits = edits(tokens, value, type);
    if (!edits.isEmpty()) {
      String name = type.bare().spelling();
      report.offer(
          value.type().isVector() ? "Convert with convert_" + name : "Convert to " + name,
          edits.toArray(new Edit[0]));
    }
  }

  private static List<Edit> around(Expr value, String prefix, String suffix) {
    Edit before = Edit.before(value.first(), value.last(), prefix);
    Edit after = Edit.after(value.first(), value.last(), suffix);
    return prefix.isEmpty()
        ? List.of(after)
        : suffix.isEmpty() ? List.of(before) : List.of(before, after);
  }
}
