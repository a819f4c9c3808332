package dev.kiln.lang;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.preprocessor.Preprocessed;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.symbols.FileScope;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.PlacedDeclaration;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** All that is known of one version of a program. It never changes, and any thread may read it. */
public interface Analysis {
  /** A token of a top-level declaration. */
  record Position(PlacedDeclaration declaration, int token) {}

  Program program();

  /** The target, at the version that the program asks for. */
  Target target();

  /** Of every file, in the order in which the compiler meets the text, with settings applied. */
  List<Diagnostic> diagnostics();

  /** The top-level declarations in order, those of headers included. */
  List<PlacedDeclaration> declarations();

  /** The names declared by the program's end. */
  FileScope scope();

  /** Files, includes, macros, inactive regions and the preprocessed text. */
  Preprocessed preprocessed();

  /** The top-level declarations that begin in a file. */
  List<PlacedDeclaration> declarationsIn(Path file);

  /**
   * The tokens that are written at an offset, or end there. A macro's argument or body may give
   * several, and a macro's name gives none.
   */
  List<Position> tokensAt(Path file, int offset);

  /** The last token that shows in the file before an offset: the scope that completion sees. */
  Optional<Position> tokenBefore(Path file, int offset);

  /** Where a token is written, perhaps in a macro's definition; nowhere if # or ## made it. */
  Optional<Span> spelling(PlacedDeclaration declaration, int token);

  /** The version of a file that was read, if the program uses it. */
  default Optional<SourceFile> file(Path path) {
    return preprocessed().files().stream().filter(file -> file.path().equals(path)).findFirst();
  }

  default boolean hasErrors() {
    return diagnostics().stream().anyMatch(Diagnostic::isError);
  }
}
