package dev.kiln.ui.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.build.DeviceBuild;
import dev.kiln.device.Device;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.WorkbenchCase;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.WorkspaceFiles;
import dev.kiln.workspace.WorkspacePlugin;
import dev.kiln.workspace.builder.Builds;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.junit.jupiter.api.BeforeEach;

/** An OpenCL project that is built on PoCL. */
public abstract class BuildCase extends WorkbenchCase {
  /** Only PoCL's compiler sees the second line. */
  protected static final String POCL_ONLY_ERROR =
      "#ifdef POCL_DEVICE_ADDRESS_BITS\nconstant int size = unknown;\n#endif\n";

  protected static final String KERNEL = "kernel void fill(global int *out) { out[0] = 1; }\n";

  protected final Device pocl = device("pocl");
  protected final Device oclgrind = device("oclgrind");

  @BeforeEach
  final void addNature() throws Exception {
    choose(pocl);
    OpenClNature.add(project);
    settle();
  }

  protected void choose(Device... devices) throws CoreException {
    DeviceChoice.chooseForProject(project, List.of(devices).stream().map(Device::id).toList());
  }

  /** Waits until nothing is being built. */
  protected static void settle() throws Exception {
    Events.waitUntil(
        "the build is over",
        () ->
            Job.getJobManager().find(ResourcesPlugin.FAMILY_AUTO_BUILD).length == 0
                && Job.getJobManager().find(WorkspacePlugin.BUILD_JOBS).length == 0);
  }

  /** Each as {@code file:line text}, where the text is that of its range. */
  protected void assertErrors(String... expected) throws Exception {
    Events.eventually(() -> assertThat(placesOf(errors())).containsExactlyInAnyOrder(expected));
  }

  protected List<IMarker> errors() throws CoreException {
    return List.of(project.findMarkers(Markers.PROBLEM, true, IResource.DEPTH_INFINITE)).stream()
        .filter(marker -> marker.getAttribute(IMarker.SEVERITY, 0) == IMarker.SEVERITY_ERROR)
        .toList();
  }

  /** This project's programs that a driver's answer is held for. */
  protected List<DeviceBuild> builds() {
    return Builds.shared().results().stream()
        .filter(
            build ->
                build
                    .program()
                    .sources()
                    .get(0)
                    .startsWith(WorkspaceFiles.path(project).orElseThrow()))
        .toList();
  }

  protected List<String> builtFiles() {
    return builds().stream()
        .map(build -> build.program().sources().get(0).getFileName().toString())
        .toList();
  }

  static Stream<ProcessHandle> workers() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains("WorkerMain"));
  }

  /** Each macro uses the one before it twice. */
  static String endlessForPocl() {
    return IntStream.range(0, 50)
        .mapToObj(level -> "#define E%d E%d E%d\n".formatted(level + 1, level, level))
        .collect(
            Collectors.joining(
                "", "#ifdef POCL_DEVICE_ADDRESS_BITS\n#define E0\n", "E50\n#endif\n"));
  }

  private static List<String> placesOf(List<IMarker> markers) throws CoreException {
    List<String> places = new ArrayList<>();
    for (IMarker marker : markers) {
      String text =
          new String(((IFile) marker.getResource()).readAllBytes(), StandardCharsets.UTF_8);
      int end = Math.min(text.length(), marker.getAttribute(IMarker.CHAR_END, 0));
      int start = Math.min(end, marker.getAttribute(IMarker.CHAR_START, 0));
      places.add(
          "%s:%d %s"
              .formatted(
                  marker.getResource().getName(),
                  marker.getAttribute(IMarker.LINE_NUMBER, 0),
                  text.substring(start, end)));
    }
    return places;
  }

  private static Device device(String name) {
    return DeviceChoice.list().matching(name).get(0);
  }
}
