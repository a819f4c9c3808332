package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.drain;
import static dev.kiln.ui.tests.Events.eventually;
import static dev.kiln.ui.tests.Events.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.OpenClNature;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.filesystem.EFS;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.MarkerUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LiveErrorsTest extends EditorCase {
  private static final String CAST = "kernel void k(global char *data, int i) {\n  ‸\n}\n";
  private static final String WRONG_CAST = "uint *s = (uint *)(data + i);";
  private static final String MENDED_CAST = "global uint *s = (global uint *)(data + i);";

  @Test
  void aTypedCastBetweenAddressSpacesIsShownAndFixed() throws Exception {
    open(CAST);
    Keyboard.type(WRONG_CAST);
    eventually(
        () ->
            assertThat(errors())
                .singleElement()
                .asString()
                .contains("address space", "global", "private"));
    assertThat(annotated("error")).singleElement().asString().startsWith("(uint *)");
    eventually(() -> assertThat(styleOf("(uint *)").underline).isTrue());

    Keyboard.press("M1+1");
    choose("global");
    eventually(() -> assertThat(text()).contains(MENDED_CAST));
    eventually(() -> assertThat(errors()).isEmpty());
    eventually(() -> assertThat(styleOf("(global uint *)").underline).isFalse());

    Keyboard.press("M1+Z");
    assertThat(text()).isEqualTo(CAST.replace(CARET, WRONG_CAST));
  }

  @Test
  void aTypedDefaultParameterIsOneErrorWhoseFixPassesItAtEachCall() throws Exception {
    open(
        "‸\n{ return v + segment; }\nkernel void k(global float *o) { o[0] = f(1.0f) + f(2.0f, 3); }\n");
    Keyboard.type("float f(float v, int segment = ~0)");
    eventually(
        () -> assertThat(errors()).singleElement().asString().contains("no default parameters"));

    Keyboard.press("M1+1");
    choose("default");
    eventually(
        () ->
            assertThat(text())
                .contains("float f(float v, int segment)\n", "f(1.0f, ~0) + f(2.0f, 3)"));
    eventually(() -> assertThat(errors()).isEmpty());
  }

  @Test
  void theHoverOffersTheFix() throws Exception {
    open(CAST.replace(CARET, WRONG_CAST));
    caretAt("uint *)");
    Keyboard.press("F2");
    eventually(() -> assertThat(Widgets.inPopups(StyledText.class)).hasSize(1));
    StyledText hover = Widgets.inPopups(StyledText.class).get(0);
    assertThat(hover.getText()).contains("address space");

    Point link =
        hover.getLocationAtOffset(
            Stream.of(hover.getStyleRanges())
                .filter(range -> range.underline)
                .findFirst()
                .orElseThrow()
                .start);
    Event click = new Event();
    click.x = link.x + 3;
    click.y = link.y + 3;
    hover.notifyListeners(SWT.MouseUp, click);
    assertThat(text()).contains(MENDED_CAST);
  }

  @Test
  void aMarkerShowsOnceAndGoesWithItsMistake() throws Exception {
    OpenClNature.add(project);
    open("kernel void k(global int *o) { o[0] = nowhere‸; }\n");
    awaitMarker();
    eventually(() -> assertThat(annotated("error")).containsExactly("nowhere"));

    Keyboard.type("\b".repeat("nowhere".length()) + "1");
    eventually(() -> assertThat(annotated("error")).isEmpty());
    assertThat(editor().isDirty()).isTrue();
  }

  @Test
  void aDriversMarkerShowsUntilItsLineChanges() throws Exception {
    open("kernel void k(global int *o) {\n  o[0] = 1;‸\n}\n");
    int start = text().indexOf("o[0]");
    project
        .getFile("test.cl")
        .createMarker(
            Markers.PROBLEM,
            Map.of(
                IMarker.SEVERITY,
                IMarker.SEVERITY_ERROR,
                IMarker.CHAR_START,
                start,
                IMarker.CHAR_END,
                start + 4,
                Markers.DRIVER_ONLY,
                true));
    drain();
    assertThat(annotated("error")).containsExactly("o[0]");
    Keyboard.type(" ");
    eventually(() -> assertThat(annotated("error")).isEmpty());
    Keyboard.type("\b");
    eventually(() -> assertThat(annotated("error")).containsExactly("o[0]"));
  }

  @Test
  void theProblemsViewOffersTheFix() throws Exception {
    OpenClNature.add(project);
    write("test.cl", CAST.replace(CARET, WRONG_CAST));
    IMarker marker = awaitMarker();
    IDE.getMarkerHelpRegistry().getResolutions(marker)[0].run(marker);
    eventually(() -> assertThat(saved("test.cl")).contains(MENDED_CAST));
  }

  @Test
  void aFixMayCreateKilnTomlAndIsOneUndo() throws Exception {
    project.getFolder("common").create(true, true, null);
    write("common/tile.h", "#define TILE 4\n");
    open("#include ‸\"tile.h\"\nconstant int size = TILE;\n");
    Keyboard.press("M1+1");
    choose("'common'");
    eventually(() -> assertThat(errors()).isEmpty());
    assertThat(saved("kiln.toml")).contains("common");

    waitUntil(
        "the fix can be undone",
        () -> OperationHistoryFactory.getOperationHistory().canUndo(editor().undoContext()));
    undoBeyondThisFile();
    waitUntil("kiln.toml is gone", () -> !project.getFile("kiln.toml").exists());
    eventually(() -> assertThat(errors()).isNotEmpty());
  }

  @Test
  void aFileOutsideAnyProjectIsChecked(@TempDir Path folder) throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("loose.cl"), "\uFEFF// größe\r\nconstant int a = nowhere;\r\n");
    use(IDE.openEditorOnFileStore(page, EFS.getStore(file.toUri())));
    eventually(() -> assertThat(annotated("error")).containsExactly("nowhere"));
  }

  @Test
  void aRenamedFileIsStillChecked() throws Exception {
    open("constant int a = 1‸;\n");
    project.getFile("test.cl").move(project.getFile("moved.cl").getFullPath(), true, null);
    waitUntil("the editor follows", () -> editor().getTitle().equals("moved.cl"));
    Keyboard.type("+nowhere");
    eventually(() -> assertThat(annotated("error")).containsExactly("nowhere"));
  }

  private IMarker awaitMarker() throws Exception {
    Callable<Optional<IMarker>> error =
        () ->
            Stream.of(project.findMarkers(Markers.PROBLEM, false, IResource.DEPTH_INFINITE))
                .filter(marker -> MarkerUtilities.getSeverity(marker) == IMarker.SEVERITY_ERROR)
                .findFirst();
    waitUntil("the builder has made a marker", () -> error.call().isPresent());
    return error.call().orElseThrow();
  }
}
