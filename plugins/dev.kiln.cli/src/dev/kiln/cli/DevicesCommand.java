package dev.kiln.cli;

import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.device.DeviceLimits;
import dev.kiln.device.DeviceList;
import dev.kiln.device.Devices;
import dev.kiln.device.Throughput;
import dev.kiln.device.Units;
import java.io.PrintWriter;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code kiln devices}. */
@Command(name = "devices", description = "List the OpenCL devices.")
final class DevicesCommand implements Subcommand {
  @Mixin private DeviceMixin choice = new DeviceMixin();
  @Mixin private OutputMixin output = new OutputMixin();

  @Option(
      names = {"-v", "--verbose"},
      description = "Show every property.")
  private boolean verbose;

  @Option(names = "--measure", description = "Measure each device's bandwidth and peak FLOP/s.")
  private boolean measure;

  @Override
  public ExitStatus run(Terminal terminal) {
    DeviceList list = choice.list();
    Map<String, Throughput> measured = new LinkedHashMap<>();
    for (Device device : list.devices()) {
      if (measure && !device.isOclgrind()) {
        measured.put(device.id(), measure(device));
      }
    }
    if (output.isJson()) {
      OutputMixin.printJson(
          terminal,
          new TreeMap<>(
              Map.of(
                  "devices", list.devices(), "problems", list.problems(), "measured", measured)));
    } else {
      list.devices().forEach(device -> print(terminal.out(), device, measured.get(device.id())));
      terminal.out().flush();
      list.problems().forEach(problem -> terminal.err().println("kiln: " + problem.message()));
    }
    boolean wanting =
        list.unreachableHost().isPresent()
            || (list.defaultDevice().isEmpty() && !list.problems().isEmpty());
    return wanting ? ExitStatus.WRONG_USAGE : ExitStatus.FINE;
  }

  private static Throughput measure(Device device) {
    try {
      return Devices.shared().measure(device, () -> false);
    } catch (DeviceException e) {
      throw new UsageException("cannot measure " + device.label() + ": " + e.getMessage());
    }
  }

  private void print(PrintWriter out, Device device, @Nullable Throughput rates) {
    DeviceLimits limits = device.limits();
    String kind = device.isOclgrind() ? "simulator, used only by name" : device.kind().name();
    out.println(device.label() + " (" + device.platform() + "; " + kind + ")");
    out.println(
        "  driver " + device.driverVersion() + "; OpenCL C " + device.languageVersionsText());
    out.println(
        "  compute units: "
            + limits.computeUnits()
            + "; work-groups up to "
            + limits.maxWorkGroupSize()
            + "; "
            + Units.bytes(limits.globalMemoryBytes())
            + " global, "
            + Units.bytes(limits.localMemoryBytes())
            + " local");
    if (rates != null) {
      out.printf(
          Locale.ROOT,
          "  memory %.1f GB/s, upload %.1f GB/s; float %.1f GFLOP/s, double %.1f GFLOP/s%n",
          rates.memoryBytes() / 1e9,
          rates.uploadBytes() / 1e9,
          rates.singleFlops() / 1e9,
          rates.doubleFlops() / 1e9);
    }
    if (verbose) {
      out.println("  id: " + device.id());
      device
          .properties()
          .forEach((name, value) -> out.printf(Locale.ROOT, "  %-52s%s%n", name, value));
    }
  }
}
