package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static dev.kiln.ui.tests.Events.waitUntil;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.swt.widgets.Link;
import org.eclipse.ui.ide.IDE;
import org.junit.jupiter.api.Test;

class HeadersTest extends EditorCase {
  @Test
  void aHeaderIsCheckedInsideThePickedProgram() throws Exception {
    write("a.cl", "#define SIZE 4\n#include \"shared.h\"\n");
    write("b.cl", "#include \"shared.h\"\n");
    open("shared.h", "constant int size = SIZE;\n");
    assertThat(bar()).contains("a.cl", "2 programs");
    assertThat(errors()).isEmpty();

    run("dev.kiln.ui.chooseProgram");
    choose("b.cl");
    eventually(() -> assertThat(annotated("error")).containsExactly("SIZE"));
    assertThat(bar()).contains("b.cl");
  }

  @Test
  void anUnsavedEditOfAHeaderChecksItsUsersAgain() throws Exception {
    write("shared.h", "");
    open("#include \"shared.h\"\nconstant int size = SIZE;\n");
    OpenClEditor user = editor();
    assertThat(annotated("error")).containsExactly("SIZE");

    use(IDE.openEditor(page, project.getFile("shared.h"), OpenClEditor.ID));
    Keyboard.type("#define SIZE 4");
    eventually(
        () ->
            assertThat(user.checkedIfCurrent().map(CheckedFile::diagnostics)).contains(List.of()));
  }

  @Test
  void navigationOpensAHeaderInsideTheProgramThatLedThere() throws Exception {
    write("a.cl", "#include \"shared.h\"\n");
    write("shared.h", "int twice(int x) { return 2 * x; }\n");
    open("b.cl", "#include \"shared.h\"\nint four(void) { return ‸twice(2); }\n");
    Keyboard.press("F3");
    waitUntil("the header opens", () -> page.getActiveEditor().getTitle().equals("shared.h"));
    use(page.getActiveEditor());
    assertThat(widget().getSelectionText()).isEqualTo("twice");
    eventually(() -> assertThat(bar()).contains("b.cl"));
  }

  private String bar() {
    return Widgets.under(widget().getShell(), Link.class).stream()
        .map(Link::getText)
        .collect(Collectors.joining());
  }
}
