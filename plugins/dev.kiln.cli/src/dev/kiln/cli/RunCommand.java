package dev.kiln.cli;

import dev.kiln.device.Device;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunRequest;
import dev.kiln.run.Runner;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/** {@code kiln run}. Devices take turns, so that none disturbs another's times. */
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
    List<RunReport> reports = new ArrayList<>();
    RunPrinter printer = new RunPrinter(terminal);
    try {
      for (Device device : devices) {
        RunRequest request =
            runFile
                .request(file, device, options)
                .keepingUpTo(devices.size() == 1 ? LARGEST_SHOWN_BYTES : Long.MAX_VALUE);
        reports.add(
            runner.run(reports.isEmpty() ? request : request.withoutSaving(), Cancellation.NEVER));
        if (!output.isJson()) {
          printer.print(reports.get(reports.size() - 1), reports.get(0));
        }
      }
      if (output.isJson()) {
        OutputMixin.printJson(terminal, new RunJson(terminal).of(reports));
      }
      return reports.stream()
          .map(report -> RunFileMixin.exitStatusOf(report.status()))
          .reduce(ExitStatus.FINE, ExitStatus::orWorse);
    } finally {
      reports.forEach(RunReport::close);
    }
  }
}
