package dev.kiln.lang.analysis;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Program;
import dev.kiln.lang.binder.SemanticErrors;
import dev.kiln.lang.checks.Checker;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.preprocessor.PlacedTokens;
import dev.kiln.lang.preprocessor.PreprocessedProgram;
import dev.kiln.lang.preprocessor.Tokens;
import dev.kiln.lang.preprocessor.Usage;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.BoundDeclaration;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;

/**
 * Takes a preprocessed program through the later stages. Each declaration is parsed and bound in
 * order, unless its memo holds a result whose premises are still true.
 */
public final class Pipeline {
  private static final int WORTH_A_THREAD = 100_000;

  private final Setup setup;
  private final Checker checker;
  private final Cancellation cancellation;

  public Pipeline(Setup setup, Checker checker, Cancellation cancellation) {
    this.setup = setup;
    this.checker = checker;
    this.cancellation = cancellation;
  }

  public Analysis run(Program program, PreprocessedProgram preprocessed, CheckSettings settings) {
    Target target = setup.target();
    TypeNames typeNames = new TypeNames(setup.builtins());
    FileScope scope = new FileScope();
    Damage damage = new Damage(preprocessed);
    List<PlacedDeclaration> declarations = new ArrayList<>(preprocessed.declarations().size());
    if (preprocessed.freshTokens() > WORTH_A_THREAD) {
      DeepStack.prepare(() -> parseAhead(preprocessed));
    }
    for (PlacedTokens tokens : preprocessed.declarations()) {
      DeclarationMemo.Parse parse = parse(tokens.unplaced(), typeNames, preprocessed.run());
      damage.note(tokens, parse.syntax);
      for (int i = 0; i < parse.syntax.trees().size(); i++) {
        BoundDeclaration bound = parse.bind(i, setup.binder(), tokens, scope, preprocessed.run());
        scope.add(bound.footprint());
        declarations.add(new PlacedDeclaration(bound, tokens));
      }
    }
    List<Diagnostic> diagnostics;
    if (isCxx(program)) {
      String message =
          "C++ for OpenCL is not supported, so this program is not checked as you type; drivers still build it";
      diagnostics =
          List.of(Diagnostic.of("cxx-for-opencl", Severity.NOTE, message, preprocessed.start()));
    } else {
      List<Diagnostic> errors = SemanticErrors.of(declarations, preprocessed);
      List<Diagnostic> warnings = checker.check(declarations, target, cancellation);
      diagnostics = distinct(damage.filter(errors, warnings), preprocessed);
    }
    return new Snapshot(
        program,
        target,
        Collections.unmodifiableList(settings.apply(diagnostics)),
        Collections.unmodifiableList(declarations),
        scope,
        preprocessed);
  }

  /** Parsing needs nothing of the binder, so another core can fill the memos ahead of it. */
  private void parseAhead(PreprocessedProgram preprocessed) {
    TypeNames typeNames = new TypeNames(setup.builtins());
    for (PlacedTokens tokens : preprocessed.declarations()) {
      parse(tokens.unplaced(), typeNames, preprocessed.run());
    }
  }

  private DeclarationMemo.Parse parse(Tokens tokens, TypeNames typeNames, Usage.Run run) {
    cancellation.throwIfCancelled();
    DeclarationMemo.Parse parse =
        tokens
            .memo(DeclarationMemo.class, DeclarationMemo::new)
            .parse(tokens, setup.target().version(), typeNames, run, cancellation);
    typeNames.apply(parse.syntax.typeChanges());
    return parse;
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
