package dev.kiln.run;

import dev.kiln.device.Device;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import java.util.Map;
import java.util.function.Consumer;

/**
 * A run, and everything about it that is not in the file.
 *
 * @param environment variables for the driver
 * @param overrides new values for params
 * @param options build options that go over the file's
 * @param saves whether results are written to the files that the run names
 * @param keepUpToBytes larger results are read back only if they are saved or checked
 * @param progress hears a few words at each stage, on the running thread
 */
public record RunRequest(
    RunFile file,
    Device device,
    Map<String, String> environment,
    Map<String, Value> overrides,
    Settings options,
    boolean saves,
    long keepUpToBytes,
    Consumer<String> progress) {

  public static RunRequest of(RunFile file, Device device) {
    return new RunRequest(
        file, device, Map.of(), Map.of(), Settings.NONE, true, Long.MAX_VALUE, stage -> {});
  }

  public RunRequest withFile(RunFile other) {
    return new RunRequest(
        other, device, environment, overrides, options, saves, keepUpToBytes, progress);
  }

  public RunRequest withEnvironment(Map<String, String> variables) {
    return new RunRequest(
        file, device, variables, overrides, options, saves, keepUpToBytes, progress);
  }

  public RunRequest withOverrides(Map<String, Value> params) {
    return new RunRequest(
        file, device, environment, params, options, saves, keepUpToBytes, progress);
  }

  public RunRequest withOptions(Settings settings) {
    return new RunRequest(
        file, device, environment, overrides, settings, saves, keepUpToBytes, progress);
  }

  public RunRequest withoutSaving() {
    return new RunRequest(
        file, device, environment, overrides, options, false, keepUpToBytes, progress);
  }

  public RunRequest keepingUpTo(long bytes) {
    return new RunRequest(file, device, environment, overrides, options, saves, bytes, progress);
  }

  public RunRequest withProgress(Consumer<String> listener) {
    return new RunRequest(
        file, device, environment, overrides, options, saves, keepUpToBytes, listener);
  }
}
