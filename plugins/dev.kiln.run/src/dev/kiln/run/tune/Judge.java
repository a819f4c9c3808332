package dev.kiln.run.tune;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.execution.PreparedRun;
import dev.kiln.run.lowering.Check;
import dev.kiln.run.lowering.LoweredRun;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;

/**
 * Says whether a candidate's results are right: by the expectations or, with none, by the untuned
 * results. Working out every expected number can take far longer than the kernel did, so an array
 * with the very bytes that have already met the same expectation passes without that.
 */
record Judge(LoweredRun untuned, RunReport untunedReport, Cancellation cancellation) {
  /** The candidate, made to read back what will be judged and to check nothing itself. */
  static PreparedRun unchecked(PreparedRun candidate) {
    LoweredRun run = candidate.lowered();
    long largest =
        run.checks().stream()
            .mapToLong(check -> run.result(check.name()).before().bytes())
            .max()
            .orElse(Long.MAX_VALUE);
    return new PreparedRun(
        candidate.request().keepingUpTo(largest),
        run.withoutChecks(),
        candidate.input(),
        candidate.code());
  }

  /** Why the candidate is wrong, if it is. */
  Optional<String> objectionTo(LoweredRun candidate, RunReport report) {
    if (candidate.checks().isEmpty()) {
      return new Reference(untunedReport, cancellation).objectionTo(report);
    }
    for (int index = 0; index < candidate.checks().size(); index++) {
      Check check = candidate.checks().get(index);
      DataArray actual = report.array(check.name()).orElseThrow();
      boolean isKnownToPass =
          untunedReport.passed()
              && meaningOf(check, candidate).equals(meaningOf(untuned.checks().get(index), untuned))
              && haveSameBytes(actual, untunedReport.array(check.name()).orElseThrow());
      if (!isKnownToPass) {
        Comparison comparison = check.against(actual, cancellation);
        if (!comparison.passed()) {
          return Optional.of(comparison.summary());
        }
      }
    }
    return Optional.empty();
  }

  /** A quick test that may miss: false says nothing about the numbers. */
  static boolean haveSameBytes(DataArray one, DataArray other) {
    try {
      return one.type().equals(other.type())
          && one.cells() instanceof Cells.Stored first
          && other.cells() instanceof Cells.Stored second
          && first.file().offset() == second.file().offset()
          && Files.mismatch(first.file().path(), second.file().path()) < 0;
    } catch (IOException unreadable) {
      return false;
    }
  }

  /** All of an expectation that tuned values can change. */
  private static List<Object> meaningOf(Check check, LoweredRun run) {
    Run.Data data = check.expectation().data();
    Value rule =
        data instanceof Run.Data.Each each
            ? each.value()
            : data instanceof Run.Data.Listed listed ? listed.values() : Value.Table.empty();
    List<String> used = run.scope().dependenciesOf(rule);
    // After a loop's swaps, a.count may be another buffer's than it was in that scope.
    boolean usesSizes = used.stream().anyMatch(name -> name.contains("."));
    List<String> sizes =
        run.results().stream().filter(any -> usesSizes).map(r -> r.before().describe()).toList();
    return List.of(check.element(), check.members(), check.tolerance(), used, sizes);
  }
}
