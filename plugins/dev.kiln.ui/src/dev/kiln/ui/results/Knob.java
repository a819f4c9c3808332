package dev.kiln.ui.results;

import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.signature.Parameter;
import dev.kiln.run.signature.Signature;
import dev.kiln.workspace.launch.PreparedLaunch;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A number in a run that a slider can change: a scalar argument, a field or lane of one, or a
 * param.
 *
 * @param path its place in the run
 */
public record Knob(String name, List<Object> path, double value, boolean whole) {

  /** Real numbers come first: they are the likeliest to be a time or a strength. */
  static List<Knob> allOf(PreparedLaunch launch) {
    RunFile file = launch.file();
    List<Knob> knobs = new ArrayList<>();
    List<Run.Step> steps = file.run().steps();
    for (int index = 0; index < steps.size(); index++) {
      Run.Step step = steps.get(index);
      String suffix = steps.size() == 1 ? "" : " (step " + (index + 1) + ")";
      for (Signature kernel : launch.kernels()) {
        if (kernel.name().equals(step.kernel().value())) {
          for (int at = 0; at < kernel.parameters().size(); at++) {
            Parameter parameter = kernel.parameters().get(at);
            ElementType type = parameter.element();
            if (parameter.kind() == Parameter.Kind.VALUE && type != null) {
              add(
                  knobs,
                  file,
                  parameter.name(),
                  suffix,
                  member(step.args(), parameter.name(), at),
                  type);
            }
          }
        }
      }
    }
    file.run()
        .params()
        .forEach((name, value) -> add(knobs, file, name, value, value instanceof Value.Whole));
    knobs.sort(Comparator.comparing(Knob::whole));
    return knobs;
  }

  /** NaN for anything but a plain number. */
  public static double numberOf(Value value) {
    return value instanceof Value.Whole integer
        ? (double) integer.value()
        : value instanceof Value.Real real ? real.value() : Double.NaN;
  }

  /** The ends that a slider starts with. */
  double low() {
    return value < 0 ? 2 * value : whole && value > 0 ? 1 : 0;
  }

  double high() {
    return value == 0 || value == 1 ? 10 : 2 * Math.abs(value);
  }

  Value at(double position) {
    return whole
        ? new Value.Whole(Math.round(position))
        : new Value.Real(BigDecimal.valueOf(position).round(new MathContext(6)).doubleValue());
  }

  private static void add(
      List<Knob> knobs,
      RunFile file,
      String name,
      String suffix,
      @Nullable Value value,
      ElementType type) {
    if (value instanceof Value.Table || value instanceof Value.Items) {
      for (int index = 0; index < type.members().size(); index++) {
        ElementType.Member member = type.members().get(index);
        String inner = Column.join(name, member.name());
        add(knobs, file, inner, suffix, member(value, member.name(), index), member.type());
      }
    } else if (value != null && !(value instanceof Value.Text)) {
      boolean whole = type.commonScalar().filter(scalar -> !scalar.isFloating()).isPresent();
      add(knobs, file, name + suffix, value, whole);
    }
  }

  private static void add(List<Knob> knobs, RunFile file, String name, Value value, boolean whole) {
    double number = numberOf(value);
    if (Double.isFinite(2 * number)) {
      knobs.add(new Knob(name, file.pathOf(value), number, whole));
    }
  }

  private static @Nullable Value member(Value whole, String name, int index) {
    if (whole instanceof Value.Table table) {
      return table.get(name);
    }
    return index < whole.asList().size() ? whole.asList().get(index) : null;
  }
}
