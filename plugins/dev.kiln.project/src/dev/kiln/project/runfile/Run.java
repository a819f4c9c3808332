package dev.kiln.project.runfile;

import dev.kiln.project.runfile.Value.Items;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run file's tables, with their shapes checked and nothing evaluated. Each {@code origin} is the
 * table that a part was read from, for errors about the part as a whole.
 */
public record Run(
    ProgramTable program,
    Map<String, Value> params,
    Map<String, Memory> buffers,
    Map<String, Memory> images,
    List<Step> steps,
    List<Expectation> expectations,
    Timing timing,
    Tune tune) {

  /** The newest format that this release reads. */
  public static final int FORMAT = 1;

  /** What is built. A define is a number, plain text, or a table that names a param. */
  public record ProgramTable(
      Table origin,
      List<Text> sources,
      List<Text> include,
      Map<String, Value> defines,
      List<Text> options,
      List<Text> ignoreIncludes,
      @Nullable Text binary) {}

  /** A buffer or an image; the keys of the other kind are null. */
  public record Memory(
      Table origin,
      @Nullable Data data,
      @Nullable Text save,
      @Nullable Value count,
      @Nullable Text type,
      @Nullable Text like,
      @Nullable Value size,
      @Nullable Value layers,
      @Nullable Text format) {}

  /** Where elements come from. */
  public sealed interface Data {
    /**
     * One rule for every element: {@code fill}, {@code generate}, {@code fields}, {@code value}.
     */
    record Each(Value value) implements Data {}

    /** Every element, spelled out. */
    record Listed(Items values) implements Data {}

    /** Seeded numbers: {@code bounds} is low and high or, if normal, mean and deviation. */
    record Random(boolean normal, Items bounds, @Nullable Value seed) implements Data {}

    /** A data file. */
    record File(Text path) implements Data {}
  }

  /** One launch, or a loop of them. {@code args} is a table by name or a list in order. */
  public record Step(
      Table origin,
      Text kernel,
      Value global,
      @Nullable Value local,
      @Nullable Value offset,
      boolean roundUp,
      @Nullable Loop loop,
      Value args) {}

  /** Repeats a step. {@code swap} is empty or holds two names. */
  public record Loop(Text variable, Value from, Value condition, Value next, List<Text> swap) {}

  /** What a result must be. With no tolerance it must be equal. */
  public record Expectation(
      Text of, Data data, @Nullable Value abs, @Nullable Value rel, @Nullable Value ulp) {}

  /** How often to run, and for how many seconds at most. */
  public record Timing(@Nullable Value warmUp, @Nullable Value repeat, @Nullable Value timeout) {}

  /** The values to try for each param. */
  public record Tune(Map<String, Items> choices, @Nullable Value where, @Nullable Value budget) {}
}
