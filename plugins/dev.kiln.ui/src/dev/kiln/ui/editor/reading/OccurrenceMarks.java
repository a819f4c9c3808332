package dev.kiln.ui.editor.reading;

import dev.kiln.assist.navigation.Occurrences;
import dev.kiln.assist.navigation.Reference;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.preferences.EditorPreferences;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;

/** Marks the other places that name what the caret is on. */
public final class OccurrenceMarks {
  /** A type in a huge file has thousands, and the overview ruler draws each one on every key. */
  private static final int MOST_SHOWN = 300;

  private OccurrenceMarks() {}

  /** One marked place. */
  public static final class Mark extends Annotation {
    Mark(Reference reference) {
      super(
          reference.role() == Reference.Role.WRITE
              ? "dev.kiln.ui.writeOccurrence"
              : "dev.kiln.ui.occurrence",
          false,
          "Occurrence of '" + reference.span().text() + "'");
    }
  }

  /** Off the UI thread. */
  public static Map<Mark, Position> at(CheckedFile file, int offset) {
    Map<Mark, Position> marks = new HashMap<>();
    if (EditorPreferences.isOn(EditorPreferences.MARK_OCCURRENCES)) {
      Occurrences.at(file, offset).stream()
          .sorted(Comparator.comparing(reference -> Math.abs(reference.span().start() - offset)))
          .limit(MOST_SHOWN)
          .forEach(
              reference ->
                  marks.put(
                      new Mark(reference),
                      new Position(reference.span().start(), reference.span().length())));
    }
    return marks;
  }
}
