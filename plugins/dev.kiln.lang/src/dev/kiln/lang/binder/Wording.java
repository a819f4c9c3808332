package dev.kiln.lang.binder;

import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;

/** Pieces of messages. */
final class Wording {
  private Wording() {}

  /** The type in quotes, and what a typedef of a number or a vector stands for. */
  static String quote(Type type) {
    String written = type.unqualified().spelling();
    Type bare = type.bare();
    boolean isPlain = bare instanceof ScalarType || bare instanceof VectorType;
    return isPlain && !written.equals(bare.spelling())
        ? "'" + written + "' (" + bare.spelling() + ")"
        : "'" + written + "'";
  }

  static String quote(String name) {
    return "'" + name + "'";
  }

  static String count(long number, String noun) {
    return number + " " + noun + (number == 1 ? "" : "s");
  }

  /** The tokens as text, with a blank only where two words would otherwise run together. */
  static String textOf(DeclarationTokens tokens, int first, int last) {
    StringBuilder text = new StringBuilder();
    for (int token = first; token <= last; token++) {
      String next = tokens.text(token);
      if (!text.isEmpty()
          && !next.isEmpty()
          && runTogether(text.charAt(text.length() - 1), next.charAt(0))) {
        text.append(' ');
      }
      text.append(next);
    }
    return text.toString();
  }

  private static boolean runTogether(char before, char after) {
    return (Character.isJavaIdentifierPart(before) && Character.isJavaIdentifierPart(after))
        || (before == after && "+-&".indexOf(before) >= 0);
  }
}
