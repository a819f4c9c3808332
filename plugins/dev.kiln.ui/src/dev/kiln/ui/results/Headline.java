package dev.kiln.ui.results;

import dev.kiln.run.RunReport;
import dev.kiln.run.Timings;
import dev.kiln.workspace.launch.LaunchResults;
import java.util.StringJoiner;

/** The one line at the top of the view. */
final class Headline {

  private Headline() {}

  static String of(LaunchResults results, LaunchResults.OnDevice shown) {
    RunReport report = shown.report();
    RunReport.Results finished = report.results();
    StringJoiner line = new StringJoiner(StatusLine.SEPARATOR);
    if (finished == null || !report.passed()) {
      return report.message();
    }
    if (report.device().isOclgrind()) {
      return "Oclgrind found no fault";
    }
    Timings earlier = shown.earlier();
    Timings.Sample time = finished.timings().total();
    line.add(
        Timings.text(time.median())
            + (time.count() > 1 ? " ± " + Timings.text(time.spread() / 2) : ""));
    if (results.isVariation()) {
      return line.add("at the slider's value").toString();
    } else if (earlier != null) {
      line.add(TimingRows.change(time, earlier.total()) + " since the last run");
    }
    if (results.devices().size() == 1) {
      line.add(report.device().label());
    }
    return line.toString();
  }
}
