package dev.kiln.run.signature;

import dev.kiln.lang.types.ImageType;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.Value;
import dev.kiln.project.runfile.Value.Items;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import dev.kiln.project.runfile.Value.Whole;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes a run that starts at once from a kernel's signature, and keeps it in step afterwards. */
public final class DefaultRuns {
  private static final List<List<String>> SIZE_NAMES =
      List.of(List.of("N"), List.of("WIDTH", "HEIGHT"), List.of("WIDTH", "HEIGHT", "DEPTH"));
  private static final long[] GLOBAL_SIDE = {1024, 128, 16};
  private static final long[] LOCAL_SIDE = {64, 8, 4};

  private DefaultRuns() {}

  /** A run of one step, for a file in {@code folder}. */
  public static Table create(Signature kernel, List<Path> sources, Path folder) {
    int dimensions = dimensionsOf(kernel);
    List<Long> required = kernel.requiredLocalSize();
    Table params = Table.empty();
    List<Value> global = new ArrayList<>();
    List<Value> local = new ArrayList<>();
    for (int axis = 0; axis < dimensions; axis++) {
      long group =
          required.isEmpty() ? LOCAL_SIDE[dimensions - 1] : Math.max(1, required.get(axis));
      String name = SIZE_NAMES.get(dimensions - 1).get(axis);
      params =
          params.with(name, new Whole((GLOBAL_SIDE[dimensions - 1] + group - 1) / group * group));
      global.add(new Text(name));
      local.add(new Whole(group));
    }
    boolean needsLocalSize =
        !required.isEmpty()
            || kernel.usesGroups()
            || kernel.parameters().stream()
                .anyMatch(parameter -> parameter.kind() == Parameter.Kind.LOCAL);
    Table step =
        Table.empty()
            .with("kernel", new Text(kernel.name()))
            .with("global", new Items(global))
            .with("local", needsLocalSize ? new Items(local) : null);
    List<Value> paths =
        sources.stream().<Value>map(source -> RunEdits.pathFrom(folder, source)).toList();
    Table document =
        Table.empty()
            .with("format", new Whole(Run.FORMAT))
            .with(List.of("program", "sources"), new Items(paths))
            .with("params", params)
            .with("step", Items.of(step));
    return adapt(document, 0, kernel);
  }

  /**
   * The run with one step's arguments by name, in the order of the kernel's present signature. A
   * value stays with its name, or with its position if the parameter there was renamed. A new
   * parameter gets a default, and memory that nothing uses any more is dropped.
   */
  public static Table adapt(Table document, int stepIndex, Signature kernel) {
    Table step = (Table) document.list("step").get(stepIndex);
    Value old = Objects.requireNonNullElse(step.get("args"), Table.empty());
    DefaultArguments defaults = new DefaultArguments(document, step);
    Table args = Table.empty();
    for (int index = 0; index < kernel.parameters().size(); index++) {
      Parameter parameter = kernel.parameters().get(index);
      Value kept = previous(old, index, kernel);
      args =
          args.with(
              parameter.name(),
              kept != null && defaults.suits(kept, parameter) ? kept : defaults.make(parameter));
    }
    Table adapted = defaults.document().with(List.of("step", stepIndex, "args"), args);
    for (Value dropped : old instanceof Table named ? named.entries().values() : old.asList()) {
      if (dropped instanceof Text name) {
        adapted =
            withoutIfUnused(
                withoutIfUnused(adapted, "buffers", name.value()), "images", name.value());
      }
    }
    return adapted;
  }

  private static @Nullable Value previous(Value old, int index, Signature kernel) {
    if (!(old instanceof Table named)) {
      return index < old.asList().size() ? old.asList().get(index) : null;
    }
    Value same = named.get(kernel.parameters().get(index).name());
    List<String> oldNames = List.copyOf(named.entries().keySet());
    boolean renamed =
        same == null
            && oldNames.size() == kernel.parameters().size()
            && kernel.parameter(oldNames.get(index)).isEmpty();
    return renamed ? named.get(oldNames.get(index)) : same;
  }

  private static Table withoutIfUnused(Table document, String section, String name) {
    if (document.table(section).get(name) == null) {
      return document;
    }
    Table without = document.with(List.of(section, name), null);
    return mentions(without.with("program", null), name) ? document : without;
  }

  private static boolean mentions(Value value, String name) {
    if (value instanceof Text text) {
      return List.of(text.value().split("\\W+")).contains(name);
    } else if (value instanceof Table table) {
      return table.with("kernel", null).entries().values().stream()
          .anyMatch(inner -> mentions(inner, name));
    }
    return value instanceof Items list
        && list.items().stream().anyMatch(inner -> mentions(inner, name));
  }

  private static int dimensionsOf(Signature kernel) {
    int dimensions = kernel.dimensions();
    for (int axis = 1; axis < kernel.requiredLocalSize().size(); axis++) {
      dimensions = Math.max(dimensions, kernel.requiredLocalSize().get(axis) > 1 ? axis + 1 : 1);
    }
    for (Parameter parameter : kernel.parameters()) {
      ImageType.Shape shape = parameter.imageShape();
      if (shape != null && parameter.isWritable()) {
        dimensions = Math.max(dimensions, shape.dimensions());
      }
    }
    return dimensions;
  }
}
