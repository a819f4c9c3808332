package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.Precedence;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.lexer.TokenKind;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A {@code #pragma unroll} or {@code nounroll}. A count that needs checking is handed to the binder
 * as the attribute that means the same.
 *
 * @param count with its macros expanded
 */
record LoopPragma(Token word, List<Token> count) {
  private static final Set<String> LOOP_STARTS = Set.of("for", "while", "do", "__attribute__");

  /**
   * Of operands, operators and parentheses. Compilers ignore, with a warning, what is left over.
   */
  private static final Pattern PLAIN_EXPRESSION =
      Pattern.compile("[(-]*+x\\)*+(?:[-o][(-]*+x\\)*+)*+");

  /** The tokens to put before the one that follows the pragma. */
  List<Token> before(Token next, Recorder recorder) {
    if (!LOOP_STARTS.contains(next.text)) {
      String message = "a loop must follow '#pragma " + word.text + "'";
      recorder.report(Complaint.error("invalid-pragma", message, next));
      return List.of();
    }
    boolean isEvident =
        count.isEmpty()
            || (count.size() == 1 && count.get(0).text.chars().allMatch(Character::isDigit));
    if (isEvident || !word.is("unroll") || !isPlainExpression()) {
      return List.of();
    }
    List<Token> tokens = new ArrayList<>();
    for (RawToken token : Lexer.tokenize("__attribute__((opencl_unroll_hint(")) {
      tokens.add(word.replacedBy(token.kind(), token.text()));
    }
    tokens.addAll(count);
    tokens.addAll(Collections.nCopies(3, word.replacedBy(TokenKind.PUNCTUATOR, ")")));
    return tokens;
  }

  private boolean isPlainExpression() {
    StringBuilder shape = new StringBuilder();
    int depth = 0;
    for (int i = 0; i < count.size() && depth >= 0; i++) {
      Token token = count.get(i);
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
      if (token.is("(") || token.is(")") || token.is("-")) {
        shape.append(token.text);
      } else if (token.kind() == TokenKind.NUMBER
          || (token.isIdentifier() && !Keywords.isKeyword(token.text))) {
        shape.append('x');
      } else {
        shape.append(Precedence.of(token.text) > 0 ? 'o' : '?');
      }
    }
    return depth == 0 && PLAIN_EXPRESSION.matcher(shape).matches();
  }
}
