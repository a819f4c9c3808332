package dev.kiln.ui.editor.problems;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.Span;
import dev.kiln.ui.editor.AnnotationSync;
import dev.kiln.ui.editor.typing.Lines;
import dev.kiln.workspace.Markers;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.AnnotationModelEvent;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension;
import org.eclipse.jface.text.source.IAnnotationModelListener;
import org.eclipse.jface.text.source.IAnnotationModelListenerExtension;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.eclipse.ui.texteditor.MarkerUtilities;

/**
 * Shows a check's diagnostics, and hides the builder's markers that they supersede. A marker from
 * Kiln's own checks is always superseded. One that only a driver found shows until its line
 * changes.
 */
public final class ProblemAnnotations {
  /** More squiggles than this help nobody, and the platform repaints each on every key. */
  private static final int MOST_SHOWN = 500;

  /** No ruler or painter knows this type. Removing the annotation would stop its marker moving. */
  private static final String HIDDEN = "dev.kiln.ui.superseded";

  private final IAnnotationModel model;
  private final IDocument document;
  private final IAnnotationModelListener onModelChange = new MarkerListener();
  private Map<MarkerAnnotation, String> linesWhenFound = new HashMap<>();
  private boolean active;

  public ProblemAnnotations(IAnnotationModel model, IDocument document) {
    this.model = model;
    this.document = document;
    model.addAnnotationModelListener(onModelChange);
  }

  public void dispose() {
    active = false;
    model.removeAnnotationModelListener(onModelChange);
    AnnotationSync.apply(model, ProblemAnnotation.class, Map.of());
    linesWhenFound.keySet().forEach(marker -> setHidden(marker, false));
  }

  public void show(List<Diagnostic> diagnostics) {
    Map<ProblemAnnotation, Position> wanted = new HashMap<>();
    diagnostics.stream()
        .sorted(Comparator.comparing(Diagnostic::severity))
        .limit(MOST_SHOWN)
        .forEach(
            diagnostic ->
                wanted.put(new ProblemAnnotation(diagnostic), positionOf(diagnostic.span())));
    AnnotationSync.apply(
        model, ProblemAnnotation.class, wanted, (old, same) -> old.renew(same.diagnostic()));
    active = true;
    hideSupersededMarkers();
  }

  /** An empty range cannot be underlined, so it takes the nearest character before it. */
  private Position positionOf(Span span) {
    int end = Math.min(span.end(), document.getLength());
    int start = Math.min(span.start(), end);
    if (start == end) {
      String text = span.file().text();
      while (end > 1 && Character.isWhitespace(text.charAt(end - 1))) {
        end--;
      }
      start = Math.max(0, end - 1);
    }
    return new Position(start, end - start);
  }

  private void hideSupersededMarkers() {
    if (!active) {
      return;
    }
    Map<MarkerAnnotation, String> lines = new HashMap<>();
    for (MarkerAnnotation annotation : AnnotationSync.ofKind(model, MarkerAnnotation.class)) {
      IMarker marker = annotation.getMarker();
      Position position = model.getPosition(annotation);
      if (position != null
          && position.getOffset() <= document.getLength()
          && MarkerUtilities.isMarkerType(marker, Markers.PROBLEM)) {
        String line = Lines.textAt(document, position.getOffset());
        String found = linesWhenFound.getOrDefault(annotation, line);
        lines.put(annotation, found);
        setHidden(
            annotation, !marker.getAttribute(Markers.DRIVER_ONLY, false) || !found.equals(line));
      }
    }
    linesWhenFound = lines;
  }

  private void setHidden(MarkerAnnotation annotation, boolean hidden) {
    Position position = model.getPosition(annotation);
    if (hidden == HIDDEN.equals(annotation.getType())
        || position == null
        || !annotation.getMarker().exists()) {
      return;
    }
    annotation.markDeleted(hidden);
    if (hidden) {
      annotation.setType(HIDDEN);
    } else {
      annotation.update();
    }
    ((IAnnotationModelExtension) model).modifyAnnotationPosition(annotation, position);
  }

  private final class MarkerListener
      implements IAnnotationModelListener, IAnnotationModelListenerExtension {
    @Override
    public void modelChanged(IAnnotationModel changed) {}

    @Override
    public void modelChanged(AnnotationModelEvent event) {
      if (Stream.of(event.getAddedAnnotations(), event.getChangedAnnotations())
          .flatMap(Arrays::stream)
          .anyMatch(
              annotation ->
                  annotation instanceof MarkerAnnotation && !HIDDEN.equals(annotation.getType()))) {
        Display.getDefault().asyncExec(ProblemAnnotations.this::hideSupersededMarkers);
      }
    }
  }
}
