package dev.kiln.run.lowering;

import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import java.util.Map;
import java.util.function.Function;

/**
 * A run's outermost names. Each is worked out when it is first needed, so params and sizes may
 * refer to one another in any order.
 */
public final class Params {
  private final Run run;
  private final Map<String, Value> overrides;
  private final Memo<Lane> values = new Memo<>();
  private final Scope scope = new Scope(this::lookUp);
  private Function<String, Map<String, Lane>> sizes = name -> Map.of();

  public Params(Run run, Map<String, Value> overrides) {
    this.run = run;
    this.overrides = overrides;
  }

  /** Refuses an override of something that is no param. */
  void checkOverrides(Value.Table document) {
    for (String name : overrides.keySet()) {
      if (!run.params().containsKey(name)) {
        String known =
            run.params().isEmpty()
                ? "this run has none"
                : "they are " + String.join(", ", run.params().keySet());
        throw RunError.atKey(
            document.table("params"),
            "unknown-name",
            "'%s' cannot be set, since it is not in [params]; %s".formatted(name, known));
      }
    }
  }

  public Scope scope() {
    return scope;
  }

  /** Makes buffers' and images' sizes visible, which has to wait for the program's types. */
  void addSizes(Function<String, Map<String, Lane>> sizesOf) {
    sizes = sizesOf;
  }

  /** A param as a macro's text. */
  String literal(String name) {
    Lane lane = scope.number(new Value.Text(name));
    Scalar scalar = lane.scalar();
    String digits = scalar.text(lane.at(0));
    if (!scalar.isFloating()) {
      return digits + (scalar == Scalar.ULONG && lane.at(0) < 0 ? "UL" : "");
    } else if (digits.endsWith("inf") || digits.equals("nan")) {
      return digits.replace("inf", "INFINITY").replace("nan", "NAN");
    }
    return digits + (digits.matches("-?\\d+") ? ".0" : "") + (scalar == Scalar.DOUBLE ? "" : "f");
  }

  private Map<String, Lane> lookUp(String name) {
    Value written = run.params().get(name);
    return written == null
        ? sizes.apply(name)
        : Map.of(name, values.get(name, written, () -> evaluate(name, written)));
  }

  private Lane evaluate(String name, Value written) {
    Value override = overrides.get(name);
    if (override == null) {
      return scope.number(written);
    }
    try {
      Lane lane = scope.number(override);
      // So that setting 0.5 to 2 does not turn divisions into integer ones.
      return written instanceof Value.Real && !lane.scalar().isFloating()
          ? lane.to(Scalar.DOUBLE)
          : lane;
    } catch (RunError e) {
      throw RunError.atKey(
          written,
          "bad-value",
          "%s cannot be set to %s: %s"
              .formatted(name, Scope.abbreviated(override), e.getMessage()));
    }
  }
}
