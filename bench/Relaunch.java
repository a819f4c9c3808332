import dev.kiln.device.Device;
import dev.kiln.device.Devices;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunRequest;
import dev.kiln.run.RunStatus;
import dev.kiln.run.Runner;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Runs a run file again and again in one process, as Eclipse does, and prints each time in seconds.
 * Arguments: the run file, how often, and the file that it saves.
 */
public final class Relaunch {
  public static void main(String[] args) throws Exception {
    Device device = Devices.shared().select(Device.LOCAL, List.of("pocl")).get(0);
    Runner runner = Runner.onDisk();
    for (int round = 0; round < Integer.parseInt(args[1]); round++) {
      // As for the C host, removing the last result is not timed.
      Files.deleteIfExists(Path.of(args[2]));
      long start = System.nanoTime();
      RunFile file = RunFile.read(Sources.disk().read(Path.of(args[0])));
      try (RunReport report = runner.run(RunRequest.of(file, device), Cancellation.NEVER)) {
        if (report.status() != RunStatus.PASSED) {
          throw new IllegalStateException(report.message());
        }
      }
      System.out.println((System.nanoTime() - start) / 1e9);
    }
  }
}
