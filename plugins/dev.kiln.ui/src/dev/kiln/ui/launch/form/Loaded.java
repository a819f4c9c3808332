package dev.kiln.ui.launch.form;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.signature.Signature;
import dev.kiln.workspace.launch.LaunchSettings;
import dev.kiln.workspace.launch.Runs;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.runtime.CoreException;
import org.jspecify.annotations.Nullable;

/**
 * What the form learns in a job, since it takes the disk and the front end.
 *
 * @param run the held run, fitted to its kernel's signature; null if there is none to edit
 * @param problem why it would not launch
 */
record Loaded(@Nullable RunFile run, List<Signature> kernels, @Nullable String problem) {
  static final Loaded NOTHING = new Loaded(null, List.of(), null);

  /** With {@code newFile}, the run is one that was made for another file, or is empty. */
  static Loaded of(LaunchSettings settings, boolean newFile, Cancellation cancellation) {
    RunFile run;
    try {
      run = settings.readRun();
    } catch (CoreException unreadable) {
      return new Loaded(null, List.of(), unreadable.getStatus().getMessage());
    }
    if (settings.pointsAtRunFile()) {
      return new Loaded(null, List.of(), problemWith(run, cancellation));
    }
    if (newFile) {
      Path source = settings.location().orElseThrow();
      Optional<String> text = runFor(source, run, cancellation);
      if (text.isEmpty()) {
        return new Loaded(null, List.of(), source.getFileName() + " defines no kernel.");
      }
      run = Runs.withText(run, text.get());
    }
    List<Signature> kernels = Runs.kernelsOf(run, cancellation);
    RunFile adapted = Runs.adapted(run, kernels);
    return new Loaded(adapted, kernels, problemWith(adapted, cancellation));
  }

  /** Mistakes in the kernel do not count: the launch reports them, with the driver's own. */
  static @Nullable String problemWith(RunFile run, Cancellation cancellation) {
    return Runs.runner().check(run, cancellation).stream()
        .filter(found -> found.isError() && found.span().path().equals(run.source().path()))
        .map(Diagnostic::message)
        .findFirst()
        .orElse(null);
  }

  /** The old run if the file has a kernel of that name, and else a run of its first kernel. */
  private static Optional<String> runFor(Path source, RunFile old, Cancellation cancellation) {
    Analysis analysis = Runs.programOf(source, cancellation);
    List<Path> sources = analysis.program().sources();
    if (old.diagnostics().isEmpty()
        && Runs.firstKernel(old).flatMap(name -> Signature.find(analysis, name)).isPresent()) {
      List<Value> paths =
          sources.stream()
              .<Value>map(path -> RunEdits.pathFrom(source.resolveSibling(""), path))
              .toList();
      return Optional.of(
          new RunEdits(old).set(List.of("program", "sources"), new Value.Items(paths)).text());
    }
    return Signature.allIn(analysis).stream()
        .findFirst()
        .map(kernel -> Runs.defaultRun(source, sources, kernel));
  }
}
