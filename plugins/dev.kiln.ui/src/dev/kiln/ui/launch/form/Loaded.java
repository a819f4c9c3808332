package dev.kiln.ui.launch.form;

import static java.util.stream.Collectors.joining;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Span;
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
  private static final int MOST_SEARCHED_ITEMS = 64;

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
        .map(
            found ->
                fieldAt(run, run.document(), found.span()).map(field -> field + ": ").orElse("")
                    + found.message())
        .findFirst()
        .orElse(null);
  }

  /** The keys that lead to a place, as far as they say which of the form's fields it is in. */
  private static Optional<String> fieldAt(RunFile run, Value within, Span place) {
    if (within instanceof Value.Table table) {
      for (Value inner : table.entries().values()) {
        Optional<String> found = fieldAt(run, inner, place);
        if (found.isPresent()) {
          return found;
        }
      }
    } else if (within instanceof Value.Items list) {
      return list.items().stream()
          .limit(MOST_SEARCHED_ITEMS)
          .flatMap(item -> fieldAt(run, item, place).stream())
          .findFirst();
    } else if (run.span(within).start() <= place.start()
        && place.start() < run.span(within).end()) {
      List<Object> path = run.pathOf(within);
      String keys =
          path.stream()
              .skip(1)
              .filter(key -> key instanceof String && !key.equals("args"))
              .map(Object::toString)
              .collect(joining("."));
      boolean needsStep =
          path.get(0).equals("step")
              && path.size() > 1
              && path.get(1) instanceof Integer
              && run.document().list("step").size() > 1;
      return Optional.of(needsStep ? "step " + ((Integer) path.get(1) + 1) + ", " + keys : keys)
          .filter(field -> !field.isEmpty());
    }
    return Optional.empty();
  }

  /** The old run if it has several steps or its kernel is in the file; else a new one. */
  private static Optional<String> runFor(Path source, RunFile old, Cancellation cancellation) {
    Analysis analysis = Runs.programOf(source, cancellation);
    List<Path> sources = analysis.program().sources();
    List<String> steps = Runs.kernelNames(old);
    if (old.isToml()
        && (steps.size() > 1
            || steps.stream().anyMatch(name -> Signature.find(analysis, name).isPresent()))) {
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
