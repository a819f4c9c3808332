package dev.kiln.ui.editor;

import dev.kiln.assist.names.FileDeclarations;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.project.CheckedFile;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** A kernel, as the editor's caret and the outline's rows adapt to it. */
public record KernelReference(Path file, String name) {
  static @Nullable KernelReference at(CheckedFile checked, int offset) {
    for (PlacedDeclaration placed : FileDeclarations.overlapping(checked, offset, offset)) {
      Span extent = FileDeclarations.extentOf(placed);
      for (Decl declaration : placed.bound().declarations()) {
        if (declaration instanceof Decl.Function function
            && function.symbol().isKernel()
            && extent.start() <= offset
            && offset <= extent.end()) {
          return new KernelReference(checked.path(), function.symbol().name());
        }
      }
    }
    return null;
  }
}
