package dev.kiln.project;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.Program;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.SourceFile;
import java.nio.file.Path;
import java.util.List;

/**
 * One version of a file, checked inside one program.
 *
 * @param programs those that could use the file, for a picker
 * @param diagnostics those to show in this file
 */
public record CheckedFile(
    SourceFile source, Analysis analysis, List<Program> programs, List<Diagnostic> diagnostics) {

  public Path path() {
    return source.path();
  }

  public Program program() {
    return analysis.program();
  }
}
