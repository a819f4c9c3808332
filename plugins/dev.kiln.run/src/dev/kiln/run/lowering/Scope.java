package dev.kiln.run.lowering;

import dev.kiln.lang.tree.Expr;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import dev.kiln.run.expression.LaneCompiler;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gives a run file's values their numbers, among the names that are visible at one place. */
public final class Scope {
  private final Function<String, Map<String, Lane>> lookUp;

  /**
   * {@code lookUp} gives a number under its own name, or a memory's sizes under {@code name.size}.
   */
  Scope(Function<String, Map<String, Lane>> lookUp) {
    this.lookUp = lookUp;
  }

  /** This scope with one more name, such as a loop's variable. */
  public Scope with(String name, Lane value) {
    return new Scope(wanted -> wanted.equals(name) ? Map.of(name, value) : lookUp.apply(wanted));
  }

  /** This scope with each name standing for the one that {@code renamed} gives. */
  Scope renaming(Function<String, String> renamed) {
    return new Scope(
        name -> {
          String original = renamed.apply(name);
          Map<String, Lane> found = new HashMap<>();
          lookUp
              .apply(original)
              .forEach((key, lane) -> found.put(name + key.substring(original.length()), lane));
          return found;
        });
  }

  /** A number's one lane, or those of an expression's vector. */
  public List<Lane> lanes(Value value) {
    if (value instanceof Value.Whole whole) {
      return List.of(Lane.of(Scalar.LONG, whole.value()));
    } else if (value instanceof Value.Real real) {
      return List.of(Lane.of(Scalar.DOUBLE, Double.doubleToRawLongBits(real.value())));
    } else if (value instanceof Value.Text text) {
      Map<String, Lane> variables = variablesIn(text);
      return RunError.blaming(
          value,
          "bad-expression",
          () -> new LaneCompiler(variables).compile(Expressions.bind(text, variables)));
    }
    throw RunError.at(
        value, "bad-value", "a number or an expression belongs here, not " + abbreviated(value));
  }

  /** An expression's typed tree. */
  public Expr bind(Value.Text text) {
    return Expressions.bind(text, variablesIn(text));
  }

  /** One number, widened so that arithmetic on it is 64-bit. */
  public Lane number(Value value) {
    List<Lane> lanes = lanes(value);
    if (lanes.size() != 1) {
      throw RunError.at(
          value, "bad-value", "one number belongs here, not a vector of " + lanes.size());
    }
    Scalar scalar = lanes.get(0).scalar();
    long bits = RunError.blaming(value, "bad-expression", () -> lanes.get(0).at(0));
    return Lane.of(scalar.isFloating() || scalar == Scalar.ULONG ? scalar : Scalar.LONG, bits);
  }

  /** A whole number from {@code least} to {@code most}; {@code what} names it in a message. */
  public long whole(Value value, String what, long least, long most) {
    Lane lane = number(value);
    Scalar scalar = lane.scalar();
    double real = scalar.toDouble(lane.at(0));
    long whole = scalar.isFloating() ? (long) real : lane.at(0);
    if (real != Math.rint(real) || real < (double) least || real > (double) most || whole > most) {
      String wanted =
          real > (double) least && real == Math.rint(real)
              ? "at most " + most
              : "a whole number of at least " + least;
      throw RunError.at(
          value,
          "bad-value",
          "%s is %s, but must be %s".formatted(what, scalar.text(lane.at(0)), wanted));
    }
    return whole;
  }

  /** A number that is not negative, or {@code otherwise} if the key is absent. */
  public double amount(@Nullable Value value, String what, double otherwise) {
    if (value == null) {
      return otherwise;
    }
    Lane lane = number(value);
    double amount = lane.scalar().toDouble(lane.at(0));
    if (!(amount >= 0)) {
      throw RunError.at(
          value,
          "bad-value",
          "%s is %s, but must be at least 0".formatted(what, lane.scalar().text(lane.at(0))));
    }
    return amount;
  }

  public boolean isTrue(Value condition) {
    return number(condition).isTrueAt(0);
  }

  /** The present values of all the names that a value mentions: what its meaning depends on. */
  public List<String> dependenciesOf(Value value) {
    return namesIn(value)
        .distinct()
        .flatMap(name -> lookUp.apply(name).entrySet().stream())
        .map(entry -> entry.getKey() + "=" + entry.getValue().scalar() + entry.getValue().at(0))
        .sorted()
        .toList();
  }

  private Map<String, Lane> variablesIn(Value.Text text) {
    Map<String, Lane> variables = new HashMap<>();
    Expressions.namesIn(text.value()).forEach(name -> variables.putAll(lookUp.apply(name)));
    return variables;
  }

  static String abbreviated(Value value) {
    String text = value.toToml();
    return text.length() > 40 ? text.substring(0, 40) + "..." : text;
  }

  private static Stream<String> namesIn(Value value) {
    if (value instanceof Value.Table table) {
      return table.entries().values().stream().flatMap(Scope::namesIn);
    } else if (value instanceof Value.Items list) {
      return list.items().stream().flatMap(Scope::namesIn);
    }
    return value instanceof Value.Text text
        ? Expressions.namesIn(text.value()).stream()
        : Stream.empty();
  }
}
