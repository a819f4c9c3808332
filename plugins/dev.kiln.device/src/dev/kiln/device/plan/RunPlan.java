package dev.kiln.device.plan;

import dev.kiln.device.ProgramCode;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Everything a worker needs for a run. A <em>pass</em> fills the memories and makes the launches in
 * order. The first pass gives the outputs and the printed text; the {@code repeats} follow it, and
 * fill only the memories whose data it changed.
 *
 * <p>A worker keeps the programs that it has built, and a plan goes to a worker that has its
 * program. So a plan with no launches compiles ahead.
 *
 * @param timeout for the launches of one pass; the build and the transfers do not count
 * @param environment variables for the driver, over those of this process
 */
public record RunPlan(
    ProgramCode program,
    List<Memory> memories,
    List<Launch> launches,
    Repeats repeats,
    Duration timeout,
    Map<String, String> environment) {

  /** Gives the file at the memory of this index another place. */
  public interface Move {
    FilePosition apply(int memory, FilePosition position);
  }

  /** The same plan with its data files elsewhere. */
  public RunPlan withFiles(Move inputs, Move outputs) {
    List<Memory> moved = new ArrayList<>();
    for (Memory memory : memories) {
      int index = moved.size();
      Contents contents =
          memory.contents() instanceof Contents.FromFile data
              ? new Contents.FromFile(inputs.apply(index, data.start()))
              : memory.contents();
      moved.add(
          new Memory(
              memory.name(),
              memory.shape(),
              contents,
              memory.output() == null ? null : outputs.apply(index, memory.output())));
    }
    return new RunPlan(program, moved, launches, repeats, timeout, environment);
  }
}
