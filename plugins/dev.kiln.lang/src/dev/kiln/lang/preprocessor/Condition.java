package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Precedence;
import dev.kiln.lang.lexer.TokenKind;
import dev.kiln.lang.source.InputLimits;
import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Evaluates the expression of an {@code #if}, in 64 bits (C99 6.10.1). */
final class Condition {
  private static final String ID = "invalid-condition";
  private static final Pattern INTEGER =
      Pattern.compile(
          "(?i)(0x[0-9a-f]{1,32}|0b[01]{1,64}|0[0-7]{0,32}|[1-9][0-9]{0,32})(ul{0,2}|l{0,2}u?)");

  private record Value(long bits, boolean unsigned) {
    static Value of(boolean truth) {
      return new Value(truth ? 1 : 0, false);
    }

    boolean isTrue() {
      return bits != 0;
    }
  }

  private final Recorder recorder;
  private final Expander input;
  private Token previous;
  private @Nullable Token next;
  private int depth;

  Condition(Recorder recorder, Token directive, List<Token> line) {
    this.recorder = recorder;
    this.input = Expander.over(recorder, line);
    this.previous = directive;
    this.next = input.next();
  }

  boolean holds() {
    Value value = sequence(true);
    if (next != null) {
      throw new Refusal(ID, "'" + next.text + "' is no operator of a condition", next);
    }
    return value.isTrue();
  }

  private Value sequence(boolean live) {
    Value value = conditional(live);
    while (accept(",")) {
      value = conditional(live);
    }
    return value;
  }

  private Value conditional(boolean live) {
    Value condition = binary(1, live);
    if (!accept("?")) {
      return condition;
    }
    descend();
    Value whenTrue = sequence(live && condition.isTrue());
    expect(":");
    Value whenFalse = conditional(live && !condition.isTrue());
    depth--;
    long bits = condition.isTrue() ? whenTrue.bits : whenFalse.bits;
    return new Value(bits, whenTrue.unsigned || whenFalse.unsigned);
  }

  private Value binary(int lowest, boolean live) {
    Value left = unary(live);
    while (next != null && Precedence.of(next.text) >= lowest) {
      Token operator = take();
      boolean decided = left.isTrue() ? operator.is("||") : operator.is("&&");
      Value right = binary(Precedence.of(operator.text) + 1, live && !decided);
      boolean byZero = !right.isTrue() && (operator.is("/") || operator.is("%"));
      if (byZero && live) {
        throw new Refusal(ID, "the condition divides by zero", operator);
      }
      left = byZero ? right : apply(operator.text, left, right);
    }
    return left;
  }

  private static Value apply(String operator, Value left, Value right) {
    long a = left.bits;
    long b = right.bits;
    boolean unsigned = left.unsigned || right.unsigned;
    int order = unsigned ? Long.compareUnsigned(a, b) : Long.compare(a, b);
    return switch (operator) {
      case "||" -> Value.of(a != 0 || b != 0);
      case "&&" -> Value.of(a != 0 && b != 0);
      case "==" -> Value.of(order == 0);
      case "!=" -> Value.of(order != 0);
      case "<" -> Value.of(order < 0);
      case ">" -> Value.of(order > 0);
      case "<=" -> Value.of(order <= 0);
      case ">=" -> Value.of(order >= 0);
      case "<<" -> new Value(b < 0 || b > 63 ? 0 : a << b, left.unsigned);
      case ">>" -> new Value(left.unsigned ? a >>> b : a >> b, left.unsigned);
      case "|" -> new Value(a | b, unsigned);
      case "^" -> new Value(a ^ b, unsigned);
      case "&" -> new Value(a & b, unsigned);
      case "+" -> new Value(a + b, unsigned);
      case "-" -> new Value(a - b, unsigned);
      case "*" -> new Value(a * b, unsigned);
      case "/" -> new Value(unsigned ? Long.divideUnsigned(a, b) : a / b, unsigned);
      default -> new Value(unsigned ? Long.remainderUnsigned(a, b) : a % b, unsigned);
    };
  }

  private Value unary(boolean live) {
    if (next != null && next.is("defined")) {
      return defined(next);
    }
    descend();
    Token token = take();
    Value value =
        switch (token.text) {
          case "+", "-", "~" -> {
            Value operand = unary(live);
            long bits =
                token.is("+") ? operand.bits : token.is("-") ? -operand.bits : ~operand.bits;
            yield new Value(bits, operand.unsigned);
          }
          case "!" -> Value.of(!unary(live).isTrue());
          case "(" -> {
            Value inner = sequence(live);
            expect(")");
            yield inner;
          }
          default -> primary(token);
        };
    depth--;
    return value;
  }

  private Value primary(Token token) {
    if (token.isIdentifier()) {
      if (next != null && next.is("(")) {
        throw new Refusal(ID, "'" + token.text + "' is not a macro that takes arguments", token);
      }
      return Value.of(token.is("true"));
    }
    if (token.kind() == TokenKind.CHARACTER && !token.has(Token.UNTERMINATED)) {
      return character(token);
    }
    Matcher number = INTEGER.matcher(token.text);
    if (!number.matches()) {
      throw new Refusal(ID, "a condition takes integers, and '" + token.text + "' is none", token);
    }
    String digits = number.group(1).toLowerCase(Locale.ROOT);
    int radix = digits.startsWith("0x") ? 16 : digits.startsWith("0b") ? 2 : 0;
    BigInteger value =
        radix > 0
            ? new BigInteger(digits.substring(2), radix)
            : new BigInteger(digits, digits.startsWith("0") ? 8 : 10);
    boolean unsigned = number.group(2).toLowerCase(Locale.ROOT).contains("u");
    return new Value(value.longValue(), unsigned || value.bitLength() > 63);
  }

  private static Value character(Token token) {
    String text = token.text.substring(token.text.indexOf('\'') + 1, token.text.length() - 1);
    if (text.matches("\\\\x\\p{XDigit}{1,2}")) {
      return new Value((byte) Integer.parseInt(text.substring(2), 16), false);
    }
    try {
      long bits = 0;
      String chars = text.replace("\\a", "\\7").replace("\\v", "\\13").translateEscapes();
      for (int i = 0; i < chars.length(); i++) {
        bits = (bits << 8) | (chars.charAt(i) & 0xFF);
      }
      return new Value(chars.length() == 1 ? (byte) bits : (int) bits, false);
    } catch (IllegalArgumentException e) {
      throw new Refusal(ID, "a condition cannot take the character " + token.text, token);
    }
  }

  private Value defined(Token operator) {
    Token name = input.nextUnexpanded(false);
    boolean parenthesized = name != null && name.is("(");
    name = parenthesized ? input.nextUnexpanded(false) : name;
    if (name == null || !name.isIdentifier()) {
      throw new Refusal(ID, "expected the name of a macro after 'defined'", operator);
    }
    previous = name;
    next = input.next();
    if (parenthesized) {
      expect(")");
    }
    return Value.of(recorder.mentioned(name) != null);
  }

  private void descend() {
    if (++depth > InputLimits.BRACKET_NESTING) {
      throw Refusal.ofLimit("the condition is nested too deeply", depth - 1, previous);
    }
  }

  private Token take() {
    if (next == null) {
      throw new Refusal(ID, "expected a value after '" + previous.text + "'", previous);
    }
    previous = next;
    next = input.next();
    return previous;
  }

  private boolean accept(String text) {
    boolean matches = next != null && next.is(text);
    if (matches) {
      take();
    }
    return matches;
  }

  private void expect(String text) {
    if (!accept(text)) {
      throw new Refusal(ID, "expected '" + text + "'", next == null ? previous : next);
    }
  }
}
