package dev.kiln.cli;

import dev.kiln.build.DeviceTargets;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.FileChecker;
import dev.kiln.project.ProgramFinder;
import dev.kiln.project.ProjectFiles;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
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

  /** Something to check, by itself and on any thread. */
  private sealed interface Job {
    List<Diagnostic> run(FileChecker checker, Target target);

    Path file();
  }

  private record WholeProgram(Program program) implements Job {
    @Override
    public List<Diagnostic> run(FileChecker checker, Target target) {
      Analysis analysis =
          checker.analyze(program, target, CheckSettings.DEFAULT, Cancellation.NEVER);
      // Only its headers will be met again.
      program.sources().forEach(checker.frontend()::forget);
      return checker.diagnosticsOf(analysis);
    }

    @Override
    public Path file() {
      return program.sources().get(0);
    }
  }

  private record PartOfProgram(Path file) implements Job {
    @Override
    public List<Diagnostic> run(FileChecker checker, Target target) {
      return checker
          .diagnosticsOf(
              checker
                  .check(file, null, target, CheckSettings.DEFAULT, Cancellation.NEVER)
                  .analysis())
          .stream()
          .filter(diagnostic -> diagnostic.span().path().equals(file))
          .toList();
    }
  }

  private record Identity(Path path, int start, String id, String message) {}

  @Override
  public ExitStatus run(Terminal terminal) throws IOException {
    FileChecker checker = new FileChecker(Sources.disk(), buildOptions.settings(terminal));
    Set<Job> jobs = new LinkedHashSet<>();
    for (Path path : named) {
      jobs.addAll(jobsFor(terminal.resolve(path), checker.finder()));
    }
    // Checking with half-read settings would bury the real mistake under false errors.
    List<Diagnostic> badSettings =
        jobs.stream()
            .map(job -> job.file().resolveSibling(""))
            .distinct()
            .flatMap(folder -> checker.finder().configurationIn(folder).stream())
            .distinct()
            .flatMap(toml -> toml.diagnostics().stream())
            .toList();
    if (!badSettings.isEmpty()) {
      return output.report(terminal, badSettings);
    }
    Target target = devices.isGiven() ? DeviceTargets.of(devices.select()) : Target.generic();
    return output.report(terminal, checkAll(jobs, checker, target));
  }

  private static List<Job> jobsFor(Path path, ProgramFinder finder) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    }
    if (!Files.isReadable(path)) {
      throw new AccessDeniedException(path.toString());
    }
    if (Files.isDirectory(path)) {
      return jobsUnder(path, finder);
    }
    if (path.toString().endsWith(".toml")) {
      throw new UsageException(path + " is not OpenCL C; name a kernel file or a folder");
    }
    boolean isListed =
        finder.configurationOf(path).filter(toml -> !toml.entriesWith(path).isEmpty()).isPresent();
    return ProjectFiles.isKernelFile(path) || isListed
        ? finder.named(path).stream().<Job>map(WholeProgram::new).toList()
        : List.of(new PartOfProgram(path));
  }

  private static List<Job> jobsUnder(Path folder, ProgramFinder finder) {
    List<Job> jobs = new ArrayList<>();
    finder.under(folder).forEach(program -> jobs.add(new WholeProgram(program)));
    if (finder.configurationIn(folder).filter(toml -> !toml.folder().equals(folder)).isPresent()) {
      // Programs elsewhere in the project may be the only users of fragments in this folder.
      Set<Path> covered = new HashSet<>();
      finder.filesOf(finder.under(folder)).values().forEach(covered::addAll);
      ProjectFiles.under(folder, file -> ProjectFiles.isKernelFile(file) && !covered.contains(file))
          .forEach(file -> jobs.add(new PartOfProgram(file)));
    }
    if (jobs.isEmpty()) {
      throw new UsageException("there is no .cl file under " + folder);
    }
    return jobs;
  }

  /** Each diagnostic once, however many programs share the file that it is in. */
  private static List<Diagnostic> checkAll(Set<Job> jobs, FileChecker checker, Target target) {
    ExecutorService pool = Executors.newFixedThreadPool(Runtime.getRuntime().availableProcessors());
    try {
      Queue<CompletableFuture<List<Diagnostic>>> results = new ArrayDeque<>();
      jobs.forEach(
          job -> results.add(CompletableFuture.supplyAsync(() -> job.run(checker, target), pool)));
      Map<Identity, Diagnostic> distinct = new LinkedHashMap<>();
      while (!results.isEmpty()) {
        for (Diagnostic each : results.remove().join()) {
          distinct.putIfAbsent(
              new Identity(each.span().path(), each.span().start(), each.id(), each.message()),
              each);
        }
      }
      return List.copyOf(distinct.values());
    } finally {
      pool.shutdownNow();
    }
  }
}
