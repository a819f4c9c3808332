package dev.kiln.ui.editor.reading;

import dev.kiln.assist.reading.Folding;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.ui.editor.AnnotationSync;
import dev.kiln.ui.editor.OpenClEditor;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the folding ruler in step with the text. A fold that still fits keeps its state. The
 * platform looks through all folds for each one added, so they are added as they near the screen.
 */
public final class Folds {
  /** Given more at once, the platform repaints or reloads the whole text. */
  private static final int MOST_ADDED_AT_ONCE = 8;

  private Folds() {}

  /** The first fold would make the widget reload the whole text, perhaps in the midst of typing. */
  public static void prepare(ProjectionViewer viewer) {
    try {
      if (viewer.isProjectionMode() && viewer.getDocument().getLength() > 0) {
        viewer.reinitializeProjection();
      }
    } catch (BadLocationException neverWithoutFolds) {
      throw new IllegalStateException(neverWithoutFolds);
    }
  }

  /** Drops the folds that the text no longer has, and adds those that touch the window. */
  public static void update(OpenClEditor editor, List<IRegion> window) {
    editor.ask(
        checked -> of(checked.source()),
        folds -> {
          List<Position> near = folds.stream().filter(fold -> touches(fold, window)).toList();
          addSome(editor, near, new HashSet<>(folds));
        });
  }

  public static void collapseAll(OpenClEditor editor) {
    editor.ask(
        checked -> of(checked.source()),
        folds -> {
          ProjectionAnnotationModel model = modelOf(editor);
          if (model != null) {
            Map<Annotation, Position> collapsed = new HashMap<>();
            folds.forEach(fold -> collapsed.put(new ProjectionAnnotation(true), fold));
            model.replaceAnnotations(foldsIn(model).toArray(Annotation[]::new), collapsed);
          }
        });
  }

  /** Whole lines, with their last break. */
  private static List<Position> of(SourceFile file) {
    List<Position> folds = new ArrayList<>();
    for (Folding.Range range : Folding.of(file)) {
      int start = file.lineStart(range.firstLine());
      int end =
          range.lastLine() < file.lineCount()
              ? file.lineStart(range.lastLine() + 1)
              : file.text().length();
      folds.add(new Position(start, end - start));
    }
    return folds;
  }

  private static boolean touches(Position fold, List<IRegion> window) {
    return window.stream()
        .anyMatch(piece -> fold.overlapsWith(piece.getOffset(), piece.getLength()));
  }

  private static void addSome(OpenClEditor editor, List<Position> wanted, Set<Position> valid) {
    ProjectionAnnotationModel model = modelOf(editor);
    if (model == null) {
      return;
    }
    Set<Position> kept = new HashSet<>();
    List<Annotation> gone = new ArrayList<>();
    for (ProjectionAnnotation fold : foldsIn(model)) {
      Position place = model.getPosition(fold);
      if (place == null || place.isDeleted() || !valid.contains(place) || !kept.add(place)) {
        gone.add(fold);
      }
    }
    Map<Annotation, Position> added = new HashMap<>();
    wanted.stream()
        .filter(place -> !kept.contains(place))
        .limit(MOST_ADDED_AT_ONCE)
        .forEach(place -> added.put(new ProjectionAnnotation(), place));
    if (!gone.isEmpty() || !added.isEmpty()) {
      model.replaceAnnotations(gone.toArray(Annotation[]::new), added);
    }
    if (added.size() == MOST_ADDED_AT_ONCE) {
      editor.whenChecked(checked -> addSome(editor, wanted, valid));
    }
  }

  private static List<ProjectionAnnotation> foldsIn(ProjectionAnnotationModel model) {
    return AnnotationSync.ofKind(model, ProjectionAnnotation.class);
  }

  private static @Nullable ProjectionAnnotationModel modelOf(OpenClEditor editor) {
    ProjectionViewer viewer = (ProjectionViewer) editor.viewer();
    return viewer.isProjectionMode() ? viewer.getProjectionAnnotationModel() : null;
  }
}
