package dev.kiln.ui.editor;

import dev.kiln.assist.reading.ParameterHints;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.colour.Colouring;
import dev.kiln.ui.editor.colour.SemanticRuns;
import dev.kiln.ui.editor.outline.OutlinePage;
import dev.kiln.ui.editor.problems.ProblemAnnotations;
import dev.kiln.ui.editor.reading.Folds;
import dev.kiln.ui.editor.reading.OccurrenceMarks;
import dev.kiln.ui.editor.typing.DocumentTokens;
import dev.kiln.ui.editor.typing.Lines;
import dev.kiln.ui.preferences.EditorPreferences;
import java.util.List;
import java.util.Map;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.widgets.Display;
import org.jspecify.annotations.Nullable;

/**
 * All that is drawn from a check of one document. Problems and colours follow each check at once.
 * The rest (outline, folds, occurrences, minings) waits for a pause in typing.
 */
final class Decorations implements IDocumentListener {
  private static final int PAUSE_MILLIS = 200;

  private final OpenClEditor editor;
  private final ProjectionViewer viewer;
  private final Display display = Display.getCurrent();
  private final IDocument document;
  private final @Nullable IAnnotationModel model;
  private final @Nullable ProblemAnnotations problems;
  private final Colouring colouring;
  private final Runnable structure = this::showStructure;
  private final Runnable nearScreen = this::showNearScreen;
  private final Runnable caret = this::followCaret;
  private final Runnable rulers;
  private List<ParameterHints.Hint> hints = List.of();
  private int lineCount;

  Decorations(OpenClEditor editor, ProjectionViewer viewer, DocumentTokens tokens) {
    this.editor = editor;
    this.viewer = viewer;
    document = tokens.document();
    rulers = editor::redrawRulers;
    model = viewer.getAnnotationModel();
    problems = model == null ? null : new ProblemAnnotations(model, document);
    colouring = new Colouring(viewer, tokens, this::scrolled);
    document.addPrenotifiedDocumentListener(this);
  }

  void dispose() {
    List.of(structure, nearScreen, caret, rulers)
        .forEach(waiting -> display.timerExec(-1, waiting));
    document.removePrenotifiedDocumentListener(this);
    colouring.dispose();
    showOccurrences(Map.of());
    if (problems != null) {
      problems.dispose();
    }
  }

  List<ParameterHints.Hint> hints() {
    return hints;
  }

  void show(CheckedFile checked) {
    if (problems != null) {
      problems.show(checked.diagnostics());
    }
    scrolled();
    caretMoved();
    display.timerExec(PAUSE_MILLIS, structure);
  }

  void caretMoved() {
    display.timerExec(PAUSE_MILLIS, caret);
  }

  private void scrolled() {
    List<IRegion> window = colouring.window();
    editor.ask(checked -> SemanticRuns.of(checked, window), colouring::show);
    display.timerExec(PAUSE_MILLIS, nearScreen);
  }

  private void showStructure() {

    editor.ask(
        checked -> DocumentTokens.restartsIn(checked.source().text(), 0), editor.tokens()::learn);
    editor.outline().ifPresent(OutlinePage::update);
  }

  private void showNearScreen() {
    Folds.update(editor, colouring.window());
    List<IRegion> window =
        EditorPreferences.isOn(EditorPreferences.PARAMETER_NAMES) ? colouring.window() : List.of();
    editor.ask(
        checked ->
            window.stream()
                .flatMap(
                    piece ->
                        ParameterHints.in(checked, piece.getOffset(), Lines.end(piece)).stream())
                .toList(),
        found -> {
          hints = found;
          viewer.updateCodeMinings();
        });
  }

  private void followCaret() {
    int offset = editor.caret();
    editor.ask(checked -> OccurrenceMarks.at(checked, offset), this::showOccurrences);
    editor.outline().ifPresent(OutlinePage::followCaret);
  }

  private void showOccurrences(Map<OccurrenceMarks.Mark, Position> marks) {
    if (model != null) {
      AnnotationSync.apply(model, OccurrenceMarks.Mark.class, marks);
    }
  }

  @Override
  public void documentAboutToBeChanged(DocumentEvent event) {
    hints = List.of();
    colouring.follow(event);
  }

  @Override
  public void documentChanged(DocumentEvent event) {
    // The platform's rulers do not notice that their annotations moved to other lines.
    if (lineCount != document.getNumberOfLines()) {
      lineCount = document.getNumberOfLines();
      display.timerExec(0, rulers);
    }
  }
}
