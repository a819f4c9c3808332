package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.List;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Holds a printf's arguments against its format, by the rules of OpenCL C 6.15.14. */
public final class PrintfFormat {
  private static final Pattern SPECIFIER =
      Pattern.compile(
          "%[-+ #0]*(?<width>\\*|\\d*)(?:\\.(?<precision>\\*|\\d*))?"
              + "(?:v(?<lanes>\\d{1,2}))?(?<length>hh|hl|h|ll|l|[zjtL])?(?<kind>.?)",
          Pattern.DOTALL);

  private PrintfFormat() {}

  public static void check(Expr.BuiltinCall call, Inspection at) {
    List<Expr> arguments = call.arguments();
    if (!call.name().equals("printf") || arguments.isEmpty()) {
      return;
    }
    Expr format = arguments.get(0);
    if (at.assignments().origin(format) instanceof Expr.StringLiteral literal) {
      checkArguments(literal.value(), arguments, at);
    } else if (isParameter(format)) {
      at.report(
          Check.PRINTF_FORMAT.at(format, "the format must be known when the program is compiled"));
    }
  }

  private static boolean isParameter(Expr expression) {
    return expression.asWritten() instanceof Expr.Name name
        && name.symbol() instanceof VariableSymbol variable
        && variable.kind() == VariableSymbol.Kind.PARAMETER;
  }

  private static void checkArguments(String format, List<Expr> arguments, Inspection at) {
    int next = 1;
    for (Matcher specifier = SPECIFIER.matcher(format); specifier.find(); ) {
      if (specifier.group().equals("%%")) {
        continue;
      }
      String fault = faultOf(specifier);
      if (fault == null && next == arguments.size()) {
        fault = "has no argument";
      }
      if (fault != null) {
        at.report(
            Check.PRINTF_FORMAT.at(
                arguments.get(0), "'" + specifier.group().strip() + "' " + fault));
        return;
      }
      Expr argument = arguments.get(next++);
      String wanted = argument.type().isError() ? null : unmetWish(specifier, argument);
      if (wanted != null) {
        String given = argument.asWritten().type().unqualified().spelling();
        String message =
            "'%s' needs %s, but this is '%s'".formatted(specifier.group(), wanted, given);
        at.report(Check.PRINTF_FORMAT.at(argument, message));
      }
    }
    if (next < arguments.size()) {
      at.report(
          Check.PRINTF_FORMAT.at(arguments.get(next), "the format does not use this argument"));
    }
  }

  private static @Nullable String faultOf(Matcher specifier) {
    String kind = specifier.group("kind");
    String length = Objects.requireNonNullElse(specifier.group("length"), "");
    String lanes = specifier.group("lanes");
    if (kind.isEmpty() || !"diouxXfFeEgGaAcsp".contains(kind)) {
      return "is no conversion of OpenCL C";
    } else if (specifier.group().contains("*")) {
      return "takes its width or precision from an argument, which not every driver allows";
    } else if (!List.of("", "hh", "h", "hl", "l").contains(length)) {
      return "has a length that OpenCL C lacks; 'l' is for 64 bits";
    } else if (lanes == null) {
      return length.equals("hl") ? "has the length 'hl', which is for vectors only" : null;
    }
    return VectorType.LENGTHS.contains(Integer.valueOf(lanes)) ? null : "is for no vector type";
  }

  /** What the specifier needs, if the argument is not that. */
  private static @Nullable String unmetWish(Matcher specifier, Expr argument) {
    String kind = specifier.group("kind");
    String length = Objects.requireNonNullElse(specifier.group("length"), "");
    Type type = argument.type();
    if (kind.equals("s")) {
      // A pointer to constant memory may well hold a literal.
      boolean mayBeLiteral =
          type.bare() instanceof PointerType pointer
              && pointer.pointeeSpace() == AddressSpace.CONSTANT;
      return mayBeLiteral || argument.asWritten() instanceof Expr.StringLiteral
          ? null
          : "a string literal";
    } else if (kind.equals("p")) {
      return type.isPointer() ? null : "a pointer";
    }
    boolean isFloating = "fFeEgGaA".contains(kind);
    if (specifier.group("lanes") != null) {
      return unmetVector(Integer.parseInt(specifier.group("lanes")), length, isFloating, type);
    } else if (isFloating) {
      return type.isFloating() ? null : "a floating-point scalar";
    }
    ScalarType scalar = type.arithmetic();
    boolean isLong = length.equals("l");
    if (scalar != null && scalar.isInteger() && (scalar.size() == Long.BYTES) == isLong) {
      return null;
    }
    return isLong ? "a 64-bit integer" : "an integer of up to 32 bits";
  }

  private static @Nullable String unmetVector(
      int lanes, String length, boolean isFloating, Type type) {
    int size = length.isEmpty() ? 0 : 1 << List.of("hh", "h", "hl", "l").indexOf(length);
    if (type.bare() instanceof VectorType vector
        && vector.length() == lanes
        && vector.element().isFloating() == isFloating
        && (size == 0 || vector.element().size() == size)) {
      return null;
    }
    String bits = size == 0 ? "" : size * Byte.SIZE + "-bit ";
    return "a vector of "
        + lanes
        + " "
        + bits
        + (isFloating ? "floating-point numbers" : "integers");
  }
}
