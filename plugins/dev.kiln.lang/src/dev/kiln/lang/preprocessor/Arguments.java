package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.InputLimits;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of one use of a macro, not yet expanded.
 *
 * @param last the closing parenthesis, or the name of a macro that takes no arguments
 * @param omitsRest whether a variadic macro's last argument was left out with its comma
 */
record Arguments(List<List<Token>> values, Token last, boolean omitsRest) {
  private static final String ID = "macro-arguments";

  static Arguments none(Token name) {
    return new Arguments(List.of(), name, false);
  }

  /** Reads from the opening parenthesis on; null, with an error, if they do not fit the macro. */
  static @Nullable Arguments read(Expander input, Recorder recorder, Macro macro, Token name) {
    int wanted = macro.parameters().size();
    List<List<Token>> values = new ArrayList<>(wanted);
    List<Token> value = new ArrayList<>();
    values.add(value);
    input.nextUnexpanded(true);
    int depth = 0;
    for (int count = 0; ; count++) {
      Token token = input.nextUnexpanded(true);
      if (token == null) {
        String message = "the arguments of macro '" + name.text + "' have no closing ')'";
        recorder.spoil(Complaint.error(ID, message, name));
        return null;
      }
      if (count > InputLimits.PROGRAM_TOKENS) {
        throw Refusal.ofLimit("a macro's arguments have too many tokens", count - 1, name);
      }
      char c = token.kind() == TokenKind.PUNCTUATOR ? token.text.charAt(0) : ' ';
      if (c == ')' && depth == 0) {
        recorder.spend(count, name);
        return fit(values, token, recorder, macro, name);
      }
      if (c == ',' && depth == 0 && !(macro.isVariadic() && values.size() == wanted)) {
        value = new ArrayList<>();
        values.add(value);
      } else {
        depth += c == '(' ? 1 : c == ')' ? -1 : 0;
        if (depth > InputLimits.BRACKET_NESTING) {
          throw Refusal.ofLimit("brackets are nested too deeply", depth - 1, token);
        }
        Macro named = token.isIdentifier() ? recorder.macro(token.text) : null;
        value.add(
            named != null && input.isOutOfUse(named) ? token.with(Token.PAINTED, true) : token);
      }
    }
  }

  private static @Nullable Arguments fit(
      List<List<Token>> values, Token last, Recorder recorder, Macro macro, Token name) {
    int wanted = macro.parameters().size();
    boolean isEmpty = values.size() == 1 && values.get(0).isEmpty();
    if (values.size() == wanted || (wanted == 0 && isEmpty)) {
      return new Arguments(values, last, false);
    }
    if (macro.isVariadic() && values.size() == wanted - 1) {
      values.add(List.of());
      return new Arguments(values, last, true);
    }
    int needed = macro.isVariadic() ? wanted - 1 : wanted;
    String message =
        "macro '%s' takes %s%d argument%s, but is given %d"
            .formatted(
                name.text,
                macro.isVariadic() ? "at least " : "",
                needed,
                needed == 1 ? "" : "s",
                isEmpty ? 0 : values.size());
    Token at = last;
    if (values.size() > wanted && !values.get(wanted).isEmpty()) {
      at = values.get(wanted).get(0);
    }
    recorder.spoil(Complaint.error(ID, message, at).about(macro));
    return null;
  }
}
