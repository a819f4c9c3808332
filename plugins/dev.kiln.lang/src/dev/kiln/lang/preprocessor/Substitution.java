package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.InputLimits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Fills a macro's body with the arguments of one use, and applies # and ## (C99 6.10.3.1-3). */
final class Substitution {
  private final Expander expander;
  private final Recorder recorder;
  private final Macro macro;
  private final Arguments arguments;
  private final Token.Expansion use;
  private final List<@Nullable List<Token>> expanded;

  Substitution(Expander expander, Recorder recorder, Macro macro, Token name, Arguments arguments) {
    this.expander = expander;
    this.recorder = recorder;
    this.macro = macro;
    this.arguments = arguments;
    this.use = new Token.Expansion(macro, name, arguments.last());
    int count = macro.parameters().size();
    this.expanded = count == 0 ? List.of() : new ArrayList<>(Collections.nCopies(count, null));
  }

  List<Token> result() {
    return substitute(0, macro.body.length);
  }

  private List<Token> substitute(int from, int to) {
    List<Token> result = new ArrayList<>(macro.isFunctionLike() ? 2 * (to - from) : to - from);
    boolean leftIsEmpty = true;
    for (int at = from; at < to; ) {
      if (macro.isPlain(at)) {
        result.add(macro.body[at++].in(use));
        leftIsEmpty = false;
        continue;
      }
      boolean pastes = macro.body[at].is("##") && at + 1 < to;
      int start = pastes ? at + 1 : at;
      at = endOfOperand(start, to);
      List<Token> operand = operand(start, at, pastes || (at < to && macro.body[at].is("##")));
      if (pastes && !leftIsEmpty && followsComma(start)) {
        // GNU's comma before a variadic argument goes when the argument is left out.
        if (arguments.omitsRest() || (macro.parameters().size() == 1 && operand.isEmpty())) {
          result.remove(result.size() - 1);
          leftIsEmpty = true;
        }
        append(result, operand, 0);
      } else if (pastes && !leftIsEmpty && !operand.isEmpty()) {
        paste(result, operand.get(0), macro.body[start - 1]);
        append(result, operand, 1);
      } else if (!operand.isEmpty()) {
        boolean spaced = macro.body[start].has(Token.SPACE_BEFORE) && !pastes;
        result.add(operand.get(0).with(Token.SPACE_BEFORE, spaced));
        append(result, operand, 1);
      }
      leftIsEmpty = operand.isEmpty() && (leftIsEmpty || !pastes);
    }
    return result;
  }

  private void append(List<Token> result, List<Token> tokens, int from) {
    Expander.checkSize(result.size() + tokens.size(), use.name());
    for (int i = from; i < tokens.size(); i++) {
      result.add(tokens.get(i));
    }
  }

  private boolean followsComma(int operand) {
    return macro.isVariadic()
        && macro.parameterIndices[operand] == macro.parameters().size() - 1
        && macro.body[operand - 2].is(",");
  }

  private int endOfOperand(int start, int to) {
    if (macro.isFunctionLike() && macro.body[start].is("#") && start + 1 < to) {
      return endOfOperand(start + 1, to);
    }
    return isOptional(start)
        ? MacroParser.endOfOptional(Arrays.asList(macro.body), start)
        : start + 1;
  }

  private boolean isOptional(int at) {
    return macro.isVariadic() && macro.body[at].is(MacroParser.OPTIONAL);
  }

  private List<Token> operand(int start, int end, boolean unexpanded) {
    Token first = macro.body[start];
    int parameter = macro.parameterIndices[start];
    if (parameter >= 0) {
      return unexpanded ? arguments.values().get(parameter) : expanded(parameter);
    }
    if (isOptional(start)) {
      boolean present = !expanded(macro.parameters().size() - 1).isEmpty();
      return present ? substitute(start + 2, end - 1) : List.of();
    }
    if (end > start + 1) {
      String string = stringify(operand(start + 1, end, true));
      spendOnText(string);
      return List.of(first.in(use).replacedBy(TokenKind.STRING, string));
    }
    return List.of(first.in(use));
  }

  private List<Token> expanded(int parameter) {
    List<Token> tokens = expanded.get(parameter);
    if (tokens == null) {
      tokens = expander.expandArgument(arguments.values().get(parameter));
      expanded.set(parameter, tokens);
    }
    return tokens;
  }

  private void paste(List<Token> result, Token right, Token operator) {
    Token left = result.get(result.size() - 1);
    String text = left.text + right.text;
    spendOnText(text);
    Lexer lexer = new Lexer(text);
    TokenKind kind = lexer.next();
    if (lexer.end() == text.length() && !kind.isComment() && kind != TokenKind.END) {
      Token pasted = operator.in(use).replacedBy(kind, lexer.text());
      result.set(result.size() - 1, pasted.with(Token.SPACE_BEFORE, left.has(Token.SPACE_BEFORE)));
    } else {
      String message =
          "pasting '" + left.text + "' and '" + right.text + "' does not give one token";
      recorder.spoil(Complaint.error("invalid-paste", message, operator.in(use)));
      result.add(right);
    }
  }

  private void spendOnText(String text) {
    if (text.length() > InputLimits.EXPANSION_TOKENS) {
      String what = "a macro makes a token with too many characters";
      throw Refusal.ofLimit(what, InputLimits.EXPANSION_TOKENS, use.name());
    }
    recorder.spend(text.length(), use.name());
  }

  private String stringify(List<Token> tokens) {
    StringBuilder string = new StringBuilder("\"");
    for (Token token : tokens) {
      if (string.length() > 1 && token.has(Token.SPACE_BEFORE)) {
        string.append(' ');
      }
      boolean quoted = token.kind() == TokenKind.STRING || token.kind() == TokenKind.CHARACTER;
      string.append(quoted ? escape(token.text) : token.text);
      if (string.length() > InputLimits.EXPANSION_TOKENS) {
        break;
      }
    }
    return string.append('"').toString();
  }

  static String escape(String text) {
    return text.replace("\\", "\\\\").replace("\"", "\\\"");
  }
}
