package dev.kiln.lang.analysis;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Program;
import dev.kiln.lang.binder.SemanticErrors;
import dev.kiln.lang.checks.Checker;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.preprocessor.PreprocessedProgram;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Takes the versions of one program, preprocessed, through the later stages. It keeps what they
 * made of the last version, which holds no text, so that they need only look at what differs. Any
 * thread may use it.
 */
public final class Pipeline {
  private final Setup setup;
  private volatile @Nullable Trees lastTrees;
  private volatile @Nullable Checker lastChecker;

  public Pipeline(Setup setup) {
    this.setup = setup;
  }

  public Setup setup() {
    return setup;
  }

  public Analysis run(
      Program program,
      PreprocessedProgram preprocessed,
      CheckSettings settings,
      Cancellation cancellation) {
    Trees trees = new TreeReader(setup, preprocessed, cancellation).read(lastTrees);
    lastTrees = trees;
    List<PlacedDeclaration> declarations = trees.placedAt(preprocessed.declarations());
    List<Diagnostic> diagnostics;
    if (isCxx(program)) {
      String message =
          "C++ for OpenCL is not supported, so this program is not checked as you type; drivers still build it";
      diagnostics =
          List.of(Diagnostic.of("cxx-for-opencl", Severity.NOTE, message, preprocessed.start()));
    } else {
      Checker checker = Checker.of(declarations, setup.target(), lastChecker, cancellation);
      lastChecker = checker;
      List<Diagnostic> errors =
          SemanticErrors.of(declarations, trees.erroneous.stream(), preprocessed);
      List<Diagnostic> warnings = checker.diagnosticsAt(declarations);
      diagnostics =
          distinct(new Damage(preprocessed, trees).filter(errors, warnings), preprocessed);
    }
    return new Snapshot(
        program,
        setup.target(),
        Collections.unmodifiableList(settings.apply(diagnostics)),
        declarations,
        trees.scope,
        preprocessed);
  }

  private static boolean isCxx(Program program) {
    return program.options().stream()
            .anyMatch(option -> option.toLowerCase(Locale.ROOT).startsWith("-cl-std=clc++"))
        || program.sources().stream().anyMatch(source -> source.toString().endsWith(".clcpp"));
  }

  /**
   * Drops the repeats that come of a macro's argument or a header being used twice, and moves what
   * is wrong in a build option to the program's start.
   */
  private static List<Diagnostic> distinct(List<Diagnostic> sorted, PreprocessedProgram program) {
    List<Diagnostic> kept = new ArrayList<>(sorted.size());
    int sameStart = 0;
    for (Diagnostic diagnostic : sorted) {
      Span span = diagnostic.span();
      if (!span.path().isAbsolute()) {
        String message = "in a build option: " + diagnostic.message();
        kept.add(Diagnostic.of(diagnostic.id(), diagnostic.severity(), message, program.start()));
        continue;
      }
      if (sameStart < kept.size() && kept.get(sameStart).span().start() != span.start()) {
        sameStart = kept.size();
      }
      boolean isRepeat = false;
      for (int i = sameStart; i < kept.size() && !isRepeat; i++) {
        isRepeat =
            kept.get(i).span().equals(span) && kept.get(i).message().equals(diagnostic.message());
      }
      if (!isRepeat) {
        kept.add(diagnostic);
      }
    }
    return kept;
  }
}
