package dev.kiln.run.execution;

import dev.kiln.build.DiagnosticMerger;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.device.Devices;
import dev.kiln.device.plan.Memory;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.PassTimes;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunRequest;
import dev.kiln.run.RunStatus;
import dev.kiln.run.Timings;
import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.files.DataFiles;
import dev.kiln.run.lowering.Check;
import dev.kiln.run.lowering.DataStore;
import dev.kiln.run.lowering.Input;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.RunError;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One execution of a prepared run: stages its data, waits for the worker, and writes the report.
 */
public final class Execution {
  private final PreparedRun prepared;
  private final RunRequest request;
  private final Device device;
  private final LoweredRun run;
  private final DataStore store;
  private final Scratch scratch;
  private final Cancellation cancellation;
  private final List<Diagnostic> diagnostics = new ArrayList<>();
  private String printed = "";

  /** The results will lie in {@code scratch}, which the report closes. */
  public Execution(
      PreparedRun prepared, DataStore store, Scratch scratch, Cancellation cancellation) {
    this.prepared = prepared;
    this.store = store;
    this.scratch = scratch;
    this.cancellation = cancellation;
    request = prepared.request();
    device = request.device();
    run = prepared.lowered();
  }

  public RunReport run(Passes passes) {
    return run(passes, new Turns(1));
  }

  public RunReport run(Passes passes, Turns turns) {
    try {
      request.progress().accept("Preparing the data");
      Outputs outputs = new Outputs(prepared, scratch);
      RunPlan plan =
          new RunPlan(
              prepared.code(),
              memories(outputs),
              run.launches(),
              passes.repeats(),
              passes.timeout(),
              device.isOclgrind()
                  ? OclgrindSettings.environment(run, request.environment())
                  : request.environment());
      RunResult result =
          turns.take(
              device,
              () -> {
                request.progress().accept("Running on " + device.label());
                return Devices.shared().run(device, plan, cancellation::isCancelled);
              });
      printed = result.printed();
      if (device.isOclgrind()) {
        diagnostics.addAll(new OclgrindReports(prepared).read(result.driverOutput()));
      }
      return result.outcome() instanceof Outcome.Completed completed
          ? judge(completed, outputs)
          : failed(result.outcome());
    } catch (RunError e) {
      diagnostics.add(e.in(run.file()));
      return report(RunStatus.BAD_RUN, String.valueOf(e.getMessage()), null);
    } catch (IOException e) {
      return report(
          RunStatus.UNAVAILABLE,
          "A temporary file for the data could not be used: " + DataFiles.reason(e) + ".",
          null);
    } catch (RuntimeException e) {
      scratch.close();
      throw e;
    }
  }

  private List<Memory> memories(Outputs outputs) throws IOException {
    List<Memory> memories = new ArrayList<>();
    for (Input input : run.inputs()) {
      memories.add(
          new Memory(
              input.array().name(),
              input.shape(),
              store.contentsOf(input),
              outputs.placeOf(memories.size())));
    }
    return memories;
  }

  private RunReport judge(Outcome.Completed completed, Outputs outputs) throws IOException {
    request.progress().accept("Checking the results");
    List<RunReport.Output> results = outputs.read();
    List<Comparison> comparisons = new ArrayList<>();
    for (Check check : run.checks()) {
      DataArray array =
          results.stream()
              .map(RunReport.Output::array)
              .filter(each -> each.name().equals(check.name()))
              .findFirst()
              .orElseThrow();
      Comparison comparison = check.against(array, cancellation);
      comparisons.add(comparison);
      if (!comparison.passed()) {
        blame(
            check.expectation().of(),
            "expectation-failed",
            comparison.summary() + poisonHint(check, comparison));
      }
    }
    RunStatus status = diagnostics.isEmpty() ? RunStatus.PASSED : RunStatus.WRONG;
    for (RunReport.Output result : results) {
      try {
        outputs.save(result.array(), cancellation);
      } catch (RunError e) {
        diagnostics.add(e.in(run.file()));
        status = RunStatus.BAD_RUN;
      }
    }
    String message = diagnostics.isEmpty() ? passedMessage() : diagnostics.get(0).message();
    // This driver accepts what clang, and so most other drivers, would not.
    ownErrors().forEach(error -> diagnostics.add(error.withSeverity(Severity.WARNING)));
    return report(
        status,
        message,
        new RunReport.Results(results, comparisons, timings(completed), outputs.saved()));
  }

