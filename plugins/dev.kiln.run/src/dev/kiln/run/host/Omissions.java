package dev.kiln.run.host;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Severity;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.lowering.RunError;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** What a host program leaves out, or cannot do at all. */
final class Omissions {
  static final String ID = "not-generated";

  private final RunFile file;
  private final List<Diagnostic> warnings = new ArrayList<>();

  Omissions(RunFile file) {
    this.file = file;
  }

  /** For a feature without which the program's results would be wrong. */
  static RunError refusal(Value at, String feature) {
    return RunError.at(at, ID, "host code cannot be generated for " + feature);
  }

  static boolean isRefusal(RunError error, RunFile file) {
    return error.in(file).id().equals(ID);
  }

  void add(Value at, String message) {
    warnings.add(Diagnostic.of(ID, Severity.WARNING, message, file.span(at)));
  }

  List<Diagnostic> all() {
    return warnings.stream()
        .sorted(Comparator.comparingInt(warning -> warning.span().start()))
        .toList();
  }
}
