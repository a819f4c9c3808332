package dev.kiln.run.host;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.Runner;
import dev.kiln.run.data.Scratch;
import dev.kiln.run.lowering.DataStore;
import dev.kiln.run.lowering.LoweredRun;
import dev.kiln.run.lowering.Rejection;
import dev.kiln.run.lowering.RunError;
import java.util.List;
import java.util.Map;

/**
 * A host program for a run.
 *
 * @param omissions a warning for each thing that the run does and the program does not; its first
 *     comment has them too
 */
public record HostProgram(String text, List<Diagnostic> omissions) {

  /**
   * Needs no driver.
   *
   * @throws Rejection if the run or its program has errors, or if the program could not give the
   *     run's results
   */
  public static HostProgram generate(
      Runner runner,
      RunFile file,
      Map<String, Value> overrides,
      Settings options,
      HostLanguage language,
      Cancellation cancellation)
      throws Rejection {
    try (Scratch scratch = new Scratch()) {
      LoweredRun run =
          runner.lower(
              file, overrides, options, Target.generic(), new DataStore(scratch, cancellation));
      if (run.analysis().hasErrors()) {
        throw new Rejection(
            run.analysis().diagnostics().stream().filter(Diagnostic::isError).toList());
      }
      return new MainCode(run, language).generate(overrides.keySet());
    } catch (RunError e) {
      throw new Rejection(List.of(e.in(file)));
    }
  }
}
