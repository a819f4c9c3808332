package dev.kiln.workspace.builder;

import dev.kiln.build.DeviceBuild;
import dev.kiln.build.DiagnosticMerger;
import dev.kiln.device.Device;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** What is known of one version of a program. When a file of it changes, another takes over. */
final class ProgramState {
  final Program program;
  final Map<Path, FileVersion> files;
  final CheckSettings settings;
  private final List<Device> devices;
  private final BiConsumer<Program, List<Diagnostic>> publisher;
  private final Map<String, DeviceBuild> builds = new HashMap<>();
  private @Nullable List<Diagnostic> own;
  private volatile boolean superseded;
  private boolean sent;

  ProgramState(
      Program program,
      Map<Path, FileVersion> files,
      CheckSettings settings,
      List<Device> devices,
      BiConsumer<Program, List<Diagnostic>> publisher) {
    this.program = program;
    this.files = files;
    this.settings = settings;
    this.devices = devices;
    this.publisher = publisher;
  }

  List<Device> devices() {
    return devices;
  }

  boolean isSuperseded() {
    return superseded;
  }

  synchronized void supersede() {
    superseded = true;
  }

  synchronized boolean wasSent() {
    return sent;
  }

  synchronized void setSent(boolean sent) {
    this.sent = sent;
  }

  synchronized boolean awaitsDriver() {
    return sent && builds.size() < devices.size();
  }

  synchronized boolean isChecked() {
    return own != null;
  }

  synchronized void checked(List<Diagnostic> diagnostics) {
    own = diagnostics;
    publish();
  }

  synchronized void built(DeviceBuild build) {
    builds.put(build.device().id(), build);
    publish();
  }

  /** In the order of the devices, so that markers do not depend on which driver was quickest. */
  synchronized List<DeviceBuild> builds() {
    return devices.stream()
        .map(device -> builds.get(device.id()))
        .filter(Objects::nonNull)
        .toList();
  }

  private void publish() {
    if (own != null && !superseded) {
      List<List<Diagnostic>> reported =
          builds().stream().map(build -> settings.apply(build.diagnostics())).toList();
      publisher.accept(program, DiagnosticMerger.merge(own, reported));
    }
  }
}
