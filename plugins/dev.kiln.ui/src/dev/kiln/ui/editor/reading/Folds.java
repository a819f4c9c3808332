package dev.kiln.ui.editor.reading;

import dev.kiln.assist.reading.Folding;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.ui.editor.AnnotationSync;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.projection.ProjectionAnnotation;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;

/** Keeps the folding ruler in step with the text. A fold that still fits keeps its state. */
public final class Folds {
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

  /** Off the UI thread: whole lines, with their last break. */
  public static Map<ProjectionAnnotation, Position> of(SourceFile file) {
    Map<ProjectionAnnotation, Position> folds = new HashMap<>();
    for (Folding.Range range : Folding.of(file)) {
      int start = file.lineStart(range.firstLine());
      int end =
          range.lastLine() < file.lineCount()
              ? file.lineStart(range.lastLine() + 1)
              : file.text().length();
      folds.put(new ProjectionAnnotation(), new Position(start, end - start));
    }
    return folds;
  }

  public static void show(ProjectionViewer viewer, Map<ProjectionAnnotation, Position> folds) {
    ProjectionAnnotationModel model = viewer.getProjectionAnnotationModel();
    if (model != null) {
      AnnotationSync.apply(model, ProjectionAnnotation.class, folds);
    }
  }
}