  private String passedMessage() {
    int count = run.checks().size();
    String met =
        count == 0
            ? "The run completed"
            : count == 1 ? "The expectation is met" : "All " + count + " expectations are met";
    if (!device.isOclgrind()) {
      return met + ".";
    }
    return met
        + ", and Oclgrind found no fault"
        + (OclgrindSettings.findsUninitialisedValues(run)
            ? "."
            : "; with images it cannot look for uninitialised values.");
  }

  private String poisonHint(Check check, Comparison comparison) {
    LoweredRun.Named result = run.result(check.name());
    Comparison.Mismatch first = comparison.first().get(0);
    boolean untouched =
        run.inputs().get(result.memory()).memory().data() == null
            && check.partOf(result.before()).cells().bits(first.index(), first.column())
                == comparison.actual().cells().bits(first.index(), first.column());
    return untouched ? "; that is the poison of memory that was never written" : "";
  }

  private RunReport failed(Outcome outcome) {
    if (outcome instanceof Outcome.BuildFailed failure) {
      return buildFailed(failure.build());
    } else if (outcome instanceof Outcome.Refused refused) {
      return failedAt(refused.launch(), RunStatus.REFUSED, "launch-refused", outcome);
    } else if (outcome instanceof Outcome.OutOfBounds outside) {
      return failedAt(outside.launch(), RunStatus.CRASHED, "write-out-of-bounds", outcome);
    } else if (outcome instanceof Outcome.Crashed crashed) {
      return failedAt(crashed.launch(), RunStatus.CRASHED, "kernel-crashed", outcome);
    } else if (outcome instanceof Outcome.TimedOut late) {
      return failedAt(late.launch(), RunStatus.TIMED_OUT, "kernel-timed-out", outcome);
    }
    return report(
        outcome instanceof Outcome.Cancelled ? RunStatus.CANCELLED : RunStatus.UNAVAILABLE,
        outcome.message(),
        null);
  }

  private RunReport buildFailed(BuildResult build) {
    if (build instanceof BuildResult.Cancelled || build instanceof BuildResult.Unavailable) {
      return report(
          build instanceof BuildResult.Cancelled ? RunStatus.CANCELLED : RunStatus.UNAVAILABLE,
          build.message(),
          null);
    }
    Value.Text binary = run.file().run().program().binary();
    if (binary != null) {
      blame(
          binary,
          "bad-binary",
          build.message() + " A binary fits only the device and driver that made it.");
    } else {
      diagnostics.addAll(
          DiagnosticMerger.merge(ownErrors(), List.of(prepared.input().diagnose(device, build))));
    }
    Diagnostic first = diagnostics.stream().filter(Diagnostic::isError).findFirst().orElseThrow();
    return report(RunStatus.BUILD_FAILED, RunReport.describe(first), null);
  }

  private RunReport failedAt(int launch, RunStatus status, String id, Outcome outcome) {
    blame(run.stepOf(launch).call().step().kernel(), id, outcome.message());
    return report(status, outcome.message(), null);
  }

  private Timings timings(Outcome.Completed completed) {
    List<PassTimes> passes =
        completed.repeats().isEmpty() ? List.of(completed.firstPass()) : completed.repeats();
    List<Timings.StepTime> steps = new ArrayList<>();
    int next = 0;
    for (LoweredRun.Step step : run.steps()) {
      int start = next;
      int count = step.launches().size();
      long[] sums =
          passes.stream()
              .mapToLong(pass -> Arrays.stream(pass.launchNanos(), start, start + count).sum())
              .toArray();
      steps.add(
          new Timings.StepTime(step.call().signature().name(), count, Timings.Sample.of(sums)));
      next += count;
    }
    Timings.Sample total =
        Timings.Sample.of(passes.stream().mapToLong(PassTimes::kernelNanos).toArray());
    return new Timings(
        steps, total, completed.firstPass().uploadNanos(), completed.downloadNanos());
  }

  private List<Diagnostic> ownErrors() {
    return run.analysis().diagnostics().stream().filter(Diagnostic::isError).toList();
  }

  private void blame(Value value, String id, String message) {
    diagnostics.add(
        RunError.at(value, id, message).in(run.file()).withDevices(List.of(device.label())));
  }

  private RunReport report(RunStatus status, String message, RunReport.@Nullable Results results) {
    if (results == null) {
      scratch.close();
    }
    return new RunReport(
        device, status, message, List.copyOf(diagnostics), printed, results, scratch);
  }
}
