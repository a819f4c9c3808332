package dev.kiln.workspace.launch;

import dev.kiln.device.Device;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunRequest;
import dev.kiln.run.Timings;
import dev.kiln.run.data.Comparison;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * What a launch gave on each of its devices.
 *
 * @param isVariation whether it ran with other values than the stored ones
 */
public record LaunchResults(PreparedLaunch launch, List<OnDevice> devices, boolean isVariation)
    implements AutoCloseable {

  private static final Map<List<String>, Timings> LAST_TIMINGS = new ConcurrentHashMap<>();

  /**
   * One device's part.
   *
   * @param earlier the times of this configuration's last run on this device
   * @param againstFirst each written array, compared with the first device's
   */
  public record OnDevice(
      RunReport report, @Nullable Timings earlier, List<Comparison> againstFirst) {}

  static LaunchResults of(
      PreparedLaunch launch, Consumer<String> progress, Cancellation cancellation) {
    return run(
        launch,
        false,
        device -> {
          RunRequest request = launch.request(device).withProgress(progress);
          return launch.mode() == LaunchMode.RUN ? request : request.withoutSaving();
        },
        cancellation);
  }

  /** Runs once with other values, by their paths in the run. It saves and expects nothing. */
  public static LaunchResults vary(
      PreparedLaunch launch, Map<List<Object>, Value> values, Cancellation cancellation) {
    RunEdits edits =
        new RunEdits(launch.file())
            .set(List.of("expect"), null)
            .set(List.of("timing", "warm_up"), new Value.Whole(0))
            .set(List.of("timing", "repeat"), new Value.Whole(0));
    values.forEach(edits::set);
    RunFile varied = Runs.withText(launch.file(), edits.text());
    return run(
        launch,
        true,
        device -> launch.request(device).withFile(varied).withoutSaving(),
        cancellation);
  }

  private static LaunchResults run(
      PreparedLaunch launch,
      boolean isVariation,
      Function<Device, RunRequest> requests,
      Cancellation cancellation) {
    List<OnDevice> done = new ArrayList<>();
    for (RunReport report :
        Runs.runner().runTogether(launch.devices().stream().map(requests).toList(), cancellation)) {
      RunReport.Results results = report.results();
      List<String> key = List.of(launch.configuration().getName(), report.device().id());
      Timings earlier =
          isVariation || results == null ? null : LAST_TIMINGS.put(key, results.timings());
      done.add(new OnDevice(report, earlier, compare(report, done, cancellation)));
    }
    return new LaunchResults(launch, List.copyOf(done), isVariation);
  }

  private static List<Comparison> compare(
      RunReport report, List<OnDevice> earlier, Cancellation cancellation) {
    try {
      return earlier.isEmpty()
          ? List.of()
          : report.compareWith(earlier.get(0).report(), cancellation);
    } catch (CancellationException terminated) {
      return List.of();
    }
  }

  public List<RunReport> reports() {
    return devices.stream().map(OnDevice::report).toList();
  }

  public boolean passed() {
    return reports().stream().allMatch(RunReport::passed);
  }

  @Override
  public void close() {
    reports().forEach(RunReport::close);
  }
}
