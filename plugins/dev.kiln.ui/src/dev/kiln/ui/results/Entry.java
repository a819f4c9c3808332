package dev.kiln.ui.results;

import dev.kiln.run.RunReport;
import dev.kiln.run.RunStatus;
import dev.kiln.run.Timings;
import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import dev.kiln.workspace.launch.LaunchResults;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * A line in the view's list. Its name stays the same from run to run, and so keeps the selection.
 */
sealed interface Entry {
  String name();

  String detail();

  String icon();

  /** The numbers that can be saved, or accepted as the expected ones. */
  default Optional<DataArray> data() {
    return Optional.empty();
  }

  /** The entries for one device, with the one to show first at the top. */
  static List<Entry> allOf(LaunchResults results, RunReport report) {
    List<Entry> entries = new ArrayList<>();
    List<Compared> compared = new ArrayList<>();
    report.expectations().forEach(comparison -> compared.add(Compared.expected(comparison)));
    String first = results.reports().get(0).device().label();
    for (LaunchResults.OnDevice other : results.devices()) {
      String device = other.report().device().label();
      other.againstFirst().forEach(each -> compared.add(Compared.across(each, first, device)));
    }
    compared.stream().filter(each -> !each.comparison().passed()).forEach(entries::add);
    if (!report.diagnostics().isEmpty() || report.results() == null) {
      // A race that Oclgrind found is the cause, and a wrong result only follows from it.
      boolean hasCause =
          report.diagnostics().stream()
              .anyMatch(found -> found.isError() && !found.id().equals("expectation-failed"));
      entries.add(hasCause ? 0 : entries.size(), new Problems(report));
    }
    if (!report.printed().isEmpty()) {
      entries.add(new Printed(report.printed()));
    }
    report.outputs().stream()
        .sorted((a, b) -> Boolean.compare(b.isWritten(), a.isWritten()))
        .forEach(output -> entries.add(new Array(output.array())));
    compared.stream().filter(each -> each.comparison().passed()).forEach(entries::add);
    if (report.results() != null) {
      entries.add(new Times(results, report.results().timings()));
    }
    return entries;
  }

  record Problems(RunReport report) implements Entry {
    @Override
    public String name() {
      return report.status() == RunStatus.CANCELLED ? "Terminated" : "Problems";
    }

    @Override
    public String detail() {
      return report.diagnostics().isEmpty() ? "" : Integer.toString(report.diagnostics().size());
    }

    @Override
    public String icon() {
      return report.passed() ? "report" : "failed";
    }
  }

  record Printed(String text) implements Entry {
    @Override
    public String name() {
      return "printf";
    }

    @Override
    public String detail() {
      return "";
    }

    @Override
    public String icon() {
      return "printed";
    }
  }

  record Array(DataArray array) implements Entry {
    @Override
    public String name() {
      return array.name();
    }

    @Override
    public String detail() {
      return array.describe();
    }

    @Override
    public String icon() {
      return array.format() == null ? "buffer" : "picture";
    }

    @Override
    public Optional<DataArray> data() {
      return Optional.of(array);
    }
  }

  /** An expectation, or one array on two devices. The titles head the two sides. */
  record Compared(String name, Comparison comparison, String expectedTitle, String actualTitle)
      implements Entry {
    static Compared expected(Comparison comparison) {
      return new Compared("expect " + comparison.actual().name(), comparison, "Expected", "Actual");
    }

    static Compared across(Comparison comparison, String first, String other) {
      return new Compared(comparison.actual().name() + " on " + other, comparison, first, other);
    }

    @Override
    public String detail() {
      return comparison.passed() ? "matches" : "%,d differ".formatted(comparison.mismatchCount());
    }

    @Override
    public String icon() {
      return comparison.passed() ? "passed" : "failed";
    }

    @Override
    public Optional<DataArray> data() {
      return Optional.of(comparison.actual());
    }
  }

  record Times(LaunchResults results, Timings timings) implements Entry {
    @Override
    public String name() {
      return "Timing";
    }

    @Override
    public String detail() {
      return Timings.text(timings.total().median());
    }

    @Override
    public String icon() {
      return "timing";
    }
  }
}
