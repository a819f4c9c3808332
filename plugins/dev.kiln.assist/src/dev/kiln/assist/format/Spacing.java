package dev.kiln.assist.format;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import java.util.Set;

/**
 * Chooses the space between two tokens on a line. Where the tokens alone cannot tell a cast from a
 * group, it keeps what the author wrote.
 */
final class Spacing {
  private static final Set<String> NO_SPACE_BEFORE = Set.of(",", ";", ")", "]", ".", "->");
  private static final Set<String> NO_SPACE_AFTER = Set.of("(", "[", ".", "->", "!", "~");
  private static final Set<String> SIGNS = Set.of("*", "&", "+", "-", "^");
  private static final Set<String> STEPS = Set.of("++", "--");
  private static final Set<String> SPACED_KEYWORDS =
      Set.of("if", "for", "while", "switch", "return", "case", "else", "do");
  private static final Set<String> CONDITIONS = Set.of("if", "for", "while", "switch");
  private static final Set<String> BEFORE_STATEMENT = Set.of("", ";", "{", "}");

  private enum Role {
    PREFIX,
    BINARY,
    UNKNOWN
  }

  private Spacing() {}

  static String before(Code code, int index, String gap, Nesting nesting) {
    String chosen = choose(code, index, gap, nesting);
    return chosen.isEmpty() && !gap.isEmpty() && wouldJoin(code.text(index - 1), code.text(index))
        ? " "
        : chosen;
  }

  private static String choose(Code code, int index, String gap, Nesting nesting) {
    String left = code.text(index - 1);
    String right = code.text(index);
    String asWritten = gap.isEmpty() ? "" : " ";
    Frame frame = nesting.frame();
    if (frame.kind == Frame.Kind.LIST
        && (gap.length() > 1 || left.equals("{") || right.equals("}"))) {
      // Tables are often aligned by hand.
      return gap;
    } else if (left.equals(",") || (left.equals(";") && !right.equals(";") && !right.equals(")"))) {
      return " ";
    } else if (NO_SPACE_AFTER.contains(left) || (left.equals("{") && right.equals("}"))) {
      return "";
    } else if (NO_SPACE_BEFORE.contains(right) || right.equals("[")) {
      return left.equals("=") || left.equals("{") ? " " : "";
    } else if (right.equals(":")) {
      return frame.openConditionals > 0 && !left.equals("?")
          ? " "
          : frame.kind == Frame.Kind.BLOCK ? "" : asWritten;
    } else if (SIGNS.contains(left)) {
      return switch (roleOf(code, index - 1, nesting)) {
        case PREFIX -> "";
        case BINARY -> " ";
        case UNKNOWN -> asWritten;
      };
    } else if (STEPS.contains(left) && !endsOperand(code, index - 2)) {
      return "";
    } else if (left.equals(")")) {
      return afterParenthesis(code, index, asWritten);
    } else if (STEPS.contains(right)) {
      return endsOperand(code, index - 1) ? "" : " ";
    } else if (right.equals("(")) {
      boolean isDeclarator =
          code.isTypeWord(index - 1) || (code.isName(index - 1) && code.is(index + 1, "^"));
      return isDeclarator
          ? asWritten
          : left.equals("]") || (code.isWord(index - 1) && !SPACED_KEYWORDS.contains(left))
              ? ""
              : " ";
    }
    return " ";
  }

  private static String afterParenthesis(Code code, int index, String asWritten) {
    String right = code.text(index);
    if (code.endsCast(index - 1)) {
      return "";
    } else if (endsCondition(code, index - 1)) {
      return " ";
    } else if (STEPS.contains(right) || right.equals("(")) {
      return asWritten;
    }
    boolean startsOperand =
        code.token(index).kind() != TokenKind.PUNCTUATOR
            || SIGNS.contains(right)
            || right.equals("~")
            || right.equals("!");
    return mayEndCast(code, index - 1) && startsOperand ? asWritten : " ";
  }

  private static Role roleOf(Code code, int index, Nesting nesting) {
    int left = index - 1;
    if (!endsOperand(code, left)) {
      return Role.PREFIX;
    } else if (mayEndCast(code, left)) {
      return Role.UNKNOWN;
    } else if (!code.is(index, "*") || !code.isName(left)) {
      return Role.BINARY;
    }
    boolean declaresPointer =
        code.isTypeWord(left - 1)
            || (code.isName(left - 1) && !code.is(left - 2, "."))
            || (BEFORE_STATEMENT.contains(code.text(left - 1)) && nesting.frame().holdsStatements())
            || code.is(index + 1, ")")
            || (code.isTypeWord(index + 1) && !code.isName(index + 1))
            || (code.isName(index + 1) && code.is(index + 2, "="));
    boolean followsSeparator = code.is(left - 1, "(") || code.is(left - 1, ",");
    return declaresPointer || (followsSeparator && nesting.isAmongDeclarations())
        ? Role.PREFIX
        : Role.BINARY;
  }

  private static boolean endsOperand(Code code, int index) {
    String text = code.text(index);
    if (text.equals(")")) {
      return !code.endsCast(index) && !endsCondition(code, index);
    } else if (STEPS.contains(text)) {
      return !STEPS.contains(code.text(index - 1)) && endsOperand(code, index - 1);
    } else if (code.isWord(index)) {
      return (code.isName(index) && !code.isTypeWord(index))
          || text.equals("true")
          || text.equals("false");
    }
    return text.equals("]") || (index >= 0 && code.token(index).kind() != TokenKind.PUNCTUATOR);
  }

  private static boolean endsCondition(Code code, int index) {
    return CONDITIONS.contains(code.text(code.openerOf(index) - 1));
  }

  /** {@code (name)} is a cast if the name is a typedef, which only the compiler knows. */
  private static boolean mayEndCast(Code code, int index) {
    return code.endsGroup(index) && code.openerOf(index) == index - 2 && code.isName(index - 1);
  }

  private static boolean wouldJoin(String left, String right) {
    Lexer lexer = new Lexer(left + right);
    lexer.next();
    // Three tokens can make a fourth kind: an ellipsis, or a trigraph.
    return lexer.end() != left.length()
        || (left.equals(".") && right.startsWith("."))
        || left.equals("?");
  }
}
