package dev.kiln.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.kiln.build.AtomicFiles;
import dev.kiln.device.Device;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.RunRequest;
import dev.kiln.run.RunStatus;
import dev.kiln.run.Runner;
import dev.kiln.run.Timings;
import dev.kiln.run.tune.Trial;
import dev.kiln.run.tune.TuneReport;
import dev.kiln.run.tune.Tuner;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kiln tune}. It prints each candidate as it is judged, and the best one last. */
@Command(
    name = "tune",
    description = "Search a run's params or local sizes for the fastest right ones.")
final class TuneCommand implements Subcommand {
  @Mixin private DeviceMixin deviceOptions = new DeviceMixin();
  @Mixin private RunFileMixin runFile = new RunFileMixin();
  @Mixin private BuildOptionsMixin buildOptions = new BuildOptionsMixin();
  @Mixin private OutputMixin output = new OutputMixin();

  @Option(names = "--restart", description = "Forget what an unfinished search found.")
  private boolean restart;

  @Option(names = "--apply", description = "Write the best values into the run file.")
  private boolean apply;

  @Option(names = "--csv", paramLabel = "FILE", description = "Save every candidate's result.")
  private @Nullable Path csv;

  private int printedTrials;

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    CompletableFuture<Device> selected = CompletableFuture.supplyAsync(deviceOptions::selectOne);
    RunFile file = runFile.read(terminal);
    if (!file.diagnostics().isEmpty()) {
      return output.report(terminal, file.diagnostics()).orWorse(ExitStatus.WRONG_USAGE);
    }
    if (csv != null && !Files.isDirectory(terminal.resolve(csv).resolveSibling(""))) {
      throw new UsageException("cannot save " + csv + ": its folder does not exist");
    }
    Runner runner = RunFileMixin.runnerAfter(selected, file);
    RunRequest request = runFile.request(file, selected.join(), buildOptions.settings(terminal));
    if (!output.isJson()) {
      terminal.out().println("tuning on " + request.device().label());
      terminal.out().flush();
    }
    TuneReport report =
        new Tuner(runner)
            .tune(
                request,
                !restart,
                state -> printNewTrials(terminal.out(), state),
                Cancellation.NEVER);
    if (output.isJson()) {
      OutputMixin.printJson(terminal, toJson(terminal, report));
    } else {
      printEnding(terminal, report);
    }
    if (csv != null && !report.trials().isEmpty()) {
      report.exportCsv(terminal.resolve(csv));
    }
    Optional<Trial> best = report.best();
    if (apply && best.isPresent()) {
      apply(file, best.get());
    }
    return RunFileMixin.exitStatusOf(report.status());
  }

  /** A search is long, and the file may have been edited since it began. */
  private static void apply(RunFile searched, Trial best) throws IOException {
    Path path = searched.source().path();
    SourceFile present = Sources.disk().read(path);
    RunFile file = RunFile.read(present);
    if (!file.diagnostics().isEmpty()) {
      throw new UsageException(path + " now has errors, so the best values were not written to it");
    }
    AtomicFiles.write(path, out -> out.write(Tuner.apply(file, best).getBytes(UTF_8)));
  }

  private void printNewTrials(PrintWriter out, TuneReport state) {
    if (output.isJson()) {
      return;
    } else if (printedTrials == 0 && state.resumed() > 0) {
      out.println("resuming after " + state.resumed() + " candidates; --restart starts afresh");
    }
    for (Trial trial : state.trials().subList(printedTrials, state.trials().size())) {
      String remark =
          trial.verdict() == Trial.Verdict.SLOW
              ? " (dropped early)"
              : state.best().equals(Optional.of(trial)) ? " (best so far)" : "";
      String result =
          trial.isRight()
              ? Timings.text(trial.nanos()) + remark
              : "rejected, "
                  + trial.verdict().label()
                  + ": "
                  + trial.reason().replaceAll("\\p{Cc}+", " ");
      out.println(
          "[" + ++printedTrials + "/" + state.total() + "] " + trial.label() + "  " + result);
    }
    out.flush();
  }

  private static void printEnding(Terminal terminal, TuneReport report) {
    PrintWriter out = terminal.out();
    report.diagnostics().forEach(new DiagnosticPrinter(terminal)::print);
    if (report.diagnostics().isEmpty()) {
      (report.status() == RunStatus.UNAVAILABLE ? terminal.err() : out).println(report.message());
    }
    report
        .best()
        .ifPresent(
            best -> {
              out.println(report.gain());
              out.println("best: " + best.label());
            });
    out.flush();
  }

  private static JsonObject toJson(Terminal terminal, TuneReport report) {
    JsonObject json = new JsonObject();
    json.add("diagnostics", new DiagnosticPrinter(terminal).toJson(report.diagnostics()));
    json.addProperty("status", RunJson.nameOf(report.status()));
    json.addProperty("message", report.message());
    json.addProperty("untunedNanos", report.untunedNanos());
    json.addProperty("isImprovement", report.improvement().isPresent());
    JsonArray trials = new JsonArray();
    report.trials().forEach(trial -> trials.add(toJson(trial)));
    json.add("trials", trials);
    report.best().ifPresent(best -> json.add("best", toJson(best)));
    return json;
  }

  private static JsonObject toJson(Trial trial) {
    JsonObject settings = new JsonObject();
    trial.settings().forEach((name, value) -> settings.addProperty(name, Trial.text(value)));
    JsonObject json = new JsonObject();
    json.add("settings", settings);
    json.addProperty("verdict", RunJson.nameOf(trial.verdict()));
    json.addProperty("nanos", trial.nanos());
    json.addProperty("spreadNanos", trial.spreadNanos());
    json.addProperty("reason", trial.reason());
    return json;
  }
}
