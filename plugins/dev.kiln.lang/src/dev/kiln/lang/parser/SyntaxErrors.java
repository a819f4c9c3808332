package dev.kiln.lang.parser;

import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.source.InputLimits;
import dev.kiln.lang.tree.Finding;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The words, places and fixes of syntax errors. */
public final class SyntaxErrors {
  public static final String UNCLOSED_AT_END = "expected '}' before the end of the file";
  static final String ID = "syntax-error";

  private static final String UNBALANCED_BRACE = "unbalanced-brace";

  private static final int LONGEST_QUOTE = 40;
  private static final Set<String> PLAIN_INSERTIONS = Set.of(";", ")", "]");

  private SyntaxErrors() {}

  static Finding of(String message, int first, int last) {
    return Finding.of(ID, Severity.ERROR, message, first, last);
  }

  /** What to say when no small repair explains the mistake. */
  static Finding general(View view, Surroundings around) {
    int at = around.at();
    int token = view.index(at);
    if (at == view.size()) {
      return around.isAtFileScope()
          ? of("the declaration is unfinished", token, token)
          : unclosed(view, around);
    } else if (view.type(at) == TokenTypes.STRAY) {
      boolean unterminated = view.tokens.isUnterminated(token);
      String id = unterminated ? "unterminated-literal" : "stray-character";
      return Finding.of(id, Severity.ERROR, unexpected(view, at), token, token);
    } else if (isInnerFunction(view, around)) {
      int opener = around.openBraces().get(around.openBraces().size() - 1);
      boolean inRecord = view.is(opener - 1, "struct") || view.is(opener - 2, "struct");
      String message =
          inRecord
              ? "OpenCL C has no member functions; write one outside that takes a pointer"
              : "a function cannot be defined inside another; is a '}' missing?";
      return of(message, token, token);
    } else if (around.isAtFileScope() && at == around.start()) {
      return of(
          "expected a declaration; " + quote(view, at) + " is outside any function", token, token);
    }
    return view.is(at, "else") || view.is(at, "}")
        ? extra(view, at)
        : of(unexpected(view, at), token, token);
  }

  static boolean isInnerFunction(View view, Surroundings around) {
    String first = TokenTypes.spelling(view.type(around.start()));
    return !around.isAtFileScope()
        && view.is(around.at(), "{")
        && view.is(around.at() - 1, ")")
        && (view.type(around.start()) == TokenTypes.TYPE_NAME
            || Keywords.TYPES.contains(first)
            || Set.of("kernel", "static", "inline").contains(first));
  }

  static String unexpected(View view, int at) {
    String text = view.text(at);
    if (view.tokens.isUnterminated(view.index(at))) {
      return text.startsWith("/*") ? "this comment has no end" : "the closing quote is missing";
    } else if (view.type(at) == TokenTypes.STRAY && text.startsWith("#")) {
      return "'#' starts a directive only at the start of a line";
    } else if (text.equals("\uFFFD")) {
      return "this byte is not UTF-8, and may stand only in a comment";
    } else if (view.type(at) == TokenTypes.STRAY && !text.isEmpty()) {
      return "the character '%s' (U+%04X) has no meaning here".formatted(text, text.codePointAt(0));
    }
    String after = view.text(at - 1).isEmpty() ? "" : " after " + quote(view, at - 1);
    return "unexpected " + quote(view, at) + after;
  }

  /** Something is missing before a position. At a line's end it is shown there, not on the next. */
  static Finding missing(View view, int at, String what, List<String> inserted) {
    int before = view.index(at - 1);
    boolean endsStatement = inserted.get(inserted.size() - 1).equals(";");
    boolean showsBefore =
        at > 0
            && (at == view.size()
                || (endsStatement && (view.isFirstOnLine(at) || inserted.size() == 1)));
    String where = showsBefore ? " after " + quote(view, at - 1) : " before " + quote(view, at);
    int token = showsBefore ? before : view.index(at);
    Finding error = of("expected " + what + where, token, token);
    if (at == 0 || !PLAIN_INSERTIONS.containsAll(inserted)) {
      return error;
    }
    String text = String.join("", inserted);
    return error.withRemedy("Insert '" + text + "'", Finding.Edit.after(before, before, text));
  }

  static Finding extra(View view, int at) {
    int token = view.index(at);
    String text = view.text(at);
    if (text.equals("else")) {
      return of("this 'else' follows no 'if'", token, token);
    }
    boolean isCloser = Set.of(")", "]", "}").contains(text);
    String message = isCloser ? "this '" + text + "' closes nothing" : unexpected(view, at);
    if (at == 0 && view.type(at) == TokenTypes.IDENTIFIER) {
      message = quote(view, at) + " is not a type, a keyword or a macro";
    }
    Finding error =
        Finding.of(text.equals("}") ? UNBALANCED_BRACE : ID, Severity.ERROR, message, token, token);
    return isCloser
        ? error.withRemedy("Remove '" + text + "'", Finding.Edit.remove(token, token))
        : error;
  }

  static Finding unclosed(View view, Surroundings around) {
    int last = view.index(view.size());
    int next = view.tokens.interruption();
    int opener = view.index(around.openBraces().get(around.openBraces().size() - 1));
    String message =
        next < 0
            ? UNCLOSED_AT_END
            : "a '}' is missing above, so this function starts inside another declaration";
    int at = next < 0 ? last : next;
    return Finding.of(UNBALANCED_BRACE, Severity.ERROR, message, at, at)
        .withRemark("this '{', or one after it, is not closed", opener, opener);
  }

  static Finding keywordAsName(View view, int at) {
    String message = quote(view, at) + " is a keyword of OpenCL C and cannot be a name";
    return Finding.of("keyword-as-name", Severity.ERROR, message, view.index(at), view.index(at));
  }

  static Finding tooDeep(int token) {
    String message =
        "this is nested or chained too deeply (the limit is "
            + InputLimits.format(InputLimits.TREE_DEPTH)
            + " levels)";
    return Finding.of(InputLimits.ID, Severity.ERROR, message, token, token);
  }

  static @Nullable Finding checkNesting(View view) {
    int depth = 0;
    for (int at = 0; view.size() > InputLimits.BRACKET_NESTING && at < view.size(); at++) {
      String text = TokenTypes.spelling(view.types[at]);
      char c = text.length() == 1 ? text.charAt(0) : ' ';
      depth += c == '(' || c == '[' || c == '{' ? 1 : c == ')' || c == ']' || c == '}' ? -1 : 0;
      if (depth > InputLimits.BRACKET_NESTING) {
        String message =
            "brackets are nested too deeply (the limit is " + InputLimits.format(depth - 1) + ")";
        return Finding.of(InputLimits.ID, Severity.ERROR, message, view.index(at), view.index(at));
      }
    }
    return null;
  }

  private static String quote(View view, int at) {
    String text = view.tokens.text(view.index(at));
    return "'"
        + (text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text)
        + "'";
  }
}
