package dev.kiln.ui.tests.builds;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.build.DeviceBuild;
import dev.kiln.device.Device;
import dev.kiln.ui.launch.KernelShortcut;
import dev.kiln.ui.tests.Events;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.builder.Builds;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.LaunchMode;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/**
 * One test in two Eclipses, one after the other on one workspace. {@code ./dev test} starts them.
 */
class RestartStages {
  private static final String ENDLESS_RUN =
      """
      format = 1
      program = { sources = ["spin.cl"] }
      buffers = { a = { values = [0], save = "earlier.csv" } }
      step = [{ kernel = "spin", global = [1], args = ["a"] }]
      timing = { timeout = 600 }
      """;

  private final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("kept");

  @Test
  @EnabledIfSystemProperty(named = "kiln.stage", matches = "before")
  void closesInTheMiddleOfABuildAndARun() throws Exception {
    project.create(null);
    project.open(null);
    DeviceChoice.chooseForProject(project, List.of(pocl().id()));
    OpenClNature.add(project);
    BuildCase.settle();
    write("sizes.h", BuildCase.POCL_ONLY_ERROR);
    write("a.cl", "#include \"sizes.h\"\n");
    write("spin.cl", "kernel void spin(volatile global int *a) { while (a[0] != 7) {} }\n");
    write("earlier.csv", "42\n");
    Events.eventually(() -> assertThat(errors()).hasSize(1));
    BuildCase.settle();

    new KernelShortcut()
        .launch(new StructuredSelection(write("spin.run.toml", ENDLESS_RUN)), LaunchMode.RUN.id());
    write("slow.cl", BuildCase.endlessForPocl());
    Events.waitUntil("two workers are busy", () -> busyWorkers() == 2);
    assertThat(KernelLaunches.running()).hasSize(1);
  }

  @Test
  @EnabledIfSystemProperty(named = "kiln.stage", matches = "after")
  void findsEverythingAsItWas() throws Exception {
    assertThat(errors()).singleElement().asString().startsWith("sizes.h:2").contains("unknown");
    assertThat(DeviceChoice.ofProject(project)).contains(List.of(pocl().id()));
    assertThat(KernelLaunches.all()).hasSize(1);
    assertThat(project.getFile("earlier.csv").getLocation().toPath()).hasContent("42");

    project.getFile("slow.cl").delete(true, null);
    Builds.shared().buildAll(project);
    Events.eventually(() -> assertThat(Builds.shared().results()).hasSize(2));
    BuildCase.settle();
    assertThat(Builds.shared().results()).allMatch(DeviceBuild::cached);
    assertThat(errors()).hasSize(1);

    write("sizes.h", "");
    Events.eventually(() -> assertThat(errors()).isEmpty());
  }

  private static Device pocl() {
    return DeviceChoice.list().matching("pocl").get(0);
  }

  /** Those that have worked for longer than any build here that ends. */
  private static long busyWorkers() {
    return BuildCase.workers()
        .map(worker -> worker.info().totalCpuDuration().orElse(Duration.ZERO))
        .filter(time -> time.toSeconds() >= 5)
        .count();
  }

  private IFile write(String name, String text) throws CoreException {
    IFile file = project.getFile(name);
    file.write(text.getBytes(UTF_8), true, false, false, null);
    return file;
  }

  private List<String> errors() throws CoreException {
    return Stream.of(project.findMarkers(Markers.PROBLEM, true, IResource.DEPTH_INFINITE))
        .filter(marker -> marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR)
        .map(
            marker ->
                "%s:%d %s"
                    .formatted(
                        marker.getResource().getName(),
                        marker.getAttribute(IMarker.LINE_NUMBER, 0),
                        marker.getAttribute(IMarker.MESSAGE, "")))
        .toList();
  }
}
