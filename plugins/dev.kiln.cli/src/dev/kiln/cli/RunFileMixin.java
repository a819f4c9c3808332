package dev.kiln.cli;

import dev.kiln.device.Device;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.RunRequest;
import dev.kiln.run.RunStatus;
import dev.kiln.run.Runner;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.concurrent.Future;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** A run file, and new values for its params. */
final class RunFileMixin {
  @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Give a param another value.")
  private Map<String, String> settings = new LinkedHashMap<>();

  @Parameters(paramLabel = "RUNFILE", description = "A *.run.toml file.")
  private Path typed = Path.of("");

  static ExitStatus exitStatusOf(RunStatus status) {
    return switch (status) {
      case PASSED -> ExitStatus.FINE;
      case BAD_RUN, UNAVAILABLE -> ExitStatus.WRONG_USAGE;
      default -> ExitStatus.KERNEL_FAILED;
    };
  }

  /** A runner whose front end has been starting up for as long as a worker took to find devices. */
  static Runner runnerAfter(Future<?> devices, RunFile file) {
    Runner runner = Runner.onDisk();
    try {
      runner.analyze(file, devices::isDone);
      return runner;
    } catch (CancellationException devicesAreReady) {
      return runner;
    }
  }

  RunFile read(Terminal terminal) throws IOException {
    if (typed.toString().endsWith(".cl")) {
      throw new UsageException(
          typed
              + " is a kernel's source; this command takes a *"
              + RunFile.SUFFIX
              + " file that describes its run");
    }
    return RunFile.read(Sources.disk().read(terminal.resolve(typed)));
  }

  Map<String, Value> overrides() {
    Map<String, Value> overrides = new LinkedHashMap<>();
    settings.forEach((name, text) -> overrides.put(name, Value.typed(text)));
    return overrides;
  }

  RunRequest request(RunFile file, Device device, Settings options) {
    return RunRequest.of(file, device).withOverrides(overrides()).withOptions(options);
  }
}
