package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.junit.jupiter.api.Test;

class RenameTest extends EditorCase {
  private static final String HEADER = "int twice(int x) { return 2 * x; }\n";
  private static final String USER = "#include \"shared.h\"\nint f(void) { return ‸twice(1); }\n";

  @Test
  void renamesAcrossFilesWithPreviewAndOneUndo() throws Exception {
    write("shared.h", HEADER);
    open(USER);
    renameTo(
        "doubled",
        () -> {
          Widgets.click("Preview >");
          eventually(() -> assertThat(Widgets.inPopups(Tree.class).get(0).getItems()).hasSize(2));
          Widgets.click("OK");
        });
    assertThat(text()).contains("doubled(1)");
    assertThat(saved("shared.h")).contains("int doubled(");

    use(editor());
    undoBeyondThisFile();
    eventually(() -> assertThat(saved("shared.h")).isEqualTo(HEADER));
    assertThat(text()).contains("twice(1)");
  }

  @Test
  void followsAKernelIntoItsRunFile() throws Exception {
    write(
        "fill.run.toml",
        "format = 1\n[program]\nsources = [\"test.cl\"]\n\n[[step]]\nkernel = \"fill\"\nglobal = [4]\n");
    open("kernel void ‸fill(void) {}\n");
    renameTo("flood", () -> Widgets.click("OK"));
    assertThat(saved("fill.run.toml")).contains("kernel = \"flood\"");
  }

  @Test
  void refusesAClashWithItsReason() throws Exception {
    write("shared.h", HEADER);
    open(USER);
    renameTo(
        "f",
        () -> {
          Widgets.click("OK");
          assertThat(Widgets.inPopups(Label.class))
              .anyMatch(reason -> reason.getText().contains("'f'"));
          Widgets.click("Cancel");
        });
    assertThat(saved("shared.h")).isEqualTo(HEADER);
  }

  private void renameTo(String name, Events.Assertion then) throws Exception {
    Widgets.inDialog(
        () -> Keyboard.press("M2+M3+R"),
        () -> {
          Widgets.inPopups(Text.class).get(0).setText(name);
          then.check();
        });
  }
}
