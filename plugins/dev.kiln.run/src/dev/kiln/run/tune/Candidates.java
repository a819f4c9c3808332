package dev.kiln.run.tune;

import dev.kiln.device.Devices;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.plan.Repeats;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.protocol.Digests;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunRequest;
import dev.kiln.run.Runner;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.execution.Execution;
import dev.kiln.run.execution.Passes;
import dev.kiln.run.execution.PreparedRun;
import dev.kiln.run.lowering.DataStore;
import dev.kiln.run.lowering.Rejection;
import java.time.Duration;
import java.util.List;
import java.util.Map;

/** Makes runs of settings. Each is the very file that Apply Best would write for them. */
record Candidates(Runner runner, RunRequest untuned, DataStore store) {
  PreparedRun prepare(Map<String, Value> settings) throws Rejection {
    RunFile file = untuned.file();
    SourceFile edited = new SourceFile(file.source().path(), Tuner.apply(file, settings));
    return runner.prepare(untuned.withFile(RunFile.read(edited)), store);
  }

  /**
   * Starts a worker if none is free, and has it build; a failure is left for the run to meet.
   *
   * @return false if there was no program to build other than {@code built}
   */
  boolean compileAhead(Map<String, Value> settings, ProgramCode built, Duration timeout) {
    try {
      ProgramCode code = prepare(settings).code();
      if (Digests.of(code).equals(Digests.of(built))) {
        return false;
      }
      RunPlan nothingToLaunch =
          new RunPlan(code, List.of(), List.of(), Repeats.NONE, timeout, untuned.environment());
      Devices.shared().run(untuned.device(), nothingToLaunch, store.cancellation()::isCancelled);
      return true;
    } catch (Rejection nothingToBuild) {
      return false;
    }
  }

  RunReport run(PreparedRun prepared, Repeats repeats, Duration timeout) {
    store.cancellation().throwIfCancelled();
    return new Execution(prepared, store, new Scratch(), store.cancellation())
        .run(new Passes(repeats, timeout));
  }
}
