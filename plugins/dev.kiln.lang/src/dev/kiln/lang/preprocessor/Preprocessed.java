package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** What the preprocessor learnt of one program. Answers are worked out when they are asked for. */
public interface Preprocessed {
  /** The files that were read, in the order first met. */
  List<SourceFile> files();

  List<Include> includes();

  /** Every {@code #define} that took effect, in order, predefined macros included. */
  List<MacroDefinition> macroDefinitions();

  /** The macros that are defined at an offset of a file. */
  List<MacroDefinition> macrosAt(Path file, int offset);

  /** The uses that are written in a file, in the order of its text. */
  List<MacroUse> macroUses(Path file);

  /** The use whose name touches an offset; quicker than searching {@link #macroUses}. */
  Optional<MacroUse> macroUseAt(Path file, int offset);

  /** What a use in code expands to in the end. */
  Optional<String> expansionOf(MacroUse use);

  /** The whole lines of a file that conditionals skipped each time that it was read. */
  List<Span> inactiveRegions(Path file);

  /** The program after preprocessing, laid out to be read. */
  String text();
}
