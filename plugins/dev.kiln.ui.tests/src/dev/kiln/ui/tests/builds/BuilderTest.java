package dev.kiln.ui.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.build.DeviceBuild;
import dev.kiln.device.Devices;
import dev.kiln.ui.tests.Events;
import dev.kiln.workspace.DeviceChoice;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.OpenClNature;
import dev.kiln.workspace.WorkspacePlugin;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IWorkspace;
import org.eclipse.core.resources.IWorkspaceDescription;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

class BuilderTest extends BuildCase {
  @Test
  void marksADriversErrorInAHeaderUntilItIsMended() throws Exception {
    write("lib/sizes.h", POCL_ONLY_ERROR);
    write("a.cl", "#include \"lib/sizes.h\"\n" + KERNEL);
    assertErrors("sizes.h:2 unknown");
    IMarker marker = errors().get(0);
    assertThat(marker.getAttribute(IMarker.MESSAGE, "")).contains("unknown", pocl.label());
    assertThat(marker.getAttribute(Markers.DRIVER_ONLY, false)).isTrue();
    write("lib/sizes.h", "");
    assertErrors();
  }

  @Test
  void makesOneMarkerOfWhatAllDevicesAndProgramsFind() throws Exception {
    choose(pocl, oclgrind);
    write("shared.h", "\t/* é */ constant int size = unknown;\n");
    write("a.cl", "#include \"shared.h\"\n" + KERNEL);
    write("b.cl", "#include \"shared.h\"\n" + KERNEL);
    Events.eventually(() -> assertThat(builds()).hasSize(4));
    settle();
    assertErrors("shared.h:1 unknown");
    assertThat(errors().get(0).getAttribute(Markers.DEVICES, "").lines())
        .containsExactly(pocl.label(), oclgrind.label());
    assertThat(errors().get(0).getAttribute(Markers.DRIVER_ONLY, true)).isFalse();
  }

  @Test
  void markersGoWithTheDeviceOrTheNature() throws Exception {
    IDE.openEditor(page, write("a.cl", POCL_ONLY_ERROR));
    assertErrors("a.cl:2 unknown");
    choose(oclgrind);
    assertErrors();
    choose(pocl);
    assertErrors("a.cl:2 unknown");
    OpenClNature.remove(project);
    settle();
    assertThat(errors()).isEmpty();
    assertThat(project.getDescription().getBuildSpec()).isEmpty();
  }

  @Test
  void cleanRemovesMarkersAndBuildProjectBringsThemBack() throws Exception {
    write("a.cl", POCL_ONLY_ERROR);
    assertErrors("a.cl:2 unknown");
    setAutoBuilding(false);
    try {
      project.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
      settle();
      assertThat(errors()).isEmpty();
      project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
      assertErrors("a.cl:2 unknown");
    } finally {
      setAutoBuilding(true);
    }
  }

  @Test
  void markersOutliveClosingTheProjectAndStillGoWhenMended() throws Exception {
    write("sizes.h", POCL_ONLY_ERROR);
    write("a.cl", "#include \"sizes.h\"\n");
    assertErrors("sizes.h:2 unknown");
    project.close(null);
    project.open(null);
    settle();
    assertThat(errors()).hasSize(1);
    write("b.cl", KERNEL);
    settle();
    assertErrors("sizes.h:2 unknown");
    write("a.cl", KERNEL);
    assertErrors();
  }

  @Test
  void anImportIsCheckedButOnlyOpenProgramsAreSent() throws Exception {
    String neverBuilt = "// " + UUID.randomUUID() + "\n";
    choose(oclgrind);
    project
        .getWorkspace()
        .run(
            monitor -> {
              for (int index = 0; index < 10; index++) {
                write("k" + index + ".cl", neverBuilt + (index == 3 ? "oops" : "") + KERNEL);
              }
            },
            null);
    Events.eventually(() -> assertThat(errors()).isNotEmpty());
    settle();
    assertThat(builtFiles()).isEmpty();
    // As a refactoring holds a file.
    IPath held = project.getFile("k4.cl").getFullPath();
    FileBuffers.getTextFileBufferManager().connect(held, LocationKind.IFILE, null);
    IDE.openEditor(page, project.getFile("k5.cl"));
    settle();
    FileBuffers.getTextFileBufferManager().disconnect(held, LocationKind.IFILE, null);
    assertThat(builtFiles()).containsExactly("k5.cl");
    project.build(IncrementalProjectBuilder.INCREMENTAL_BUILD, null);
    Events.eventually(() -> assertThat(builtFiles()).hasSize(10));
  }

  @Test
  void aHeaderMakesJustItsUsersStaleAndFragmentsAreNotBuilt() throws Exception {
    write("part.cl", "VALUE\n");
    write("user.cl", "#define VALUE\n#include \"part.cl\"\n" + KERNEL);
    write("other.cl", KERNEL);
    Events.eventually(() -> assertThat(builtFiles()).containsOnly("user.cl", "other.cl"));
    settle();
    List<DeviceBuild> before = builds();
    write("part.cl", "VALUE VALUE\n");
    Events.eventually(() -> assertThat(builds()).hasSize(2).isNotEqualTo(before));
    settle();
    assertThat(builds().stream().filter(build -> before.stream().anyMatch(old -> old == build)))
        .singleElement()
        .satisfies(kept -> assertThat(kept.program().sources().get(0)).hasFileName("other.cl"));
    assertErrors();
  }

