package dev.kiln.run.tune;

import dev.kiln.device.DeviceLimits;
import dev.kiln.device.plan.Launch;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.Scope;
import dev.kiln.run.signature.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.LongStream;

/**
 * The space of a run with no {@code [tune]} lists: the legal local sizes of each kernel. Where a
 * step's local size is spelled with params, those are tuned, so that what depends on them follows.
 * Otherwise the names are {@code local_x} and so on, after the kernel's name if there are several.
 */
public final class LocalSizes {
  private static final long LARGEST_GROUP = 1024;
  private static final int ENOUGH_SIZES = 5;

  private LocalSizes() {}

  static Space of(LoweredRun run, DeviceLimits limits) {
    long largest = Math.min(LARGEST_GROUP, limits.maxWorkGroupSize());
    Map<String, List<Value>> choices = new LinkedHashMap<>();
    List<List<String>> groups = new ArrayList<>();
    for (LoweredRun.Step step : run.steps()) {
      List<String> names = namesOf(step.call().step(), run.file().run());
      boolean isFixed =
          !step.call().signature().requiredLocalSize().isEmpty()
              && !isSpelledWithParams(step.call().step(), run.file().run());
      if (!isFixed && !step.launches().isEmpty()) {
        groups.add(names);
        for (int axis = 0; axis < names.size(); axis++) {
          long most =
              Math.min(
                  Math.min(largest, limits.maxWorkItemSizes().get(axis)),
                  roomInLocalMemory(run, step, axis));
          choices.merge(
              names.get(axis),
              sizes(run, step, axis, most),
              (known, more) -> known.stream().filter(more::contains).toList());
        }
      }
    }
    List<Space.Dimension> dimensions =
        choices.entrySet().stream()
            .map(entry -> new Space.Dimension(entry.getKey(), entry.getValue()))
            .toList();
    return new Space(
        dimensions,
        settings -> groups.stream().allMatch(names -> groupSize(names, settings) <= largest));
  }

  /** The scope of {@code where}, which also sees the local sizes; one that is not set is 1. */
  public static Scope visibleIn(Scope scope, Run run, Map<String, Value> settings) {
    Scope wider = scope;
    for (Run.Step step : run.steps()) {
      for (String name : namesOf(step, run)) {
        if (run.tune().choices().isEmpty() && !run.params().containsKey(name)) {
          wider = wider.with(name, Lane.of(Scalar.LONG, groupSize(List.of(name), settings)));
        }
      }
    }
    return wider;
  }

  /** The tuned name for each axis of a step's local size. */
  static List<String> namesOf(Run.Step step, Run run) {
    if (isSpelledWithParams(step, run)) {
      return Objects.requireNonNull(step.local()).asList().stream().map(Trial::text).toList();
    }
    boolean isAmbiguous =
        run.steps().stream().anyMatch(other -> !other.kernel().equals(step.kernel()))
            || run.params().keySet().stream().anyMatch(name -> name.startsWith("local_"));
    String prefix = isAmbiguous ? step.kernel().value() + "." : "";
    return IntStream.range(0, step.global().asList().size())
        .mapToObj(axis -> prefix + "local_" + "xyz".charAt(axis))
        .toList();
  }

  static boolean isSpelledWithParams(Run.Step step, Run run) {
    return step.local() != null
        && step.local().asList().stream()
            .allMatch(
                size -> size instanceof Value.Text name && run.params().containsKey(name.value()));
  }

  /** A larger group could overrun local memory of a fixed size and still, by luck, be right. */
  private static long roomInLocalMemory(LoweredRun run, LoweredRun.Step step, int axis) {
    Run.Step written = step.call().step();
    List<Long> local = step.launches().get(0).local();
    boolean follows = isSpelledWithParams(written, run.file().run());
    boolean fixedArrays =
        step.call().signature().declaresLocalArrays()
            && !(follows && !run.file().run().program().defines().isEmpty());
    boolean fixedArguments =
        step.call().arguments().entrySet().stream()
            .anyMatch(
                argument ->
                    argument.getKey().kind() == Parameter.Kind.LOCAL
                        && !(follows
                            && !run.scope().dependenciesOf(argument.getValue()).isEmpty()));
    return (fixedArrays || fixedArguments) && !local.isEmpty() ? local.get(axis) : Long.MAX_VALUE;
  }

  /** Powers of two, the untuned size and, if those are few, other divisors of the global size. */
  private static List<Value> sizes(LoweredRun run, LoweredRun.Step step, int axis, long most) {
    Run.Step written = step.call().step();
    List<Launch> launches = step.launches();
    long widest =
        launches.stream().mapToLong(launch -> launch.global().get(axis)).max().orElseThrow();
    long untuned = launches.get(0).local().isEmpty() ? 1 : launches.get(0).local().get(axis);
    boolean globalFollows =
        written.roundUp()
            || (written.loop() == null
                && run.scope().dependenciesOf(written.global()).stream()
                    .anyMatch(
                        used ->
                            used.startsWith(namesOf(written, run.file().run()).get(axis) + "=")));
    long[] legal =
        LongStream.rangeClosed(1, Math.min(most, 2 * widest - 1))
            .filter(
                size ->
                    globalFollows
                        || launches.stream()
                            .allMatch(launch -> launch.global().get(axis) % size == 0))
            .toArray();
    boolean enoughPowers =
        globalFollows
            || LongStream.of(legal).filter(size -> Long.bitCount(size) == 1).count()
                >= ENOUGH_SIZES;
    return LongStream.of(legal)
        .filter(size -> Long.bitCount(size) == 1 || size == untuned || !enoughPowers)
        .<Value>mapToObj(Value.Whole::new)
        .toList();
  }

  private static long groupSize(List<String> names, Map<String, Value> settings) {
    return names.stream()
        .mapToLong(name -> settings.get(name) instanceof Value.Whole size ? size.value() : 1)
        .reduce(1, (a, b) -> a * b);
  }
}
