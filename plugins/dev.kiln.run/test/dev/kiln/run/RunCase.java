package dev.kiln.run;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.Devices;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.runfile.RunFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;

/** Runs kernels and run files that a test writes, on real drivers. */
public abstract class RunCase {
  protected static final Runner RUNNER = Runner.onDisk();

  @TempDir protected Path folder;
  private final List<RunReport> reports = new ArrayList<>();

  @AfterEach
  void closeReports() {
    reports.forEach(RunReport::close);
  }

  protected static Device device(String name) {
    try {
      return Devices.shared().select(Device.LOCAL, List.of(name)).get(0);
    } catch (DeviceException e) {
      throw new AssertionError(e);
    }
  }

  protected static RunFile read(Path path) throws IOException {
    return RunFile.read(Sources.disk().read(path.toAbsolutePath().normalize()));
  }

  protected static RunFile fixture(String name) throws IOException {
    return read(Path.of("fixtures", name + RunFile.SUFFIX));
  }

  /** A run of this kernel text; {@code tables} is all that follows {@code [program]}. */
  protected RunFile runFile(String kernel, String tables) {
    String name = "k" + Integer.toHexString(kernel.hashCode()) + ".cl";
    try {
      Files.writeString(folder.resolve(name), kernel);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return RunFile.read(
        new SourceFile(
            folder.resolve("test.run.toml"), "[program]\nsources = ['" + name + "']\n" + tables));
  }

  protected RunReport run(RunRequest request) {
    reports.add(RUNNER.run(request, Cancellation.NEVER));
    return reports.get(reports.size() - 1);
  }

  protected RunReport run(RunFile file) {
    return run(RunRequest.of(file, device("pocl")));
  }

  protected RunReport assertPasses(RunFile file) {
    RunReport report = run(file);
    assertThat(report.diagnostics().stream().map(RunReport::describe)).isEmpty();
    assertThat(report.status()).as(report.message()).isEqualTo(RunStatus.PASSED);
    return report;
  }

  /** Each live error, as the text that it marks and its message. */
  protected static List<String> errors(RunFile file) {
    return RUNNER.check(file, Cancellation.NEVER).stream()
        .map(error -> error.span().text() + ": " + error.message())
        .toList();
  }
}
