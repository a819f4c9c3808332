package dev.kiln.build;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.Devices;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.source.Span;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

final class Fixtures {
  private Fixtures() {}

  static Device device(String name) throws DeviceException {
    return Devices.shared().select(Device.LOCAL, List.of(name)).get(0);
  }

  static Path write(Path file, String text) throws IOException {
    Files.createDirectories(file.getParent());
    return Files.writeString(file, text);
  }

  static DriverInput input(Path source) throws IOException {
    return DriverInput.read(Program.of(source), Sources.disk());
  }

  /** Each as {@code file:line severity text}, where the text is that of its range. */
  static List<String> places(List<Diagnostic> diagnostics) {
    return diagnostics.stream().map(each -> place(each.span(), each.severity().label())).toList();
  }

  static String place(Span span, String severity) {
    return span.path().getFileName() + ":" + span.line() + " " + severity + " " + span.text();
  }
}
