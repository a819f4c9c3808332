package dev.kiln.ui.results;

import dev.kiln.run.RunReport;
import dev.kiln.run.Timings;
import dev.kiln.workspace.launch.LaunchResults;
import java.util.StringJoiner;

/** The one line at the top of the view. */
final class Headline {
  static final String SEPARATOR = "  ·  ";

  private Headline() {}

  static String of(LaunchResults results, LaunchResults.OnDevice shown) {
    RunReport report = shown.report();
    RunReport.Results finished = report.results();
    StringJoiner line = new StringJoiner(SEPARATOR).add(results.launch().configuration().getName());
    if (finished == null || !report.passed()) {
      return line.add(report.message().lines().findFirst().orElse("")).toString();
    }
    if (report.device().isOclgrind()) {
      return line.add("Oclgrind found no fault").toString();
    }
    Timings earlier = shown.earlier();
    Timings.Sample time = finished.timings().total();
    line.add(
        Timings.text(time.median())
            + (time.count() > 1 ? " ± " + Timings.text(time.spread() / 2) : ""));
    if (earlier != null) {
      line.add(TimingRows.change(time, earlier.total()) + " since the last run");
    }
    if (results.devices().size() == 1) {
      line.add(report.device().label());
    }
    return line.toString();
  }
}
