package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.launch.LaunchSettings;
import java.nio.charset.StandardCharsets;
import org.eclipse.core.resources.IFile;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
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
    OpenClNature.add(project);
    write(
        "runs/fill.run.toml",
        "format = 1\n[program]\nsources = [\"../src/test.cl\"]\n\n[[step]]\nkernel = \"fill\"\nglobal = [4]\n");
    open("src/test.cl", "kernel void ‸fill(void) {}\n");
    renameTo("flood", () -> Widgets.click("OK"));
    assertThat(saved("runs/fill.run.toml")).contains("kernel = \"flood\"");
  }

  @Test
  void followsAKernelIntoItsLaunchConfiguration() throws Exception {
    IFile shared =
        write(
            "fill.launch",
            """
            <launchConfiguration type="dev.kiln.workspace.kernelLaunch">
                <intAttribute key="dev.kiln.format" value="1"/>
                <stringAttribute key="dev.kiln.path" value="test.cl"/>
                <stringAttribute key="dev.kiln.project" value="elsewhere"/>
                <listAttribute key="dev.kiln.run">
                    <listEntry value="format = 1"/>
                    <listEntry value="program.sources = ['test.cl']"/>
                    <listEntry value="[[step]]"/>
                    <listEntry value="kernel = 'fill'"/>
                    <listEntry value="global = [4]"/>
                </listAttribute>
            </launchConfiguration>
            """);
    ILaunchConfiguration configuration =
        DebugPlugin.getDefault().getLaunchManager().getLaunchConfiguration(shared);
    open("kernel void ‸fill(void) {}\n");
    renameTo("flood", () -> Widgets.click("OK"));
    assertThat(LaunchSettings.read(configuration).run()).containsPattern("kernel = .flood.");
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

  @Test
  void refusesToSpoilAFileInAnotherEncoding() throws Exception {
    byte[] old = ("// größe\n" + HEADER).getBytes(StandardCharsets.ISO_8859_1);
    write("shared.h", "").write(old, true, false, false, null);
    open(USER);
    renameTo(
        "doubled",
        () -> {
          Widgets.click("OK");
          assertThat(Widgets.inPopups(Label.class))
              .anyMatch(reason -> reason.getText().contains("shared.h is not UTF-8"));
          Widgets.click("Cancel");
        });
    assertThat(project.getFile("shared.h").readAllBytes()).isEqualTo(old);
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
