package dev.kiln.ui.results;

import dev.kiln.run.RunReport;
import dev.kiln.run.Timings;
import dev.kiln.workspace.launch.LaunchResults;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The table of times: each device's kernels, their sum, and the transfers apart from them. */
final class TimingRows {
  static final List<String> TITLES =
      List.of("", "Median", "Spread", "Fastest", "Repeats", "Since last run", "Device");

  private TimingRows() {}

  static List<List<String>> of(LaunchResults results) {
    List<List<String>> rows = new ArrayList<>();
    for (LaunchResults.OnDevice each : results.devices()) {
      RunReport.Results finished = each.report().results();
      if (finished != null) {
        rows.addAll(of(finished.timings(), each.earlier(), each.report().device().label()));
      }
    }
    return rows;
  }

  /** Such as {@code -12%}. */
  static String change(Timings.Sample now, Timings.Sample earlier) {
    return "%+.0f%%".formatted(100 * now.changeSince(earlier));
  }

  private static List<List<String>> of(Timings now, @Nullable Timings earlier, String device) {
    List<List<String>> rows = new ArrayList<>();
    List<Timings.StepTime> before = earlier == null ? List.of() : earlier.steps();
    for (int index = 0; index < now.steps().size(); index++) {
      Timings.StepTime step = now.steps().get(index);
      boolean same = index < before.size() && before.get(index).kernel().equals(step.kernel());
      String name = step.kernel() + (step.launches() == 1 ? "" : " × " + step.launches());
      rows.add(row(name, step.time(), same ? before.get(index).time() : null, device));
    }
    if (now.steps().size() > 1) {
      rows.add(row("All kernels", now.total(), earlier == null ? null : earlier.total(), device));
    }
    rows.add(transfer("Transfer to the device", now.uploadNanos(), device));
    rows.add(transfer("Transfer from the device", now.downloadNanos(), device));
    return rows;
  }

  private static List<String> row(
      String name, Timings.Sample time, Timings.@Nullable Sample earlier, String device) {
    return List.of(
        name,
        Timings.text(time.median()),
        time.count() > 1 ? Timings.text(time.spread()) : "",
        Timings.text(time.min()),
        Integer.toString(time.count()),
        earlier == null ? "" : change(time, earlier) + " from " + Timings.text(earlier.median()),
        device);
  }

  private static List<String> transfer(String name, long nanos, String device) {
    return List.of(name, Timings.text(nanos), "", "", "", "", device);
  }
}
