package dev.kiln.cli;

import dev.kiln.build.DeviceTargets;
import dev.kiln.build.DriverInput;
import dev.kiln.build.LayoutProbe;
import dev.kiln.device.Device;
import dev.kiln.device.DeviceException;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.layout.HostHeader;
import dev.kiln.lang.layout.StructLayout;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.FileChecker;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kiln layout}. */
@Command(name = "layout", description = "Show the fields and holes of a program's structs.")
final class LayoutCommand implements Subcommand {
  @Mixin private BuildOptionsMixin buildOptions = new BuildOptionsMixin();
  @Mixin private DeviceMixin devices = new DeviceMixin();
  @Mixin private OutputMixin output = new OutputMixin();

  @Option(names = "--header", description = "Print the matching C header, with static asserts.")
  private boolean wantsHeader;

  @Parameters(paramLabel = "FILE", description = "A kernel file or a header.")
  private Path named = Path.of("");

  private record JsonField(String name, String type, long offset, long size, long paddingAfter) {}

  private record JsonStruct(
      String name,
      long size,
      int alignment,
      List<JsonField> fields,
      @Nullable List<String> differences) {}

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    Path file = terminal.resolve(named);
    if (!Files.isRegularFile(file)) {
      throw new NoSuchFileException(file.toString());
    }
    Device device = devices.isGiven() ? devices.selectOne() : null;
    Target target = device == null ? Target.generic() : DeviceTargets.of(device);
    FileChecker checker = new FileChecker(Sources.disk(), buildOptions.settings(terminal));
    List<Diagnostic> errors = new ArrayList<>();
    checker.finder().configurationOf(file).ifPresent(toml -> errors.addAll(toml.diagnostics()));
    Analysis analysis =
        checker.check(file, null, target, CheckSettings.DEFAULT, Cancellation.NEVER).analysis();
    errors.addAll(analysis.diagnostics());
    errors.removeIf(diagnostic -> !diagnostic.isError());
    if (!errors.isEmpty()) {
      // A field that could not be read would shift all that follow it.
      return output.report(terminal, errors);
    }
    List<StructLayout> ours = StructLayout.allOf(analysis.declarations(), analysis.target());
    List<StructLayout> theirs = device == null ? ours : measure(analysis, ours, device, checker);
    List<List<String>> differences = new ArrayList<>();
    ours.forEach(layout -> differences.add(layout.differencesIn(theirs.get(differences.size()))));
    boolean agrees = differences.stream().allMatch(List::isEmpty);
    if (wantsHeader && agrees) {
      terminal.out().print(HostHeader.of(analysis.declarations(), analysis.target()));
    } else if (output.isJson()) {
      printJson(terminal, ours, device == null ? null : differences);
    } else {
      printText(terminal, ours, device, differences);
    }
    return agrees ? ExitStatus.FINE : ExitStatus.KERNEL_FAILED;
  }

  private static List<StructLayout> measure(
      Analysis analysis, List<StructLayout> layouts, Device device, FileChecker checker)
      throws IOException {
    try {
      DriverInput input = DriverInput.read(analysis.program(), checker.finder(), checker.sources());
      return LayoutProbe.measure(input, layouts, device, Cancellation.NEVER);
    } catch (DeviceException e) {
      throw new IOException(e.getMessage(), e);
    }
  }

  private static void printText(
      Terminal terminal,
      List<StructLayout> layouts,
      @Nullable Device device,
      List<List<String>> differences) {
    if (layouts.isEmpty()) {
      terminal.out().println("The program defines no struct or union.");
    }
    for (int i = 0; i < layouts.size(); i++) {
      terminal.out().print((i == 0 ? "" : "\n") + LayoutDrawing.of(layouts.get(i)));
      if (device != null && differences.get(i).isEmpty()) {
        terminal.out().println("  " + device.label() + " agrees.");
      } else if (device != null) {
        differences
            .get(i)
            .forEach(text -> terminal.out().println("  On " + device.label() + ", " + text + "."));
      }
    }
  }

  private static void printJson(
      Terminal terminal, List<StructLayout> layouts, @Nullable List<List<String>> differences) {
    List<JsonStruct> structs = new ArrayList<>();
    for (StructLayout layout : layouts) {
      List<JsonField> fields =
          layout.members().stream()
              .map(
                  m ->
                      new JsonField(
                          m.field().name(),
                          m.field().type().spelling(),
                          m.offset(),
                          m.size(),
                          m.paddingAfter()))
              .toList();
      structs.add(
          new JsonStruct(
              layout.name(),
              layout.size(),
              layout.alignment(),
              fields,
              differences == null ? null : differences.get(structs.size())));
    }
    OutputMixin.printJson(terminal, Map.of("structs", structs));
  }
}
