package dev.kiln.run.lowering;

import dev.kiln.lang.binder.LoneExpression;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Span;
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
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * Has the front end parse and bind a run file's strings. A tree depends on the names' types but not
 * on their values, so loops, sliders and tuning bind each string once.
 */
final class Expressions {
  private static final int MAX_LENGTH = 2000;
  private static final int MOST_KEPT = 10_000;
  private static final Pattern NAME = Pattern.compile("(?<![\\w.])[A-Za-z_]\\w*");
  private static final Map<Key, Expr> BOUND = new ConcurrentHashMap<>();

  private record Key(String text, Map<String, Scalar> variables) {}

  private Expressions() {}

  /** Every word that could be one of the run's names. */
  static List<String> namesIn(String text) {
    return NAME.matcher(text).results().map(MatchResult::group).toList();
  }

  static Expr bind(Value.Text text, Map<String, Lane> variables) {
    if (text.value().length() > MAX_LENGTH) {
      throw RunError.at(
          text,
          "over-limit",
          "this expression has %d characters, and the limit is %d"
              .formatted(text.value().length(), MAX_LENGTH));
    } else if (BOUND.size() > MOST_KEPT) {
      BOUND.clear();
    }
    Map<String, Scalar> scalars = new HashMap<>();
    variables.forEach((name, lane) -> scalars.put(name, lane.scalar()));
    return BOUND.computeIfAbsent(new Key(text.value(), scalars), key -> bind(text, key));
  }

  private static Expr bind(Value.Text text, Key key) {
    LoneExpression bound =
        LoneExpression.bind(key.text(), typesOf(key.variables()), Target.generic());
    Optional<Diagnostic> error =
        bound.diagnostics().stream().filter(Diagnostic::isError).findFirst();
    if (error.isPresent()) {
      throw new RunError(
          "bad-expression",
          error.get().message(),
          file -> within(file.span(text), text, error.get().span()));
    }
    return bound.expression();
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
            owner.nameAfterTypedef(variables.containsKey(parts[0] + ".width") ? "image" : "buffer");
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
