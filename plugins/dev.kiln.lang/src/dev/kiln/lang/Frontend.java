package dev.kiln.lang;

import dev.kiln.lang.analysis.DeepStack;
import dev.kiln.lang.analysis.Pipeline;
import dev.kiln.lang.analysis.Setup;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.parser.Parser;
import dev.kiln.lang.preprocessor.ChunkCache;
import dev.kiln.lang.preprocessor.PreprocessedProgram;
import dev.kiln.lang.preprocessor.Preprocessor;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/**
 * Turns programs into analyses. Keep one for as long as you can and share it among threads: it
 * remembers each declaration that it has seen, so that an edit costs what it changed and a header
 * is processed once. It notices changed text by itself, and its memory is bounded.
 */
public final class Frontend {
  private static final int MOST_SETUPS = 64;
  private static final int MOST_PIPELINES = 8;

  private record SetupKey(Target target, List<String> options) {}

  private record PipelineKey(List<Path> sources, SetupKey setup) {}

  private final Sources sources;
  private final ChunkCache chunks = new ChunkCache();
  private final Map<PipelineKey, Pipeline> pipelines = new LinkedHashMap<>(16, 0.75f, true);
  private final Map<SetupKey, Setup> setups = new HashMap<>();
  private final Map<Target, Target> targets = new HashMap<>();

  public Frontend(Sources sources) {
    this.sources = sources;
    DeepStack.prepare(Parser::load);
  }

  /** Analyses for the generic target, with the default settings. */
  public Analysis analyze(Program program) {
    return analyze(program, Target.generic(), CheckSettings.DEFAULT, Cancellation.NEVER);
  }

  /**
   * Analyses the program's present text. A source that cannot be read is a diagnostic.
   *
   * @param target {@code Target.of(selectedDevices)}; the program's options set the version
   * @throws CancellationException if it was cancelled
   */
  public Analysis analyze(
      Program program, Target target, CheckSettings settings, Cancellation cancellation) {
    Pipeline pipeline = pipelineOf(program, target);
    Setup setup = pipeline.setup();
    return DeepStack.call(
        () -> {
          PreprocessedProgram preprocessed =
              new Preprocessor(program, setup.target(), sources, chunks, cancellation)
                  .run(setup.predefinedMacros());
          return pipeline.run(program, preprocessed, settings, cancellation);
        });
  }

  /** Frees what is kept of a file that will not be analysed again soon. */
  public synchronized void forget(Path file) {
    pipelines.keySet().removeIf(key -> key.sources.contains(file));
    chunks.forget(file);
  }

  /** Runs the stages on a sample for a moment, so that the first edits are quick. It blocks. */
  public static void warmUp(Cancellation cancellation) {
    WarmUp.run(cancellation);
  }

  private synchronized Pipeline pipelineOf(Program program, Target target) {
    Pipeline pipeline =
        pipelines.computeIfAbsent(
            new PipelineKey(program.sources(), new SetupKey(target, program.options())),
            key -> new Pipeline(setupOf(key.setup)));
    if (pipelines.size() > MOST_PIPELINES) {
      pipelines.remove(pipelines.keySet().iterator().next());
    }
    return pipeline;
  }

  private Setup setupOf(SetupKey key) {
    if (setups.size() > MOST_SETUPS) {
      setups.clear();
      targets.clear();
    }
    return setups.computeIfAbsent(
        key,
        unused -> {
          Target asked = key.target.forOptions(key.options);
          return Setup.of(targets.computeIfAbsent(asked, Function.identity()), key.options);
        });
  }
}
