package dev.kiln.cli;

import static java.util.stream.Collectors.joining;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.RunReport;
import dev.kiln.run.Timings;
import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import java.io.PrintWriter;
import java.util.stream.LongStream;

/** Writes a run's report for people: what the kernels printed, the faults, then a summary. */
record RunPrinter(Terminal terminal) {
  private static final int SHOWN_NUMBERS = 8;
  private static final int SHOWN_MISMATCHES = 5;
  private static final int LONGEST_PREVIEW = 160;

  /** A report other than {@code first} is also compared with it. */
  void print(RunReport report, RunReport first) {
    PrintWriter out = terminal.out();
    out.print(
        report.printed().isEmpty() || report.printed().endsWith("\n")
            ? report.printed()
            : report.printed() + "\n");
    report.diagnostics().forEach(new DiagnosticPrinter(terminal)::print);
    RunReport.Results results = report.results();
    if (results != null) {
      out.println((report.passed() ? "passed" : "failed") + " on " + report.device().label());
      if (report.passed() && report.device().isOclgrind()) {
        line("checked", report.message());
      }
      printTimes(results.timings());
      results.outputs().stream()
          .filter(RunReport.Output::isWritten)
          .forEach(result -> line("result", preview(result.array())));
      results
          .expectations()
          .forEach(comparison -> printComparison(comparison.passed() ? "ok" : "wrong", comparison));
      results.saved().forEach(path -> line("saved", terminal.display(path)));
    } else if (report.diagnostics().isEmpty()) {
      terminal.err().println("kiln: " + report.message());
    }
    if (report != first && results != null && first.results() != null) {
      out.println("compared with " + first.device().label());
      report
          .compareWith(first, Cancellation.NEVER)
          .forEach(
              comparison -> printComparison(comparison.passed() ? "same" : "differs", comparison));
    }
    out.flush();
  }

  private void printTimes(Timings timings) {
    for (Timings.StepTime step : timings.steps()) {
      line(
          "kernel",
          step.kernel()
              + ": "
              + step.time()
              + (step.launches() == 1 ? "" : " for " + step.launches() + " launches"));
    }
    if (timings.steps().size() > 1) {
      line("total", timings.total().toString());
    }
    line(
        "copies",
        Timings.text(timings.uploadNanos())
            + " in, "
            + Timings.text(timings.downloadNanos())
            + " out");
  }

  private void printComparison(String label, Comparison comparison) {
    line(label, comparison.summary());
    comparison.first().stream()
        .limit(SHOWN_MISMATCHES)
        .skip(1)
        .forEach(mismatch -> line("", mismatch.toString()));
  }

  private static String preview(DataArray array) {
    long shown =
        Math.min(array.count(), Math.max(1, SHOWN_NUMBERS / Math.max(1, array.columns().size())));
    String elements =
        LongStream.range(0, shown).mapToObj(array::text).collect(joining(", "))
            + (shown < array.count() ? ", ..." : "");
    return "%s (%s): %s"
        .formatted(
            array.name(),
            array.describe(),
            elements.length() > LONGEST_PREVIEW
                ? elements.substring(0, LONGEST_PREVIEW) + "..."
                : elements);
  }

  private void line(String label, String text) {
    terminal.out().printf("  %-8s%s%n", label, text);
  }
}
