package dev.kiln.assist.names;

import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.project.CheckedFile;
import java.util.ArrayList;
import java.util.List;

/** Finds a file's top-level declarations by position, at a cost that ignores the file's length. */
public final class FileDeclarations {
  private FileDeclarations() {}

  /** Those that may have tokens in a range; for a fragment, the function that includes it too. */
  public static List<PlacedDeclaration> overlapping(CheckedFile file, int start, int end) {
    List<PlacedDeclaration> all = file.analysis().declarationsIn(file.path());
    int first = countBefore(all, start);
    // One use of a macro can make several declarations, which all begin at the same place.
    int from = first == 0 ? 0 : countBefore(all, startOf(all.get(first - 1)));
    List<PlacedDeclaration> found =
        new ArrayList<>(all.subList(from, Math.max(from, countBefore(all, end))));
    if (found.isEmpty()) {
      file.analysis().tokenBefore(file.path(), end).ifPresent(at -> found.add(at.declaration()));
    }
    return found;
  }

  /** From its first token to its last or, if that is in another file, to the file's end. */
  public static Span extentOf(PlacedDeclaration declaration) {
    DeclarationTokens tokens = declaration.tokens();
    Span first = tokens.span(0, 0);
    Span last = tokens.span(tokens.size() - 1, tokens.size() - 1);
    boolean endsHere = last.path().equals(first.path()) && last.end() >= first.start();
    return first.file().span(first.start(), endsHere ? last.end() : first.file().text().length());
  }

  /** An offset before this one from which the text can be lexed. */
  static int startBefore(CheckedFile file, int offset) {
    List<PlacedDeclaration> all = file.analysis().declarationsIn(file.path());
    int count = countBefore(all, offset);
    return count == 0 ? 0 : startOf(all.get(count - 1));
  }

  private static int countBefore(List<PlacedDeclaration> declarations, int offset) {
    int low = 0;
    int high = declarations.size();
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (startOf(declarations.get(middle)) < offset) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }

  private static int startOf(PlacedDeclaration declaration) {
    return declaration.tokens().span(0, 0).start();
  }
}
