package dev.kiln.ui.editor.colour;

import dev.kiln.assist.reading.Highlight;
import dev.kiln.assist.reading.Highlights;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.typing.Lines;
import dev.kiln.ui.preferences.Style;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jface.text.IRegion;
import org.jspecify.annotations.Nullable;

/** The colours that need a check, later ones lying over earlier ones. */
public record SemanticRuns(List<Run> runs) {
  public static SemanticRuns of(CheckedFile file, List<IRegion> window) {
    List<Run> runs = new ArrayList<>();
    for (IRegion piece : window) {
      for (Highlight highlight : Highlights.in(file, piece.getOffset(), Lines.end(piece))) {
        Style style = styleOf(highlight);
        if (style != null) {
          runs.add(new Run(highlight.start(), highlight.end(), style));
        }
      }
    }
    for (Span inactive : Highlights.inactiveRegions(file)) {
      runs.add(new Run(inactive.start(), inactive.end(), Style.INACTIVE));
    }
    return new SemanticRuns(runs);
  }

  private static @Nullable Style styleOf(Highlight highlight) {
    return switch (highlight.kind()) {
      case KERNEL -> Style.KERNEL;
      case FUNCTION -> Style.FUNCTION;
      case BUILTIN_FUNCTION -> Style.BUILTIN;
      case STRUCT, UNION, ENUM, TYPEDEF, BUILTIN_TYPE -> Style.TYPE;
      case ENUMERATOR -> Style.CONSTANT;
      case FIELD, SWIZZLE -> Style.FIELD;
      case MACRO -> Style.MACRO;
      case ADDRESS_SPACE -> Style.ADDRESS_SPACE;
      case PARAMETER -> memoryStyle(highlight, Style.PARAMETER);
      case VARIABLE, PROGRAM_VARIABLE -> memoryStyle(highlight, null);
      default -> null;
    };
  }

  /** Which memory a name reaches matters more to a kernel's reader than what kind of name it is. */
  private static @Nullable Style memoryStyle(Highlight highlight, @Nullable Style otherwise) {
    return switch (highlight.addressSpace()) {
      case GLOBAL -> Style.GLOBAL_MEMORY;
      case LOCAL -> Style.LOCAL_MEMORY;
      case CONSTANT -> Style.CONSTANT;
      default -> otherwise;
    };
  }
}
