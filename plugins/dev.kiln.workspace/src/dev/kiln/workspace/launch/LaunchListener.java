package dev.kiln.workspace.launch;

import dev.kiln.device.Device;
import dev.kiln.run.tune.TuneReport;
import java.util.List;
import java.util.Optional;

/**
 * Hears of one launch, on the launch's thread. The user interface supplies one through the debug
 * framework's status handlers, which start it on demand; the defaults serve without it.
 */
public interface LaunchListener {
  /** The code of the status whose handler is given a process, and returns its listener. */
  int STATUS_CODE = 100;

  default void progressed(String stage) {}

  /** Offers one of {@code present}, best first, for a device that is absent. */
  default Optional<Device> chooseInsteadOf(String absent, List<Device> present) {
    return Optional.empty();
  }

  /** The launch could not start. */
  default void refused(String message) {}

  /** Takes over the results, and must close them. */
  default void ran(LaunchResults results) {
    results.close();
  }

  /** Called after each candidate, and once more when the search has ended. */
  default void tuned(PreparedLaunch launch, TuneReport report) {}

  default void ended() {}
}
