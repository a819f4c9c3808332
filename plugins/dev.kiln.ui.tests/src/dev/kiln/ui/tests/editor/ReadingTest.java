package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static dev.kiln.ui.tests.Events.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.assist.reading.ParameterHints;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.preferences.Style;
import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.OpenClNature;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.jface.text.source.projection.ProjectionAnnotationModel;
import org.eclipse.jface.text.source.projection.ProjectionViewer;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.ui.editors.text.IFoldingCommandIds;
import org.eclipse.ui.texteditor.MarkerUtilities;
import org.junit.jupiter.api.Test;

class ReadingTest extends EditorCase {
  @Test
  void coloursByTokenAndByMeaning() throws Exception {
    open(
        """
        #define SCALE 2 // TODO tune
        #if 0
        skipped
        #endif
        kernel void blur(__global float4 *image, local float *tile) { image[0].x = sqrt(tile[SCALE]); }
        """);
    assertColour("define", Style.DIRECTIVE);
    assertColour("TODO", Style.TASK_TAG);
    assertColour("tune", Style.COMMENT);
    assertColour("skipped", Style.INACTIVE);
    assertColour("kernel", Style.KEYWORD);
    assertColour("blur", Style.KERNEL);
    assertColour("__global", Style.ADDRESS_SPACE);
    assertColour("float4", Style.TYPE);
    assertColour("image[0]", Style.GLOBAL_MEMORY);
    assertColour("tile[", Style.LOCAL_MEMORY);
    assertColour("sqrt", Style.BUILTIN);
    assertColour("SCALE]", Style.MACRO);
  }

  @Test
  void coloursStayWithTheirLinesAsOthersComeAndGo() throws Exception {
    open("‸\ntypedef int a;\nconstant int b = 1;\n");
    Keyboard.type("// one\n// two\n");
    assertColour("two", Style.COMMENT);
    assertColour("constant", Style.ADDRESS_SPACE);
    Keyboard.press("DEL");
    Keyboard.type("\b");
    assertColour("typedef", Style.COMMENT);
    assertColour("constant", Style.ADDRESS_SPACE);
  }

  @Test
  void aCommentOpenedFarAboveColoursWhatIsScrolledTo() throws Exception {
    open("‸\n" + "typedef int filler;\n".repeat(2000) + "constant int last = 1;\n");
    Keyboard.type("/*");
    assertColour("typedef", Style.COMMENT);
    Keyboard.press("M1+END");
    assertColour("constant", Style.COMMENT);
    Keyboard.press("M1+HOME");
    Keyboard.press("DEL");
    Keyboard.press("M1+END");
    assertColour("constant", Style.ADDRESS_SPACE);
  }

  @Test
  void theHoverKeepsTheUsersTextAsText() throws Exception {
    open(
        "/** Holds a <b>bold</b> &amp; claim. */\nconstant int limit = 6 * 7;\nint f(void) { return li‸mit; }\n");
    Keyboard.press("F2");
    eventually(
        () ->
            assertThat(Widgets.inPopups(StyledText.class))
                .anySatisfy(
                    hover -> assertThat(hover.getText()).contains("<b>bold</b> &amp;", "42")));
    Keyboard.press("ESC");
  }

  @Test
  void foldsAFunction() throws Exception {
    open("int ‸f(void) {\n  int hidden = 1;\n  return hidden;\n}\nconstant int shown = 1;\n");
    ProjectionViewer viewer = (ProjectionViewer) editor().viewer();
    waitUntil(
        "there is a fold",
        () -> viewer.getProjectionAnnotationModel().getAnnotationIterator().hasNext());
    run(IFoldingCommandIds.FOLDING_COLLAPSE_ALL);
    eventually(() -> assertThat(widget().getText()).doesNotContain("hidden"));
    assertColour("constant", Style.ADDRESS_SPACE);
    run(IFoldingCommandIds.FOLDING_EXPAND_ALL);
    assertColour("return", Style.KEYWORD);
  }

  @Test
  void foldsComeAsTheyNearTheScreenAndFoldAllReachesTheRest() throws Exception {
    String function = "void f%d(void) {\n  int hidden;\n}\n";
    open(IntStream.range(0, 300).mapToObj(function::formatted).collect(Collectors.joining()));
    ProjectionAnnotationModel folds =
        ((ProjectionViewer) editor().viewer()).getProjectionAnnotationModel();
    Keyboard.press("M1+END");
    for (String name : List.of("f299", "f280")) {
      waitUntil(
          name + " has a fold",
          () -> folds.getAnnotationIterator(text().indexOf(name), 1, true, true).hasNext());
    }
    assertThat(folds.getAnnotationIterator(text().indexOf("f150"), 1, true, true)).isExhausted();
    run(IFoldingCommandIds.FOLDING_COLLAPSE_ALL);
    eventually(() -> assertThat(widget().getText()).doesNotContain("hidden"));
  }

  @Test
  void marksOccurrences() throws Exception {
    open("int f(int a) { a = 1; return ‸a; }\nint g(int a) { return a; }\n");
    eventually(() -> assertThat(annotated(".occurrence")).hasSize(2));
    assertThat(annotated(".writeOccurrence")).hasSize(1);
  }

  @Test
  void namesTheArgumentsOfALongCall() throws Exception {
    open(
        "int f(int width, int height, int depth, int pitch, int slice);\nint g(void) { return f(1, 2, 3, 4, 5); }\n");
    eventually(
        () ->
            assertThat(widget().getStyleRanges())
                .as("room for the names")
                .filteredOn(range -> range.metrics != null)
                .hasSize(5));
    assertThat(editor().parameterHints()).extracting(ParameterHints.Hint::name).contains("height");
  }

  @Test
  void listsTasks() throws Exception {
    OpenClNature.add(project);
    open("// FIXME round properly\n");
    eventually(
        () ->
            assertThat(project.findMarkers(IMarker.TASK, true, IResource.DEPTH_INFINITE))
                .extracting(MarkerUtilities::getMessage)
                .containsExactly("FIXME round properly"));
    write("test.cl", "");
    eventually(
        () ->
            assertThat(project.findMarkers(IMarker.TASK, true, IResource.DEPTH_INFINITE))
                .isEmpty());
  }

  @Test
  void showsThePreprocessedSource() throws Exception {
    open("#define TWICE(x) x + x\nconstant int a = TWICE(7);\n");
    run("dev.kiln.ui.showPreprocessed");
    waitUntil("it opens", () -> page.getActiveEditor() != editor());
    OpenClEditor shown = (OpenClEditor) page.getActiveEditor();
    assertThat(shown.viewer().getDocument().get()).contains("7 + 7");
    assertThat(shown.isEditable()).isFalse();
  }
}
