package dev.kiln.assist.navigation;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Finds a name in a file's text, but not in comments, includes or as a macro's parameter. */
final class TypedNames {
  record Typed(Span span, String previous) {}

  private static final Set<String> DIRECTIVES_WITH_NAMES =
      Set.of("define", "undef", "if", "ifdef", "ifndef", "elif", "pragma");

  private TypedNames() {}

  static List<Typed> in(SourceFile file, String name) {
    List<Typed> found = new ArrayList<>();
    String previous = "";
    String directive = "";
    int onLine = 0;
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
      if (text.equals(name)) {
        isHidden |= inParameters;
        if (!isHidden) {
          found.add(new Typed(file.span(lexer.start(), lexer.end()), previous));
        }
      }
      previous = text;
    }
    return found;
  }
}
