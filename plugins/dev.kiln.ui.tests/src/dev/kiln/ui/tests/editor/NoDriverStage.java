package dev.kiln.ui.tests.editor;

import static dev.kiln.ui.tests.Events.eventually;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Keyboard;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.OpenClNature;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.widgets.Shell;
import org.junit.jupiter.api.Test;

/** For an Eclipse that was started with {@code OCL_ICD_VENDORS} naming an empty folder. */
class NoDriverStage extends EditorCase {
  @Test
  void kernelsAreCheckedAndOneWarningSaysWhyTheyAreNotBuilt() throws Exception {
    OpenClNature.add(project);
    write("other.cl", "kernel void other(void) {}\n");
    open("kernel void k(global int *out) { out[0] = nowhere; }\n");
    eventually(
        () ->
            assertThat(markers(IMarker.SEVERITY_ERROR))
                .singleElement()
                .asString()
                .contains("nowhere"));
    // The marker's own squiggle gives way to the live one an event later.
    eventually(() -> assertThat(annotated("error")).containsExactly("nowhere"));

    editor().viewer().getDocument().set("kernel void k(global int *out) { out[0] = 1; }\n");
    Keyboard.press("M1+S");
    eventually(() -> assertThat(markers(IMarker.SEVERITY_ERROR)).isEmpty());
    eventually(
        () ->
            assertThat(markers(IMarker.SEVERITY_WARNING))
                .singleElement()
                .asString()
                .contains("not built on a device", "driver"));
    assertThat(Widgets.inPopups(Shell.class)).isEmpty();
  }

  private List<String> markers(int severity) throws CoreException {
    return Stream.of(project.findMarkers(IMarker.PROBLEM, true, IResource.DEPTH_INFINITE))
        .filter(marker -> marker.getAttribute(IMarker.SEVERITY, 0) == severity)
        .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }
}
