package dev.kiln.lang.binder;

import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.xtext.ast.Keyword;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The combinations of keywords that name a scalar type (C99 6.7.2). */
final class ScalarNames {
  private ScalarNames() {}

  /** Null if the words name no type. */
  static @Nullable ScalarType typeOf(List<Keyword> words) {
    String base = null;
    String sign = null;
    int shorts = 0;
    int longs = 0;
    for (Keyword keyword : words) {
      String word = keyword.getName();
      if (word.equals("long")) {
        longs++;
      } else if (word.equals("short")) {
        shorts++;
      } else if (word.endsWith("signed") && (sign == null || sign.equals(word))) {
        sign = word;
      } else if (base == null) {
        base = word;
      } else {
        return null;
      }
    }
    ScalarType type = sized(base == null ? "int" : base, shorts, longs);
    if (type == null || sign == null) {
      return type;
    } else if (!type.isInteger() || type == ScalarType.BOOL) {
      return null;
    }
    return sign.equals("signed") ? type : type.unsignedInteger();
  }

  private static @Nullable ScalarType sized(String base, int shorts, int longs) {
    if (shorts > 0) {
      return base.equals("int") && longs == 0 ? ScalarType.SHORT : null;
    } else if (longs == 1 && base.equals("double")) {
      return ScalarType.LONG_DOUBLE;
    } else if (longs > 0) {
      return !base.equals("int") || longs > 2
          ? null
          : longs == 1 ? ScalarType.LONG : ScalarType.LONG_LONG;
    }
    return switch (base) {
      case "int" -> ScalarType.INT;
      case "float" -> ScalarType.FLOAT;
      case "void" -> ScalarType.VOID;
      case "char" -> ScalarType.CHAR;
      case "bool" -> ScalarType.BOOL;
      case "half" -> ScalarType.HALF;
      case "double" -> ScalarType.DOUBLE;
      default -> null;
    };
  }
}
