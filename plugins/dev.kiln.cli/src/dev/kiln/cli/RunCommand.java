package dev.kiln.cli;

import dev.kiln.device.Device;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.RunReport;
import dev.kiln.run.Runner;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code kiln run}. */
@Command(name = "run", description = "Launch the kernels of a run file, and check their results.")
final class RunCommand implements Subcommand {
  /** A larger result is not read back just to show its first elements. */
  private static final long LARGEST_SHOWN_BYTES = 64 << 20;

  @Mixin private DeviceMixin deviceOptions = new DeviceMixin();
  @Mixin private RunFileMixin runFile = new RunFileMixin();
  @Mixin private BuildOptionsMixin buildOptions = new BuildOptionsMixin();
  @Mixin private OutputMixin output = new OutputMixin();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {

    CompletableFuture<List<Device>> selected = CompletableFuture.supplyAsync(deviceOptions::select);
    Settings options = buildOptions.settings(terminal);
    RunFile file = runFile.read(terminal);
    if (!file.diagnostics().isEmpty()) {
      return output.report(terminal, file.diagnostics()).orWorse(ExitStatus.WRONG_USAGE);
    }
    Runner runner = RunFileMixin.runnerAfter(selected, file);
    List<Device> devices = selected.join();
    long kept = devices.size() == 1 ? LARGEST_SHOWN_BYTES : Long.MAX_VALUE;
    List<RunReport> reports =
        runner.runTogether(
            devices.stream()
                .map(device -> runFile.request(file, device, options).keepingUpTo(kept))
                .toList(),
            Cancellation.NEVER);
    try {
      if (output.isJson()) {
        OutputMixin.printJson(terminal, new RunJson(terminal).of(reports));
      } else {
        reports.forEach(report -> new RunPrinter(terminal).print(report, reports.get(0)));
      }
      return reports.stream()
          .map(report -> RunFileMixin.exitStatusOf(report.status()))
          .reduce(ExitStatus.FINE, ExitStatus::orWorse);
    } finally {
      reports.forEach(RunReport::close);
    }
  }
}
