package dev.kiln.run.lowering;

import dev.kiln.device.plan.Argument;
import dev.kiln.device.plan.Launch;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Extent;
import dev.kiln.run.expression.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Unrolls the steps into plain launches. No loop depends on a result, so all of it is known now.
 */
final class Launches {
  static final int MAX_LAUNCHES = 100_000;
  private static final long MAX_SIZE = 1L << 48;

  private final Bindings bindings;
  private final Arguments arguments;
  private final Cancellation cancellation;
  private final List<Extent> grids = new ArrayList<>();
  private int total;

  Launches(Bindings bindings, Inputs inputs, Cancellation cancellation) {
    this.bindings = bindings;
    this.arguments = new Arguments(bindings, inputs);
    this.cancellation = cancellation;
  }

  /** The first 2D or 3D global size, before rounding up, that has a work-item for each element. */
  @Nullable Extent gridOf(DataArray array) {
    return grids.stream()
        .filter(
            grid ->
                (double) grid.width() * (double) grid.height() * (double) grid.depth()
                    == (double) array.count())
        .findFirst()
        .orElse(null);
  }

  List<Launch> of(Call call, Scope outer) {
    Run.Loop loop = call.step().loop();
    if (loop == null) {
      return List.of(launch(call, outer, true));
    }
    bindings.checkSwap(loop.swap());
    List<Launch> launches = new ArrayList<>();
    String variable = loop.variable().value();
    Lane value = outer.number(loop.from());
    for (Scope scope = outer.with(variable, value);
        scope.isTrue(loop.condition());
        scope = outer.with(variable, value)) {
      cancellation.throwIfCancelled();
      if (++total > MAX_LAUNCHES) {
        throw RunError.at(
            loop.condition(),
            "over-limit",
            "the loops pass the limit of %d launches, with %s at %s"
                .formatted(MAX_LAUNCHES, variable, value.scalar().text(value.at(0))));
      }
      launches.add(launch(call, scope, launches.isEmpty()));
      bindings.swap(call.swappedNames());
      value = scope.number(loop.next());
    }
    return launches;
  }

  private Launch launch(Call call, Scope scope, boolean isFirst) {
    Run.Step step = call.step();
    List<Long> global = sizes(step.global(), "the global size", 1, scope);
    List<Long> local = matching(step.local(), "local size", 1, global, scope);
    List<Long> offset = matching(step.offset(), "offset", 0, global, scope);
    if (isFirst && global.size() > 1) {
      grids.add(new Extent(global.get(0), global.get(1), global.size() > 2 ? global.get(2) : 1));
    }
    List<Long> group = local.isEmpty() ? call.signature().requiredLocalSize() : local;
    List<Long> rounded =
        !step.roundUp() || group.isEmpty()
            ? global
            : IntStream.range(0, global.size())
                .mapToObj(
                    axis ->
                        global.get(axis)
                            + Math.floorMod(-global.get(axis), Math.max(1, group.get(axis))))
                .toList();
    List<Argument> values = new ArrayList<>();
    call.arguments()
        .forEach((parameter, value) -> values.add(arguments.of(parameter, value, scope)));
    return new Launch(call.signature().name(), rounded, local, offset, values);
  }

  private static List<Long> matching(
      @Nullable Value value, String what, long least, List<Long> global, Scope scope) {
    if (value == null) {
      return List.of();
    }
    List<Long> sizes = sizes(value, "the " + what, least, scope);
    if (sizes.size() != global.size()) {
      throw RunError.at(
          value,
          "does-not-fit",
          "the global size has %d dimensions, but the %s has %d"
              .formatted(global.size(), what, sizes.size()));
    }
    return sizes;
  }

  private static List<Long> sizes(Value value, String what, long least, Scope scope) {
    return value.asList().stream().map(size -> scope.whole(size, what, least, MAX_SIZE)).toList();
  }
}
