package dev.kiln.lang.binder;

import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.xtext.ast.StringLiteral;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads numbers, characters and strings (C99 6.4.4 and 6.4.5). */
final class Literals {
  private static final Pattern FLOATING =
      Pattern.compile(
          "(?i)((?:\\d+\\.\\d*|\\.\\d+)(?:e[-+]?\\d+)?|\\d+e[-+]?\\d+"
              + "|0x(?:\\p{XDigit}+\\.?\\p{XDigit}*|\\.\\p{XDigit}+)p[-+]?\\d+)(f16|[fhl]?)");
  private static final Set<String> INTEGER_SUFFIXES =
      Set.of("u U l L ul uL Ul UL lu lU Lu LU ll LL ull uLL Ull ULL llu llU LLu LLU".split(" "));
  private static final List<ScalarType> INTEGER_TYPES =
      List.of(
          ScalarType.INT,
          ScalarType.UINT,
          ScalarType.LONG,
          ScalarType.ULONG,
          ScalarType.LONG_LONG,
          ScalarType.ULONG_LONG);
  private static final String SIMPLE_ESCAPES = "Eabefnrtv";
  private static final String ESCAPED = "\033\007\b\033\f\n\r\t\013";

  private final Context context;

  Literals(Context context) {
    this.context = context;
  }

  Expr number(String text, int token) {
    int radix = radixOf(text);
    int start = radix == 16 || radix == 2 ? 2 : 0;
    int end = start;
    long value = 0;
    for (; end < text.length() && Character.digit(text.charAt(end), radix) >= 0; end++) {
      value = value * radix + Character.digit(text.charAt(end), radix);
    }
    String suffix = text.substring(end);
    if (end == start || !(suffix.isEmpty() || INTEGER_SUFFIXES.contains(suffix))) {
      return floating(text, token);
    }
    // Up to 15 digits of any radix fit in 63 bits.
    int bits =
        end - start <= 15
            ? Long.SIZE - Long.numberOfLeadingZeros(value)
            : bitsOf(text.substring(start, end), radix);
    boolean isUnsigned = suffix.indexOf('u') >= 0 || suffix.indexOf('U') >= 0;
    int longs = suffix.length() - (isUnsigned ? 1 : 0);
    for (int i = longs * 2; i < INTEGER_TYPES.size(); i++) {
      ScalarType type = INTEGER_TYPES.get(i);
      boolean fits =
          type.isUnsigned()
              ? (isUnsigned || radix != 10) && bits <= type.bits()
              : !isUnsigned && bits < type.bits();
      if (fits) {
        return new Expr.IntegerLiteral(token, type, value);
      }
    }
    return invalid(token, "this number is too large for any integer type");
  }

  private static int bitsOf(String digits, int radix) {
    int start = 0;
    while (start < digits.length() - 1 && digits.charAt(start) == '0') {
      start++;
    }
    return digits.length() - start > 128
        ? Integer.MAX_VALUE
        : new BigInteger(digits.substring(start), radix).bitLength();
  }

  private static int radixOf(String text) {
    if (text.length() < 2 || text.charAt(0) != '0') {
      return 10;
    }
    return switch (text.charAt(1)) {
      case 'x', 'X' -> 16;
      case 'b', 'B' -> 2;
      default -> 8;
    };
  }

  private Expr floating(String text, int token) {
    Matcher matcher = FLOATING.matcher(text);
    if (!matcher.matches()) {
      return malformed(text, token);
    }
    ScalarType type =
        switch (matcher.group(2).toLowerCase(Locale.ROOT)) {
          case "f" -> ScalarType.FLOAT;
          case "h", "f16" -> ScalarType.HALF;
          case "l" -> ScalarType.LONG_DOUBLE;
          default -> context.dialect.unsuffixedFloat;
        };
    if (matcher.group(2).length() == 1
        && !context.allowsHalf(type, token, token, "a half constant")) {
      return new Expr.Invalid(token, token, List.of());
    }
    String digits = matcher.group(1);
    double value = type == ScalarType.FLOAT ? Float.parseFloat(digits) : Double.parseDouble(digits);
    return new Expr.FloatLiteral(token, type, value);
  }

  private Expr malformed(String text, int token) {
    if (text.matches("\\d+[fF]")) {
      String mended = text.substring(0, text.length() - 1) + ".0f";
      context
          .error(ErrorId.INVALID_LITERAL, token, "a float needs a decimal point: write " + mended)
          .offer("Change to " + mended, Finding.Edit.replace(token, token, mended));
      return new Expr.Invalid(token, token, List.of());
    }
    return invalid(
        token,
        text.matches("0\\d+[uUlL]*")
            ? "a number that starts with 0 is octal, and cannot hold the digits 8 and 9"
            : Wording.quote(text) + " is not a valid number");
  }

