package dev.kiln.run.lowering;

import dev.kiln.lang.binder.LoneExpression;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.targets.PredefinedMacros;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.Alignment;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Has the front end parse and bind a run file's strings. A tree depends on the names' types but not
 * on their values, so loops, sliders and tuning bind each string once.
 */
final class Expressions {

  private static final int MOST_KEPT = 10_000;
  private static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*");
  private static final Pattern INT_LITERAL =
      Pattern.compile("(?<![\\w.]|[\\d.][eEpP][-+])\\d++(?![\\w.])");
  private static final Pattern LONG_NUMBER = Pattern.compile("\\s*([-+]?[1-9]\\d{18,19})[lL]?\\s*");
  private static final Map<String, String> CONSTANTS =
      PredefinedMacros.text(Target.generic(), List.of())
          .lines()
          .map(line -> line.split(" ", 3))
          .filter(words -> words.length == 3)
          .collect(
              Collectors.toMap(
                  words -> words[1],
                  // Working out 0.0f / 0.0f would leave the sign to the processor.
                  words -> words[1].equals("NAN") ? "as_float(0x7fc00000)" : "(" + words[2] + ")",
                  (first, last) -> last));
  private static final Map<Key, Expr> BOUND = new ConcurrentHashMap<>();

  private record Key(String text, Map<String, Scalar> variables) {}

  private Expressions() {}

  /** Every word that could be one of the run's names. */
  static List<String> namesIn(String text) {
    return NAME.matcher(text).results().map(MatchResult::group).toList();
  }

  static Expr bind(Value.Text text, Map<String, Lane> variables) {
    if (BOUND.size() > MOST_KEPT) {
      BOUND.clear();
    }
    Map<String, Scalar> scalars = new HashMap<>();
    variables.forEach((name, lane) -> scalars.put(name, lane.scalar()));
    return BOUND.computeIfAbsent(new Key(text.value(), scalars), key -> bind(text, key));
  }

  private static Expr bind(Value.Text text, Key key) {
    Map<String, Type> types = typesOf(key.variables());
    String expanded = withConstants(within64Bits(key.text()), types.keySet());
    LoneExpression bound = LoneExpression.bind(expanded, types, Target.generic());
    Optional<Diagnostic> error =
        bound.diagnostics().stream().filter(Diagnostic::isError).findFirst();
    if (error.isEmpty()) {
      return bound.expression();
    } else if (error.get().id().equals("ambiguous-call")) {
      // Names are longs without saying so, which should not make min(N, 64) an error.
      LoneExpression widened =
          LoneExpression.bind(
              INT_LITERAL.matcher(expanded).replaceAll("$0L"), types, Target.generic());
      if (widened.diagnostics().stream().noneMatch(Diagnostic::isError)) {
        return widened.expression();
      }
    }
    throw new RunError(
        "bad-expression",
        error.get().message(),
        file ->
            expanded.equals(key.text())
                ? within(file.span(text), text, error.get().span())
                : file.span(text));
  }

  /** Alone, a number that is too large for a long would be of the reserved 128-bit type. */
  private static String within64Bits(String text) {
    Matcher number = LONG_NUMBER.matcher(text);
    if (!number.matches()) {
      return text;
    }
    BigInteger value = new BigInteger(number.group(1));
    if (value.equals(BigInteger.valueOf(Long.MIN_VALUE))) {
      return "LONG_MIN";
    }
    return value.signum() > 0 && value.bitLength() == Long.SIZE ? value + "UL" : text;
  }

  /** The language's constants are macros, and a lone expression is not preprocessed. */
  private static String withConstants(String text, Set<String> hidden) {
    return NAME.matcher(text)
        .replaceAll(
            name -> {
              String definition =
                  hidden.contains(name.group()) ? null : CONSTANTS.get(name.group());
              return Matcher.quoteReplacement(
                  definition == null
                      ? name.group()
                      : withConstants(definition, Set.of(name.group())));
            });
  }

  /** A memory is a struct of its sizes. */
  private static Map<String, Type> typesOf(Map<String, Scalar> variables) {
    Map<String, Type> types = new HashMap<>();
    Map<RecordType, List<Field>> fields = new HashMap<>();
    variables.forEach(
        (name, scalar) -> {
          String[] parts = name.split("\\.", 2);
          ScalarType type = ScalarType.valueOf(scalar.name());
          if (parts.length == 1) {
            types.put(name, type);
          } else {
            RecordType owner =
                (RecordType)
                    types.computeIfAbsent(parts[0], unused -> new RecordType(false, null, null));
            owner.nameAfterTypedef(
                variables.containsKey(parts[0] + ".layers") ? "image" : "buffer");
            fields
                .computeIfAbsent(owner, unused -> new ArrayList<>())
                .add(new Field(owner, parts[1], type, Alignment.NATURAL));
          }
        });
    fields.forEach((owner, members) -> owner.define(members, Alignment.NATURAL));
    return types;
  }

  /** A part of a string, unless escapes make the string's offsets differ from the file's. */
  private static Span within(Span quoted, Value.Text text, Span part) {
    boolean isVerbatim =
        quoted.length() == text.value().length() + 2
            && part.length() > 0
            && part.end() <= text.value().length();
    return isVerbatim
        ? quoted.file().span(quoted.start() + 1 + part.start(), quoted.start() + 1 + part.end())
        : quoted;
  }
}
