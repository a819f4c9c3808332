package dev.kiln.project;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Frontend;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.CheckSettings;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.preprocessor.PreprocessedProgram;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Checks files and programs for Eclipse, the command line and the language server alike. Keep one,
 * since it holds the front end's memory. It is safe for several threads.
 */
public final class FileChecker {
  /** The id of a diagnostic that only points at an error in a header or in kiln.toml. */
  public static final String ERROR_ELSEWHERE_ID = "error-in-other-file";

  /** How many of a header's possible users to try, where an {@code #if} hides the include. */
  private static final int MAX_TRIES = 8;

  private record Question(Path file, Optional<KilnToml> configuration) {}

  private final Sources sources;
  private final Frontend frontend;
  private final ProgramFinder finder;
  private final RecentAnswers<Question, List<Program>> users = new RecentAnswers<>();
  private final MissingIncludeFixes includeFixes = new MissingIncludeFixes();

  public FileChecker(Sources sources) {
    this(sources, Settings.NONE);
  }

  /** A checker whose programs have {@code overrides} over all other settings. */
  public FileChecker(Sources sources, Settings overrides) {
    this.sources = sources;
    this.finder = new ProgramFinder(sources, overrides);
    this.frontend = finder.frontend();
  }

  public Sources sources() {
    return sources;
  }

  public Frontend frontend() {
    return frontend;
  }

  public ProgramFinder finder() {
    return finder;
  }

  /** Says that files were saved, added or removed. Otherwise that is noticed within seconds. */
  public void filesChanged() {
    users.clear();
    includeFixes.forgetFolders();
  }

  /** Checks a file for the generic target, in the likeliest program. */
  public CheckedFile check(Path file) {
    return check(file, null, Target.generic(), CheckSettings.DEFAULT, Cancellation.NEVER);
  }

  /**
   * Checks a file inside a program that uses it, or else by itself.
   *
   * @param picked the program to try first; it is taken with its present settings
   * @param preferences the user's own, which kiln.toml overrides
   */
  public CheckedFile check(
      Path file,
      @Nullable Program picked,
      Target target,
      CheckSettings preferences,
      Cancellation cancellation) {
    Optional<KilnToml> configuration = finder.configurationOf(file);
    List<Program> programs = users.get(new Question(file, configuration), () -> finder.using(file));
    List<Program> tries =
        new ArrayList<>(programs.subList(0, Math.min(programs.size(), MAX_TRIES)));
    if (picked != null) {
      tries.add(0, asItIsNow(picked, programs));
    }
    for (Program program : tries) {
      boolean isBeside = Objects.equals(program.sources().get(0).getParent(), file.getParent());
      CheckSettings settings =
          withChecksOf(isBeside ? configuration : configurationOf(program), preferences);
      Analysis analysis = frontend.analyze(program, target, settings, cancellation);
      if (program.sources().contains(file) || analysis.file(file).isPresent()) {
        return checked(file, analysis, programs, configuration);
      }
    }
    Analysis alone = analyze(finder.of(List.of(file)), target, preferences, cancellation);
    return checked(file, alone, programs, configuration);
  }

  /** Analyses a program with the {@code [checks]} of its kiln.toml over {@code preferences}. */
  public Analysis analyze(
      Program program, Target target, CheckSettings preferences, Cancellation cancellation) {
    CheckSettings settings = withChecksOf(configurationOf(program), preferences);
    return frontend.analyze(program, target, settings, cancellation);
  }

  /** The diagnostics of all the program's files, with the fixes that change kiln.toml. */
  public List<Diagnostic> diagnosticsOf(Analysis analysis) {
    return analysis.diagnostics().stream()
        .map(
            diagnostic ->
                diagnostic.id().equals(PreprocessedProgram.MISSING_INCLUDE)
                    ? includeFixes.addTo(diagnostic, analysis, configurationOf(analysis.program()))
                    : diagnostic)
        .toList();
  }

  private CheckedFile checked(
      Path file, Analysis analysis, List<Program> programs, Optional<KilnToml> configuration) {
    SourceFile source = analysis.file(file).orElseGet(() -> new SourceFile(file, ""));
    List<Diagnostic> shown =
        FileDiagnostics.of(source, analysis, diagnosticsOf(analysis), configuration);
    return new CheckedFile(source, analysis, programs, shown);
  }

  private Optional<KilnToml> configurationOf(Program program) {
    return finder.configurationOf(program.sources().get(0));
  }

  private static CheckSettings withChecksOf(
      Optional<KilnToml> configuration, CheckSettings preferences) {
    return configuration
        .filter(toml -> !toml.checks().isEmpty())
        .map(toml -> preferences.overriddenBy(toml.checkSettings()))
        .orElse(preferences);
  }

  private Program asItIsNow(Program picked, List<Program> known) {
    return known.contains(picked) ? picked : finder.of(picked.sources());
  }
}
