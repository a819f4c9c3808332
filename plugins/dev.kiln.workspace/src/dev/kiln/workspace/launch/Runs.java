package dev.kiln.workspace.launch;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.RunWriter;
import dev.kiln.project.runfile.Value;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.run.Runner;
import dev.kiln.run.signature.DefaultRuns;
import dev.kiln.run.signature.Signature;
import dev.kiln.workspace.LiveChecks;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/** The workspace's runner, and the runs that launch configurations hold. */
public final class Runs {
  private static final Runner RUNNER =
      new Runner(LiveChecks.shared().sources(), LiveChecks.shared().checker().frontend());

  private Runs() {}

  public static Runner runner() {
    return RUNNER;
  }

  /** The program that a source file is checked in. It blocks. */
  public static Analysis programOf(Path source, Cancellation cancellation) {
    return LiveChecks.shared().check(source, null, cancellation).analysis();
  }

  /** The kernels of a run's program. It blocks. */
  public static List<Signature> kernelsOf(RunFile file, Cancellation cancellation) {
    return RUNNER.analyze(file, cancellation).map(Signature::allIn).orElse(List.of());
  }

  /** The text of a run that starts at once, to be held by a configuration of {@code source}. */
  public static String defaultRun(Path source, List<Path> programSources, Signature kernel) {
    // The time of one cold pass says little, and its change since the last run says less.
    Table timing =
        Table.empty().with("warm_up", new Value.Whole(1)).with("repeat", new Value.Whole(5));
    return RunWriter.write(
        DefaultRuns.create(kernel, programSources, source.resolveSibling(""))
            .with("timing", timing));
  }

  /** Each step's kernel, even if the step is broken; an empty name for one that names none. */
  public static List<String> kernelNames(RunFile file) {
    return file.document().list("step").stream()
        .map(
            step ->
                step instanceof Table table && table.get("kernel") instanceof Value.Text name
                    ? name.value()
                    : "")
        .toList();
  }

  /** The run with arguments that fit the kernels' present signatures, and its comments kept. */
  public static RunFile adapted(RunFile file, List<Signature> kernels) {
    if (!file.diagnostics().isEmpty()) {
      return file;
    }
    Table document = file.document();
    RunEdits edits = new RunEdits(file);
    List<Run.Step> steps = file.run().steps();
    for (int index = 0; index < steps.size(); index++) {
      Run.Step step = steps.get(index);
      for (Signature kernel : kernels) {
        if (kernel.name().equals(step.kernel().value())) {
          document = DefaultRuns.adapt(document, index, kernel);
          Table args = ((Table) document.list("step").get(index)).table("args");
          if (!args.equals(step.args())) {
            edits.set(List.of("step", index, "args"), args);
          }
        }
      }
    }
    for (String section : List.of("buffers", "images")) {
      Table before = file.document().table(section);
      Table after = document.table(section);
      Set<String> names = new LinkedHashSet<>(before.entries().keySet());
      names.addAll(after.entries().keySet());
      names.stream()
          .filter(name -> !Objects.equals(before.get(name), after.get(name)))
          .forEach(name -> edits.set(List.of(section, name), after.get(name)));
    }
    return withText(file, edits.text());
  }

  public static RunFile withText(RunFile file, String text) {
    return text.equals(file.source().text())
        ? file
        : RunFile.read(new SourceFile(file.source().path(), text));
  }
}
