package dev.kiln.build;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Device;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.Settings;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

class DeviceTargetsTest {
  private static final String KERNEL = "kernel void k(global double *p) { p[0] = 1; }";

  @Test
  void doubleNamesTheDeviceThatLacksIt() throws Exception {
    Device full = Fixtures.device("pocl");
    Device small = withoutDouble(full);
    assertThat(check(List.of(full))).isEmpty();
    for (List<Device> devices : List.of(List.of(small), List.of(full, small))) {
      assertThat(check(devices)).singleElement().asString().contains("Small GPU");
    }
  }

  private static List<String> check(List<Device> devices) {
    return new Frontend(path -> new SourceFile(path, KERNEL))
            .analyze(
                Settings.NONE.toProgram(List.of(Path.of("a.cl").toAbsolutePath())),
                DeviceTargets.of(devices),
                CheckSettings.DEFAULT,
                Cancellation.NEVER)
            .diagnostics()
            .stream()
            .map(Diagnostic::message)
            .toList();
  }

  private static Device withoutDouble(Device like) {
    return new Device(
        "small",
        like.host(),
        like.platform(),
        "Small GPU",
        like.kind(),
        like.vendor(),
        like.version(),
        like.driverVersion(),
        like.languageVersions(),
        like.features().stream().filter(name -> !name.endsWith("fp64")).toList(),
        like.extensions().stream().filter(name -> !name.endsWith("fp64")).toList(),
        like.limits(),
        like.properties(),
        like.address());
  }
}
