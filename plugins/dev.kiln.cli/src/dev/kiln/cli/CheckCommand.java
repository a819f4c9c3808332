package dev.kiln.cli;

import dev.kiln.build.DeviceTargets;
import dev.kiln.build.DiagnosticMerger;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.analysis.DeepStack;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.FileChecker;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

/** {@code kiln check}. Programs are checked on all cores, and reported in the order named. */
@Command(name = "check", description = "Find errors and likely bugs, with no driver needed.")
final class CheckCommand implements Subcommand {
  @Mixin private BuildOptionsMixin buildOptions = new BuildOptionsMixin();
  @Mixin private DeviceMixin devices = new DeviceMixin();
  @Mixin private OutputMixin output = new OutputMixin();

  @Parameters(arity = "1..*", paramLabel = "FILE|FOLDER", description = "What to check.")
  private List<Path> named = new ArrayList<>();

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    FileChecker checker = new FileChecker(Sources.disk(), buildOptions.settings(terminal));
    NamedCode code = NamedCode.of(named, terminal, checker.finder());
    List<Diagnostic> diagnostics = new ArrayList<>(code.settingsProblems());
    if (!code.hasBadSettings()) {
      Target target = devices.isGiven() ? DeviceTargets.of(devices.select()) : Target.generic();
      diagnostics.addAll(checkAll(code.units(), checker, target));
    }
    return output.report(terminal, diagnostics);
  }

  /** Each diagnostic once, however many programs share the file that it is in. */
  private static List<Diagnostic> checkAll(
      List<NamedCode.Unit> units, FileChecker checker, Target target) {
    ExecutorService pool =
        Executors.newFixedThreadPool(
            Runtime.getRuntime().availableProcessors(), DeepStack::newThread);
    try {
      Queue<CompletableFuture<List<Diagnostic>>> results = new ArrayDeque<>();
      units.forEach(
          unit ->
              results.add(CompletableFuture.supplyAsync(() -> check(unit, checker, target), pool)));
      // Taking each result off the queue lets its repeats be freed.
      return DiagnosticMerger.distinctAsFound(
          Stream.generate(results::remove)
              .limit(units.size())
              .flatMap(each -> each.join().stream()));
    } finally {
      pool.shutdownNow();
    }
  }

  private static List<Diagnostic> check(NamedCode.Unit unit, FileChecker checker, Target target) {
    if (unit instanceof NamedCode.WholeProgram whole) {
      Analysis analysis =
          checker.analyze(whole.program(), target, CheckSettings.DEFAULT, Cancellation.NEVER);
      // Only its headers will be met again.
      whole.program().sources().forEach(checker.frontend()::forget);
      return checker.diagnosticsOf(analysis);
    }
    Analysis analysis =
        checker
            .check(unit.file(), null, target, CheckSettings.DEFAULT, Cancellation.NEVER)
            .analysis();
    return checker.diagnosticsOf(analysis).stream()
        .filter(diagnostic -> diagnostic.span().path().equals(unit.file()))
        .toList();
  }
}
