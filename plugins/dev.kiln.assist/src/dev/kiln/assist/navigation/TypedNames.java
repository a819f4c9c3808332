package dev.kiln.assist.navigation;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/** Finds a name in a file's text, but not in comments, includes or as a macro's parameter. */
final class TypedNames {
  /** A place, with the tokens on either side. */
  record Typed(
      Span span,
      String previous,
      String next,
      boolean inDirective,
      boolean inParentheses,
      boolean isAttribute) {
    boolean isMember() {
      return previous.equals(".") || previous.equals("->");
    }

    /** Whether it could be something that no file declares. */
    boolean mayBeBuiltin() {
      // A macro may make a member of its argument.
      return ((isMember() || inParentheses) && SWIZZLE.matcher(span.text()).matches())
          || (!isMember() && Builtins.isKnownFunction(span.text()));
    }

    /** False where the neighbours show that the name is only used, as in {@code a + name}. */
    boolean mayDeclare() {
      boolean followsType =
          previous.equals("*") || (isWord(previous) && !BEFORE_OPERAND.contains(previous));
      boolean followsSibling =
          Set.of(",", "{", "}").contains(previous)
              && !next.equals("(")
              && !(inParentheses && Set.of(",", ")").contains(next));
      return next.equals(":") || ((followsType || followsSibling) && AFTER_DECLARED.contains(next));
    }

    private static boolean isWord(String token) {
      return !token.isEmpty() && Character.isJavaIdentifierStart(token.charAt(0));
    }
  }

  private static final Pattern SWIZZLE =
      Pattern.compile("[xyzw]+|[rgba]+|[sS]\\p{XDigit}+|lo|hi|even|odd");
  private static final Set<String> BEFORE_OPERAND =
      Set.of("return", "else", "do", "case", "sizeof");
  private static final Set<String> AFTER_DECLARED =
      Set.of(";", ",", "=", "[", "(", ")", "{", "}", "__attribute__");

  private static final Set<String> DIRECTIVES_WITH_NAMES =
      Set.of("define", "undef", "if", "ifdef", "ifndef", "elif", "pragma");

  private TypedNames() {}

  /** Whether an {@code #include} has the name, which may be a macro there. */
  static boolean isInInclude(SourceFile file, String name) {
    String text = file.text();
    for (int at = text.indexOf("include"); at >= 0; at = text.indexOf("include", at + 1)) {
      if (Project.mentions(text.substring(at, file.lineEnd(file.lineOf(at))), name)) {
        return true;
      }
    }
    return false;
  }

  static List<Typed> in(SourceFile file, String name) {
    List<Typed> found = new ArrayList<>();
    String previous = "";
    String directive = "";
    int onLine = 0;
    int depth = 0;
    int attributeDepth = -1;
    boolean inParameters = false;
    boolean isHidden = false;
    for (Lexer lexer = new Lexer(file.text()); lexer.next() != TokenKind.END; ) {
      if (lexer.kind().isComment()) {
        continue;
      }
      String text = lexer.text();
      onLine = lexer.isFirstOnLine() ? 0 : onLine + 1;
      if (onLine == 0) {
        directive = "";
        inParameters = false;
        isHidden = false;
      } else if (onLine == 1 && previous.equals("#")) {
        directive = text;
        isHidden = !DIRECTIVES_WITH_NAMES.contains(directive);
        continue;
      } else if (onLine == 3 && directive.equals("define")) {
        inParameters = text.equals("(") && !lexer.hasSpaceBefore();
      }
      inParameters &= !text.equals(")");
      depth =
          switch (text) {
            case "(" -> depth + 1;
            case ")" -> Math.max(0, depth - 1);
            case "{", "}" -> 0;
            default -> depth;
          };
      if (Keywords.canonical(text).equals("__attribute__")) {
        attributeDepth = depth + 2;
      } else if (depth <= attributeDepth - 2) {
        attributeDepth = -1;
      }
      if (text.equals(name)) {
        isHidden |= inParameters;
        if (!isHidden) {
          found.add(
              new Typed(
                  file.span(lexer.start(), lexer.end()),
                  previous,
                  tokenAt(file, lexer.end()),
                  !directive.isEmpty(),
                  depth > 0,
                  depth == attributeDepth));
        }
      }
      previous = text;
    }
    return found;
  }

  private static String tokenAt(SourceFile file, int offset) {
    Lexer lexer = new Lexer(file.text());
    lexer.seek(offset);
    do {
      lexer.next();
    } while (lexer.kind().isComment());
    return lexer.kind() == TokenKind.END ? "" : lexer.text();
  }
}
