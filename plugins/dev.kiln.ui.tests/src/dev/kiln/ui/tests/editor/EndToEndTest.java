package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Device;
import dev.kiln.run.RunReport;
import dev.kiln.ui.launch.KernelShortcut;
import dev.kiln.ui.results.ResultsView;
import dev.kiln.ui.tests.Keyboard;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.LaunchMode;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** One kernel from its first mistakes to its numbers. */
class EndToEndTest extends EditorCase {
  private static final String KERNEL =
      """
      ‸
      { return v + segment; }

      kernel void fill(global char *data)
      {
          size_t i = get_global_id(0) / 4 * 4;
          // cast
          *s = (uint)f(258.0f);
          // driver
      }
      """;

  private final Device pocl = DeviceChoice.list().matching("pocl").get(0);

  @AfterEach
  void forgetLaunches() throws Exception {
    page.hideView(page.findView(ResultsView.ID));
    for (KernelLaunches.Stored stored : KernelLaunches.all()) {
      stored.configuration().delete();
    }
  }

  @Test
  void editBuildAndLaunch() throws Exception {
    OpenClNature.add(project);
    DeviceChoice.chooseForProject(project, List.of(pocl.id()));
    open(KERNEL);

    Keyboard.type("float f(float v, int segment = ~0)");
    eventually(
        () ->
            assertThat(errors())
                .hasSize(2)
                .anyMatch(text -> text.contains("no default parameters")));
    fix("default");
    eventually(() -> assertThat(text()).contains("int segment)", "f(258.0f, ~0)"));

    typeOver("// cast", "uint *s = (uint *)(data + i);");
    eventually(
        () -> assertThat(errors()).singleElement().asString().contains("from global to private"));
    fix("global");
    eventually(() -> assertThat(text()).contains("global uint *s = (global uint *)(data + i);"));
    eventually(() -> assertThat(errors()).isEmpty());

    String driverOnly = "\n#ifdef POCL_DEVICE_ADDRESS_BITS\nnowhere();\n#endif";
    replace("// driver", driverOnly);
    Keyboard.press("M1+S");
    eventually(
        () ->
            assertThat(errorMarkers())
                .singleElement()
                .asString()
                .contains("11: ", "nowhere", pocl.label()));
    replace(driverOnly, "");
    Keyboard.press("M1+S");
    eventually(() -> assertThat(errorMarkers()).isEmpty());

    ResultsView view = (ResultsView) page.showView(ResultsView.ID);
    new KernelShortcut().launch(editor(), LaunchMode.RUN.id());
    eventually(() -> assertThat(view.results()).isNotNull());
    RunReport report = Objects.requireNonNull(view.results()).reports().get(0);
    assertThat(report.device()).isEqualTo(pocl);
    // 258 + ~0 is 0x101, and the device is little-endian.
    assertThat(Stream.of(4, 5, 6, 7).map(index -> report.array("data").orElseThrow().get(index, 0)))
        .containsExactly(1.0, 1.0, 0.0, 0.0);
  }

  private void fix(String label) throws Exception {
    awaitCheck();
    Keyboard.press("M1+1");
    choose(label);
  }

  private void typeOver(String old, String typed) throws Exception {
    replace(old, "");
    Keyboard.type(typed);
  }

  private void replace(String old, String text) throws Exception {
    int offset = text().indexOf(old);
    editor().viewer().getDocument().replace(offset, old.length(), text);
    editor().selectAndReveal(offset, 0);
  }

  private List<String> errorMarkers() throws Exception {
    return Stream.of(project.findMarkers(Markers.PROBLEM, true, IResource.DEPTH_INFINITE))
        .filter(marker -> marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR)
        .map(
            marker ->
                marker.getAttribute(IMarker.LINE_NUMBER, 0)
                    + ": "
                    + marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }
}
