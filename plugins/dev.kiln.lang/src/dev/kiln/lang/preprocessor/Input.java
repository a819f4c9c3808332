package dev.kiln.lang.preprocessor;

import dev.kiln.lang.lexer.Lexer;
import dev.kiln.lang.source.SourceFile;
import org.jspecify.annotations.Nullable;

/** A file that is being read, and how far. */
final class Input {
  final SourceFile file;
  final Lexer lexer;

  /** The index of the include folder that held it, or -1. */
  final int folder;

  /** The open conditionals, innermost last: 'e' for one in its #else, otherwise 'i'. */
  String conditions = "";

  /** What {@code #line} has made of the file's name and line numbers. */
  String presumedName;

  int lineShift;
  @Nullable FileChunks chunks;

  Input(SourceFile file, int folder) {
    this.file = file;
    this.folder = folder;
    this.lexer = new Lexer(file.text());
    this.presumedName = file.path().toString();
  }

  int offset() {
    return lexer.end();
  }

  int presumedLine(int offset) {
    return file.lineOf(offset) + lineShift;
  }

  String presumedPlace(int offset) {
    return presumedName + ":" + presumedLine(offset);
  }
}