  @Test
  void followsAHeaderInAnotherProject() throws Exception {
    IProject library = project.getWorkspace().getRoot().getProject("library");
    library.create(null);
    try {
      library.open(null);
      IFile header = library.getFile("names.h");
      header.write(new byte[0], true, false, false, null);
      write("a.cl", "#include \"../library/names.h\"\nconstant int size = SIZE;\n");
      assertErrors("a.cl:2 SIZE");
      header.write("#define SIZE 1\n".getBytes(StandardCharsets.UTF_8), true, false, false, null);
      assertErrors();
    } finally {
      library.delete(true, null);
    }
  }

  @Test
  void aMistakeInKilnTomlIsTheOnlyMarker() throws Exception {
    write("a.cl", "constant int size = SIZE;\n");
    write("kiln.toml", "format = 1\ndefine = { SIZE = 4 }\n");
    assertErrors("kiln.toml:2 define");
    write("kiln.toml", "format = 1\ndefines = { SIZE = 4 }\n");
    assertErrors();
  }

  @Test
  void aListedSourceThatIsAbsentIsMarkedInKilnToml() throws Exception {
    write("kiln.toml", "[[program]]\nsources = ['gone.cl']\n");
    assertErrors("kiln.toml:2 'gone.cl'");
    write("gone.cl", "");
    assertErrors();
  }

  @Test
  void aBusyDriverHoldsUpNoSaveAndCanBeCancelled() throws Exception {
    write("slow.cl", endlessForPocl());
    Events.waitUntil("the driver is at work", () -> driverJobs().count() == 1);
    write("other.cl", "constant int size = unknown;\n");
    assertErrors("other.cl:1 unknown");
    assertThat(driverJobs()).singleElement().satisfies(job -> assertThat(job.getRule()).isNull());
    driverJobs().forEach(Job::cancel);
    settle();
    assertThat(builtFiles()).doesNotContain("slow.cl");
    write("slow.cl", POCL_ONLY_ERROR);
    assertErrors("other.cl:1 unknown", "slow.cl:2 unknown");
  }

  @Test
  void aKilledWorkerLeavesAMarkerAndTheNextBuildWorks() throws Exception {
    write("slow.cl", endlessForPocl());
    Events.waitUntil(
        "the build has failed",
        () -> {
          if (driverJobs().count() == 1) {
            workers().forEach(ProcessHandle::destroyForcibly);
          }
          return !errors().isEmpty();
        });
    assertThat(errors().get(0).getAttribute(IMarker.MESSAGE, "")).contains("crashed", "SIGKILL");

    write("slow.cl", POCL_ONLY_ERROR);
    assertErrors("slow.cl:2 unknown");
  }

  @Test
  void typingStartsACompilerAheadOfTheSave() throws Exception {
    ITextEditor editor = (ITextEditor) IDE.openEditor(page, write("a.cl", KERNEL));
    Events.eventually(() -> assertThat(builds()).hasSize(1));
    // As in the next day's Eclipse: the result comes from the cache, and no worker is alive.
    project.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
    Events.eventually(() -> assertThat(builds()).singleElement().matches(DeviceBuild::cached));
    settle();
    Devices.shared().refresh();
    assertThat(workers()).isEmpty();

    editor.getDocumentProvider().getDocument(editor.getEditorInput()).replace(0, 0, " ");
    settle();
    assertThat(workers()).hasSize(1);
  }

  @Test
  void saysOnceThatAChosenDeviceIsAbsent() throws Exception {
    DeviceChoice.chooseForProject(project, List.of("a card that was sold"));
    write("a.cl", KERNEL);
    write("b.cl", KERNEL);
    settle();
    assertThat(deviceProblems()).singleElement().asString().contains("a card that was sold");
    choose(pocl);
    Events.eventually(() -> assertThat(deviceProblems()).isEmpty());
  }

  @Test
  void remembersTheDeviceForTyping() {
    assertThat(DeviceChoice.target(project).label()).isEqualTo(pocl.label());
    assertThat(DeviceChoice.target(project).limits().localMemoryBytes())
        .isEqualTo(pocl.limits().localMemoryBytes());
    assertThat(project.getFile(".settings/dev.kiln.workspace.prefs").exists()).isFalse();
  }

  private List<String> deviceProblems() throws Exception {
    return Stream.of(project.findMarkers(Markers.DEVICE_PROBLEM, true, IResource.DEPTH_INFINITE))
        .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
        .toList();
  }

  private Stream<Job> driverJobs() {
    return Stream.of(Job.getJobManager().find(WorkspacePlugin.BUILD_JOBS))
        .filter(job -> job.getName().endsWith(pocl.label()) && job.getState() == Job.RUNNING);
  }

  private void setAutoBuilding(boolean isOn) throws Exception {
    IWorkspace workspace = project.getWorkspace();
    IWorkspaceDescription description = workspace.getDescription();
    description.setAutoBuilding(isOn);
    workspace.setDescription(description);
  }
}
