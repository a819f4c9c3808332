package dev.kiln.cli;

import com.google.gson.JsonObject;
import dev.kiln.build.AtomicFiles;
import dev.kiln.build.Binaries;
import dev.kiln.build.DeviceBuild;
import dev.kiln.build.DiagnosticMerger;
import dev.kiln.build.DriverInput;
import dev.kiln.build.ProgramBuilder;
import dev.kiln.device.BuildResult;
import dev.kiln.device.Device;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.project.FileChecker;
import dev.kiln.project.KilnToml;
import dev.kiln.project.ProgramFinder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code kiln build}. Programs and devices are built in parallel, and reported in order. */
@Command(name = "build", description = "Build on devices, and show what their drivers say.")
final class BuildCommand implements Subcommand {
  /** One compiler can take 500 MB. */
  private static final int MAX_COMPILERS = 8;

  @Mixin private DeviceMixin deviceOptions = new DeviceMixin();
  @Mixin private BuildOptionsMixin buildOptions = new BuildOptionsMixin();
  @Mixin private OutputMixin output = new OutputMixin();

  @Option(names = "--report", description = "Show each kernel's limits, memory and registers.")
  private boolean report;

  @Option(
      names = "--binary",
      paramLabel = "FILE",
      description = "Save the device's binary; with -, print it if it is text, such as PTX.")
  private @Nullable Path binary;

  @Parameters(arity = "1..*", paramLabel = "FILE|FOLDER", description = "What to build.")
  private List<Path> named = new ArrayList<>();

  private final Sources sources = Sources.disk();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    FileChecker checker = new FileChecker(sources, buildOptions.settings(terminal));
    ProgramFinder finder = checker.finder();
    NamedCode code = NamedCode.of(named, terminal, finder);
    if (code.hasBadSettings()) {
      return output.report(terminal, code.settingsProblems());
    }
    List<Program> programs = code.programs(checker);
    List<Device> devices = deviceOptions.select();
    if (binary != null && programs.size() * devices.size() != 1) {
      throw new UsageException("--binary needs one program and one device");
    }
    List<DeviceBuild> builds = new ArrayList<>();
    List<Diagnostic> found = new ArrayList<>(code.settingsProblems());
    for (List<DeviceBuild> ofProgram : buildAll(programs, devices, finder)) {
      builds.addAll(ofProgram);
      found.addAll(diagnosticsOf(ofProgram, finder));
    }
    List<Diagnostic> diagnostics = DiagnosticMerger.distinct(found.stream());
    print(terminal, builds, diagnostics);
    if (binary != null && builds.get(0).succeeded()) {
      export(builds.get(0).binary(), binary, terminal);
    }
    return builds.stream().anyMatch(build -> build.result() instanceof BuildResult.Unavailable)
        ? ExitStatus.WRONG_USAGE
        : Failures.statusOf(diagnostics);
  }

  private List<List<DeviceBuild>> buildAll(
      List<Program> programs, List<Device> devices, ProgramFinder finder) throws IOException {
    int cores = Math.min(MAX_COMPILERS, Runtime.getRuntime().availableProcessors());
    ExecutorService pool = Executors.newFixedThreadPool(Math.max(cores, devices.size()));
    try {
      List<List<CompletableFuture<DeviceBuild>>> started = new ArrayList<>();
      for (Program program : programs) {
        DriverInput input = DriverInput.read(program, finder, sources);
        started.add(
            devices.stream()
                .map(device -> CompletableFuture.supplyAsync(() -> build(input, device), pool))
                .toList());
      }
      return started.stream()
          .map(futures -> futures.stream().map(CompletableFuture::join).toList())
          .toList();
    } finally {
      pool.shutdownNow();
    }
  }

  private DeviceBuild build(DriverInput input, Device device) {
    return ProgramBuilder.shared().build(input, device, binary != null, Cancellation.NEVER);
  }

  private static List<Diagnostic> diagnosticsOf(List<DeviceBuild> builds, ProgramFinder finder) {
    CheckSettings settings =
        finder
            .configurationOf(builds.get(0).program().sources().get(0))
            .map(KilnToml::checkSettings)
            .orElse(CheckSettings.DEFAULT);
    return settings.apply(
        DiagnosticMerger.merge(List.of(), builds.stream().map(DeviceBuild::diagnostics).toList()));
  }

  private void print(Terminal terminal, List<DeviceBuild> builds, List<Diagnostic> diagnostics) {
    BuildPrinter printer = new BuildPrinter(terminal);
    if (output.isJson()) {
      JsonObject json = new JsonObject();
      json.add("diagnostics", new DiagnosticPrinter(terminal).toJson(diagnostics));
      json.add("builds", printer.toJson(builds));
      OutputMixin.printJson(terminal, json);
      return;
    }
    diagnostics.forEach(new DiagnosticPrinter(terminal)::print);
    if (report) {
      printer.printReport(builds);
    }
    terminal.out().flush();
    printer.printSummary(builds);
  }

  private static void export(byte[] bytes, Path typed, Terminal terminal) throws IOException {
    if (bytes.length == 0) {
      throw new UsageException("the driver gave no binary");
    }
    if (typed.toString().equals("-")) {
      String text =
          Binaries.asText(bytes)
              .orElseThrow(() -> new UsageException("this binary is not text; name a file for it"));
      terminal.out().print(text);
    } else {
      AtomicFiles.write(terminal.resolve(typed), out -> out.write(bytes));
    }
  }
}
