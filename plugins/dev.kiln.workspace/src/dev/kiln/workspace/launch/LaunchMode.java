package dev.kiln.workspace.launch;

import java.util.Arrays;
import org.eclipse.debug.core.ILaunchManager;

/** What a launch does with its run. */
public enum LaunchMode {
  RUN(ILaunchManager.RUN_MODE),
  /** Runs on Oclgrind, whatever devices are chosen. */
  CHECK("dev.kiln.check"),
  TUNE("dev.kiln.tune");

  private final String id;

  LaunchMode(String id) {
    this.id = id;
  }

  public static LaunchMode of(String id) {
    return Arrays.stream(values()).filter(mode -> mode.id.equals(id)).findFirst().orElseThrow();
  }

  public String id() {
    return id;
  }
}
