package dev.kiln.device.client;

import dev.kiln.device.BuildRequest;
import dev.kiln.device.Device;
import dev.kiln.device.ProgramCode;
import dev.kiln.device.Units;
import dev.kiln.device.plan.Launch;
import dev.kiln.device.plan.Outcome;
import dev.kiln.device.plan.RunPlan;
import dev.kiln.device.plan.RunResult;
import dev.kiln.device.protocol.Message;
import dev.kiln.device.protocol.Staging;
import java.nio.file.Path;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes a run's result from how the exchange with its worker ended. */
final class RunEndings {
  private RunEndings() {}

  static RunResult of(RunPlan plan, Exchange.Result exchange, Path workerFolder) {
    Outcome outcome =
        exchange.last() instanceof Message.Ran ran
            ? ran.result().outcome()
            : unanswered(plan, exchange);
    if (outcome instanceof Outcome.BuildFailed failed) {
      outcome = new Outcome.BuildFailed(exchange.output().completing(failed.build()));
    }
    int lineShift = exchange.last() instanceof Message.Ran ran ? ran.result().lineShift() : 0;
    String errors = outcome instanceof Outcome.BuildFailed ? "" : exchange.output().errors();
    if (!errors.isEmpty() && plan.program() instanceof ProgramCode.Source source) {
      Staging staging = new Staging(source);
      errors = staging.restorePaths(errors, workerFolder);
      lineShift = staging.lineShift();
    }
    return new RunResult(outcome, exchange.output().printed(), errors, lineShift);
  }

  /** Whether the worker can be trusted with another run. */
  static boolean leavesWorkerSound(Device device, RunResult result) {
    // Oclgrind remembers which addresses earlier runs initialised, and falls silent for good after
    // 1,000 reports.
    if (device.isOclgrind()) {
      return false;
    }
    if (result.outcome() instanceof Outcome.Refused refused) {
      // These codes are about a launch's arguments or sizes; others can mean a dead context or
      // leaked memory.
      return refused.status() <= -46 && refused.status() >= -56;
    }
    return result.outcome() instanceof Outcome.Completed
        || result.outcome() instanceof Outcome.BuildFailed;
  }

  private static Outcome unanswered(RunPlan plan, Exchange.Result exchange) {
    int launch = exchange.launch().orElse(Outcome.NO_LAUNCH);
    if (launch != Outcome.NO_LAUNCH) {
      String kernel = "Kernel " + plan.launches().get(launch).kernel();
      return switch (exchange.end()) {
        case CANCELLED -> new Outcome.Cancelled(launch, kernel + " was cancelled.");
        case TIMED_OUT ->
            new Outcome.TimedOut(
                launch,
                kernel
                    + " timed out: it was still running after "
                    + Units.seconds(exchange.limit())
                    + " and was stopped.");
        default ->
            new Outcome.Crashed(
                launch, kernel + " crashed (" + exchange.detail() + ")." + hint(exchange.detail()));
      };
    }
    if (exchange.end() == Exchange.End.CANCELLED) {
      return new Outcome.Cancelled(Outcome.NO_LAUNCH, "The run was cancelled.");
    } else if (exchange.launch().isEmpty()) {
      return new Outcome.BuildFailed(
          exchange.asBuildFailure(BuildRequest.DEFAULT_MEMORY_LIMIT_BYTES));
    } else if (exchange.end() == Exchange.End.TIMED_OUT) {
      return new Outcome.TimedOut(
          Outcome.NO_LAUNCH,
          "The driver did not finish copying data in " + Units.seconds(exchange.limit()) + ".");
    }
    String kernels =
        plan.launches().stream().map(Launch::kernel).distinct().collect(Collectors.joining(" or "));
    return new Outcome.Crashed(
        Outcome.NO_LAUNCH,
        "The driver crashed ("
            + exchange.detail()
            + ") while handling the data of "
            + kernels
            + "."
            + hint(exchange.detail()));
  }

  private static String hint(String death) {
    return Stream.of("SIGSEGV", "SIGBUS", "ACCESS_VIOLATION").anyMatch(death::contains)
        ? " The usual cause is an access out of bounds; a run on Oclgrind shows its line."
        : "";
  }
}