  Expr character(String text, int token) {
    String bytes = decode(text, token);
    if (bytes == null) {
      return new Expr.Invalid(token, token, List.of());
    } else if (bytes.isEmpty()) {
      return invalid(token, "a character constant cannot be empty");
    } else if (text.charAt(0) != '\'') {
      return new Expr.IntegerLiteral(token, ScalarType.INT, bytes.codePointAt(0));
    } else if (text.chars().anyMatch(c -> c > 127)) {
      return invalid(token, "this character does not fit in a char");
    }
    int value = 0;
    for (int i = 0; i < bytes.length(); i++) {
      value = value << Byte.SIZE | bytes.charAt(i);
    }
    return new Expr.IntegerLiteral(
        token, ScalarType.INT, bytes.length() == 1 ? (byte) value : value);
  }

  Expr string(StringLiteral literal) {
    StringBuilder joined = new StringBuilder();
    ScalarType element = ScalarType.CHAR;
    int token = literal.getFirstToken();
    for (String piece : literal.getPieces()) {
      String bytes = decode(piece, token++);
      if (bytes == null) {
        return ExpressionBinder.invalid(literal);
      }
      joined.append(bytes);
      element = piece.startsWith("L") ? ScalarType.INT : element;
    }
    return string(literal.getFirstToken(), literal.getLastToken(), element, joined.toString());
  }

  static Expr string(int first, int last, ScalarType element, String value) {
    Type type = new ArrayType(element.in(AddressSpace.CONSTANT), value.length() + 1L);
    return new Expr.StringLiteral(first, last, type, value);
  }

  /** What is between the quotes, as UTF-8 unless it is wide; null after an error. */
  private @Nullable String decode(String text, int token) {
    int open = Character.isLetter(text.charAt(0)) ? (text.startsWith("u8") ? 2 : 1) : 0;
    boolean isWide = open == 1;
    int close = text.length() - 1;
    if (close <= open || text.charAt(close) != text.charAt(open)) {
      return null; // The missing quote has been reported.
    }
    StringBuilder bytes = new StringBuilder();
    int at = open + 1;
    while (at >= 0 && at < close) {
      int codePoint = text.codePointAt(at);
      if (codePoint == '\\') {
        at = decodeEscape(text, at + 1, isWide, bytes);
      } else {
        append(codePoint, isWide, bytes);
        at += Character.charCount(codePoint);
      }
    }
    if (at < 0) {
      context.error(
          ErrorId.INVALID_LITERAL, token, "an escape sequence here is incomplete or out of range");
      return null;
    }
    return bytes.toString();
  }

  /** Returns the offset after the escape, or -1 if it is wrong. */
  private static int decodeEscape(String text, int at, boolean isWide, StringBuilder bytes) {
    char kind = text.charAt(at);
    boolean isUniversal = kind == 'u' || kind == 'U';
    boolean isOctal = kind >= '0' && kind <= '7';
    if (!isUniversal && !isOctal && kind != 'x') {
      int simple = SIMPLE_ESCAPES.indexOf(kind);
      bytes.append(simple >= 0 ? ESCAPED.charAt(simple) : kind);
      return at + 1;
    }
    int radix = isOctal ? 8 : 16;
    int start = isOctal ? at : at + 1;
    int most = isOctal ? 3 : kind == 'u' ? 4 : kind == 'U' ? 8 : text.length();
    int end = start;
    int value = 0;
    for (; end - start < most && Character.digit(text.charAt(end), radix) >= 0; end++) {
      value = Math.min(value * radix + Character.digit(text.charAt(end), radix), 1 << 24);
    }
    int largest = isUniversal || isWide ? Character.MAX_CODE_POINT : 0xFF;
    if (end == start || value > largest || (isUniversal && end - start < most)) {
      return -1;
    }
    append(value, isWide || !isUniversal, bytes);
    return end;
  }

  private static void append(int codePoint, boolean asItIs, StringBuilder bytes) {
    if (asItIs || codePoint < 128) {
      bytes.appendCodePoint(codePoint);
    } else {
      byte[] encoded = Character.toString(codePoint).getBytes(StandardCharsets.UTF_8);
      bytes.append(new String(encoded, StandardCharsets.ISO_8859_1));
    }
  }

  private Expr invalid(int token, String message) {
    context.error(ErrorId.INVALID_LITERAL, token, message);
    return new Expr.Invalid(token, token, List.of());
  }
}
