package dev.kiln.run;

import dev.kiln.build.DeviceTargets;
import dev.kiln.build.DriverInput;
import dev.kiln.lang.Analysis;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.ProgramFinder;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.execution.Execution;
import dev.kiln.run.execution.Passes;
import dev.kiln.run.execution.PreparedRun;
import dev.kiln.run.execution.Turns;
import dev.kiln.run.lowering.DataStore;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.Lowering;
import dev.kiln.run.lowering.Params;
import dev.kiln.run.lowering.Programs;
import dev.kiln.run.lowering.Rejection;
import dev.kiln.run.lowering.RunError;
import dev.kiln.run.lowering.RunWarnings;
import dev.kiln.run.lowering.Scope;
import dev.kiln.run.tune.LocalSizes;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/**
 * Checks and runs run files. A run is lowered against its program's signatures to plain bytes and
 * launches, a worker executes those, and the results are judged here. Keep one: any thread may use
 * it, and every method blocks.
 */
public final class Runner {
  private final Sources sources;
  private final Frontend frontend;
  private final ProgramFinder finder;

  /** The front end must read the same sources. */
  public Runner(Sources sources, Frontend frontend) {
    this.sources = sources;
    this.frontend = frontend;
    finder = new ProgramFinder(sources);
  }

  /** A runner of the saved files. */
  public static Runner onDisk() {
    Sources disk = Sources.disk();
    return new Runner(disk, new Frontend(disk));
  }

  /** A runner to which each file stays as it was when first read, however it is edited later. */
  public Runner frozen() {
    Map<Path, SourceFile> known = new ConcurrentHashMap<>();
    Sources still =
        path -> {
          if (!known.containsKey(path)) {
            known.putIfAbsent(path, sources.read(path));
          }
          return Objects.requireNonNull(known.get(path));
        };
    return new Runner(still, new Frontend(still));
  }

  /** The run's program, for its signatures; empty if the file does not say what to build. */
  public Optional<Analysis> analyze(RunFile file, Cancellation cancellation) {
    try {
      return Optional.of(
          analyze(
              file,
              new Params(file.run(), Map.of()),
              Settings.NONE,
              Target.generic(),
              cancellation));
    } catch (Rejection | RunError e) {
      return Optional.empty();
    }
  }

  /**
   * The mistakes in a run file, against its program and its data files, with no driver. Those of
   * the program itself are left to its own checks.
   */
  public List<Diagnostic> check(RunFile file, Cancellation cancellation) {
    try (Scratch scratch = new Scratch()) {
      LoweredRun lowered =
          lower(
              file,
              Map.of(),
              Settings.NONE,
              Target.generic(),
              new DataStore(scratch, cancellation));
      Run.Tune tune = file.run().tune();
      Scope scope = LocalSizes.visibleIn(lowered.scope(), file.run(), Map.of());
      Stream.concat(
              tune.choices().values().stream().flatMap(list -> list.items().stream()),
              Stream.of(tune.where(), tune.budget()))
          .filter(Value.Text.class::isInstance)
          .forEach(expression -> scope.bind((Value.Text) expression));
      return RunWarnings.of(lowered);
    } catch (RunError e) {
      return List.of(e.in(file));
    } catch (Rejection e) {
      return e.diagnostics().stream()
          .filter(error -> error.span().path().equals(file.source().path()))
          .toList();
    }
  }

  /** Runs. Every failure, and a cancellation too, comes back as a report. */
  public RunReport run(RunRequest request, Cancellation cancellation) {
    return run(request, new Turns(1), cancellation);
  }

  /** Runs on several devices at once, as far as {@link Turns} allows. Only the first one saves. */
  public List<RunReport> runTogether(List<RunRequest> requests, Cancellation cancellation) {
    Turns turns = new Turns(requests.size());
    List<CompletableFuture<RunReport>> others =
        requests.stream()
            .skip(1)
            .map(
                request ->
                    CompletableFuture.supplyAsync(
                        () -> run(request.withoutSaving(), turns, cancellation),
                        work -> new Thread(work, "Kiln run").start()))
            .toList();
    RunReport first = run(requests.get(0), turns, cancellation);
    return Stream.concat(Stream.of(first), others.stream().map(CompletableFuture::join)).toList();
  }

  private RunReport run(RunRequest request, Turns turns, Cancellation cancellation) {
    Scratch scratch = new Scratch();
    DataStore store = new DataStore(scratch, cancellation);
    try {
      request.progress().accept("Reading the program");
      PreparedRun prepared = prepare(request, store);
      return new Execution(prepared, store, scratch, cancellation).run(Passes.of(prepared), turns);
    } catch (Rejection e) {
      scratch.close();
      return RunReport.rejected(request, e.diagnostics());
    } catch (CancellationException e) {
      scratch.close();
      return new RunReport(
          request.device(),
          RunStatus.CANCELLED,
          "The run was cancelled.",
          List.of(),
          "",
          null,
          scratch);
    } catch (RuntimeException e) {
      scratch.close();
      throw e;
    } finally {
      turns.leave();
    }
  }

  /** Works out a run's names, types and sizes for a target. */
  public LoweredRun lower(
      RunFile file, Map<String, Value> overrides, Settings options, Target target, DataStore store)
      throws Rejection {
    try {
      Params params = new Params(file.run(), overrides);
      Analysis analysis = analyze(file, params, options, target, store.cancellation());
      return lower(file, params, analysis, store);
    } catch (RunError e) {
      throw new Rejection(List.of(e.in(file)));
    }
  }

  /** Does all that comes before generating the data. */
  public PreparedRun prepare(RunRequest request, DataStore store) throws Rejection {
    RunFile file = request.file();
    LoweredRun lowered =
        lower(
            file,
            request.overrides(),
            request.options(),
            DeviceTargets.of(request.device()),
            store);
    try {
      return PreparedRun.of(
          request, lowered, DriverInput.read(lowered.analysis().program(), finder, sources));
    } catch (IOException e) {
      Value source = file.run().program().sources().get(0);
      throw new Rejection(
          List.of(RunError.at(source, "missing-source", "cannot read " + e.getMessage()).in(file)));
    } catch (RunError e) {
      throw new Rejection(List.of(e.in(file)));
    }
  }

  private static LoweredRun lower(RunFile file, Params params, Analysis analysis, DataStore store)
      throws Rejection {
    try {
      return Lowering.lower(file, params, analysis, store);
    } catch (Rejection e) {
      // A broken program has no signatures to rely on, so it comes first.
      throw analysis.hasErrors()
          ? new Rejection(analysis.diagnostics().stream().filter(Diagnostic::isError).toList())
          : e;
    }
  }

  private Analysis analyze(
      RunFile file, Params params, Settings options, Target target, Cancellation cancellation)
      throws Rejection {
    Program program = new Programs(sources, finder).of(file, params, options);
    return frontend.analyze(program, target, CheckSettings.DEFAULT, cancellation);
  }
}
