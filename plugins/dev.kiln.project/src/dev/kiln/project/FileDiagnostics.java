package dev.kiln.project;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.lang.preprocessor.Include;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * Chooses what to show in one file: its own diagnostics and, so that a program never looks clean
 * while it cannot build, the first error behind each of a source's includes.
 */
final class FileDiagnostics {

  private FileDiagnostics() {}

  static List<Diagnostic> of(
      SourceFile file, Analysis analysis, List<Diagnostic> all, Optional<KilnToml> configuration) {
    List<Diagnostic> shown = new ArrayList<>();
    configuration
        .flatMap(
            toml -> toml.diagnostics().stream().min(Comparator.comparing(Diagnostic::severity)))
        .ifPresent(first -> shown.add(pointer(first, firstLine(file), Severity.WARNING)));
    boolean isSource = analysis.program().sources().contains(file.path());
    Set<Path> seenFiles = new HashSet<>();
    Set<Span> marked = new HashSet<>();
    for (Diagnostic diagnostic : all) {
      Path path = diagnostic.span().path();
      if (path.equals(file.path())) {
        shown.add(diagnostic);
      } else if (isSource && diagnostic.isError() && seenFiles.add(path)) {
        Span place = includeLeadingTo(path, file, analysis).orElse(firstLine(file));
        if (marked.add(place)) {
          shown.add(pointer(diagnostic, place, Severity.ERROR));
        }
      }
    }
    return List.copyOf(shown);
  }

  private static Optional<Span> includeLeadingTo(
      Path included, SourceFile file, Analysis analysis) {
    Map<Path, Span> firstIncludes = new HashMap<>();
    for (Include include : analysis.preprocessed().includes()) {
      if (include.file() != null) {
        firstIncludes.putIfAbsent(include.file().path(), include.span());
      }
    }
    Span step = firstIncludes.remove(included);
    while (step != null && !step.path().equals(file.path())) {
      step = firstIncludes.remove(step.path());
    }
    return Optional.ofNullable(step);
  }

  private static Diagnostic pointer(Diagnostic other, Span place, Severity severity) {
    Span there = other.span();
    String message =
        "in " + there.path().getFileName() + ", line " + there.line() + ": " + other.message();
    return Diagnostic.of(FileChecker.ERROR_ELSEWHERE_ID, severity, message, place)
        .withNotes(List.of(new Note("the error is here", there)))
        .withFixes(other.fixes());
  }

  private static Span firstLine(SourceFile file) {
    return file.span(0, file.lineEnd(1));
  }
}
