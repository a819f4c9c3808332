package dev.kiln.ui.editor;

import dev.kiln.assist.names.NameKind;
import java.util.Locale;

/** The icon of each kind of name. */
public final class NameLooks {
  private NameLooks() {}

  public static String iconOf(NameKind kind) {
    return switch (kind) {
      case KERNEL,
          FUNCTION,
          STRUCT,
          UNION,
          ENUM,
          ENUMERATOR,
          TYPEDEF,
          FIELD,
          VARIABLE,
          PARAMETER,
          MACRO,
          KEYWORD,
          FOLDER,
          TEMPLATE ->
          kind.name().toLowerCase(Locale.ROOT);
      case BUILTIN_FUNCTION -> "builtin";
      case BUILTIN_TYPE -> "typedef";
      case PROGRAM_VARIABLE -> "variable";
      case SWIZZLE -> "field";
      case LABEL, ADDRESS_SPACE, ATTRIBUTE -> "keyword";
      case EXTENSION -> "device";
      case FILE -> "header";
    };
  }
}
