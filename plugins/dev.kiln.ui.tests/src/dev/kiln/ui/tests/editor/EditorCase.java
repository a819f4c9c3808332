package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.drain;
import static dev.kiln.ui.tests.Events.eventually;
import static dev.kiln.ui.tests.Events.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.editor.AnnotationSync;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.preferences.Style;
import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.ui.tests.WorkbenchCase;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.ITextViewerExtension5;
import org.eclipse.jface.text.Position;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Color;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.jspecify.annotations.Nullable;

/** Opens the OpenCL editor on some text, and reads what it shows. */
abstract class EditorCase extends WorkbenchCase {
  /** Where the caret starts. */
  static final String CARET = "‸";

  private @Nullable OpenClEditor editor;

  OpenClEditor editor() {
    return Objects.requireNonNull(editor);
  }

  void open(String text) throws Exception {
    open("test.cl", text);
  }

  void open(String name, String text) throws Exception {
    use(IDE.openEditor(page, write(name, text.replace(CARET, "")), OpenClEditor.ID));
    editor().selectAndReveal(Math.max(0, text.indexOf(CARET)), 0);
  }

  void use(IEditorPart part) throws Exception {
    editor = (OpenClEditor) part;
    page.activate(part);
    eventually(
        () -> {
          widget().getShell().forceActive();
          widget().setFocus();
          assertThat(widget().isFocusControl()).as("the editor has the focus").isTrue();
        });
    awaitCheck();
  }

  void awaitCheck() throws Exception {
    waitUntil("the text is checked", () -> editor().checkedIfCurrent().isPresent());
    drain();
  }

  StyledText widget() {
    return editor().viewer().getTextWidget();
  }

  String text() {
    return editor().viewer().getDocument().get();
  }

  String textWithCaret() {
    return new StringBuilder(text()).insert(editor().caret(), CARET).toString();
  }

  String saved(String name) throws CoreException {
    return project.getFile(name).readString();
  }

  void caretAt(String piece) {
    editor().selectAndReveal(text().indexOf(piece), 0);
  }

  /** The text under each visible annotation whose type ends so, in order. */
  List<String> annotated(String type) {
    IAnnotationModel model = editor().viewer().getAnnotationModel();
    return annotations(type).stream()
        .map(model::getPosition)
        .sorted(Comparator.comparing(Position::getOffset))
        .map(place -> text().substring(place.getOffset(), place.getOffset() + place.getLength()))
        .toList();
  }

  List<String> errors() {
    return annotations("error").stream().map(Annotation::getText).toList();
  }

  private List<Annotation> annotations(String type) {
    return AnnotationSync.ofKind(editor().viewer().getAnnotationModel(), Annotation.class).stream()
        .filter(annotation -> !annotation.isMarkedDeleted() && annotation.getType().endsWith(type))
        .toList();
  }

  StyleRange styleOf(String piece) {
    int offset =
        ((ITextViewerExtension5) editor().viewer()).modelOffset2WidgetOffset(text().indexOf(piece));
    return Objects.requireNonNullElse(widget().getStyleRangeAtOffset(offset), new StyleRange());
  }

  void assertColour(String piece, Style style) throws Exception {
    Color wanted = style.attribute(Style.isDark(widget().getBackground().getRGB())).getForeground();
    eventually(() -> assertThat(styleOf(piece).foreground).as(piece).isEqualTo(wanted));
  }

  /** Moves to the first row of the open list that has this text, and presses Enter. */
  void choose(String label) throws Exception {
    eventually(() -> assertThat(Widgets.popupRows()).anyMatch(row -> row.contains(label)));
    for (String row : Widgets.popupRows()) {
      if (row.contains(label)) {
        break;
      }
      Keyboard.press("ARROW_DOWN");
    }
    Keyboard.press("CR");
  }

  /** Eclipse asks before it undoes a change to other files. */
  void undoBeyondThisFile() throws Exception {
    drain();
    Widgets.inDialog(
        () -> Keyboard.press("M1+Z"),
        () ->
            Widgets.inPopups(Shell.class)
                .get(0)
                .getDefaultButton()
                .notifyListeners(SWT.Selection, new Event()));
  }

  void run(String command) throws Exception {
    page.getWorkbenchWindow().getService(IHandlerService.class).executeCommand(command, null);
  }
}
