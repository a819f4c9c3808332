package dev.kiln.ui.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.ui.tests.Events;
import dev.kiln.workspace.Markers;
import dev.kiln.workspace.WorkspaceFiles;
import dev.kiln.workspace.WorkspacePlugin;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.IncrementalProjectBuilder;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.IDocument;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

/**
 * Times the builder beside a C host that calls {@code clBuildProgram}. The properties {@code
 * kiln.bench.kernels} and {@code kiln.bench.host} name darktable's kernel folder and that host.
 */
class BuildBenchmark extends BuildCase {
  private static final int TURNS = 11;
  private static final Map<String, String> CACHED = Map.of("POCL_KERNEL_CACHE", "1", "WARM", "1");

  @Test
  void saveToMarkers() throws Exception {
    Path folder = importKernels();
    ITextEditor editor = (ITextEditor) IDE.openEditor(page, project.getFile("basic.cl"));
    IDocument document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    settle();
    List<Double> ours = new ArrayList<>();
    List<Double> bare = new ArrayList<>();
    List<Double> bareWarm = new ArrayList<>();
    for (int turn = 0; turn < TURNS; turn++) {
      String word = "turn" + System.nanoTime();
      document.replace(document.getLength(), 0, "\n#warning " + word + "\n");
      Events.pause(1500);
      long start = System.nanoTime();
      editor.doSave(null);
      Events.waitUntil("the driver's warning is a marker", () -> hasDriverMarker(word));
      ours.add(secondsSince(start));
      settle();
      List<Path> program = List.of(folder.resolve("basic.cl"));
      bare.add(bareBuild(folder, program, Map.of("POCL_KERNEL_CACHE", "0")));
      bareWarm.add(bareBuild(folder, program, Map.of("POCL_KERNEL_CACHE", "0", "WARM", "1")));
    }
    System.out.printf(
        Locale.ROOT,
        "save to markers, basic.cl: %.3f s; bare clBuildProgram %.3f s; %.2fx (goal: 1.1x or less)%n",
        median(ours),
        median(bare),
        median(ours) / median(bare));
    System.out.printf(
        Locale.ROOT,
        "  with the host's compiler already warm: %.3f s; %.2fx%n",
        median(bareWarm),
        median(ours) / median(bareWarm));
  }

  @Test
  void unchangedRebuild() throws Exception {
    Path folder = importKernels();
    rebuild();
    List<Path> programs = builds().stream().map(build -> build.program().sources().get(0)).toList();
    assertThat(builds()).isNotEmpty().allMatch(build -> build.succeeded());
    bareBuild(folder, programs, CACHED);
    List<Double> ours = new ArrayList<>();
    List<Double> bare = new ArrayList<>();
    for (int turn = 0; turn < TURNS; turn++) {
      ours.add(rebuild());
      assertThat(builds()).hasSameSizeAs(programs).allMatch(build -> build.cached());
      bare.add(bareBuild(folder, programs, CACHED));
    }
    System.out.printf(
        Locale.ROOT,
        "unchanged rebuild, %d programs: %.3f s; PoCL from its cache %.3f s; %.1fx faster (goal: 10x)%n",
        programs.size(),
        median(ours),
        median(bare),
        median(bare) / median(ours));
  }

  @Test
  void cleanBuildOfManyFiles() throws Exception {
    choose();
    for (int files : new int[] {100, 1000, 10_000}) {
      project.getWorkspace().run(monitor -> writePrograms(files), null);
      settle();
      long start = System.nanoTime();
      project.build(IncrementalProjectBuilder.CLEAN_BUILD, null);
      rebuild();
      System.out.printf(
          Locale.ROOT,
          "clean build with no device, %d files: %.2f s%n",
          files,
          secondsSince(start));
    }
  }

  private void writePrograms(int count) throws CoreException {
    write("shared.h", "static float twice(float v) { return 2 * v; }\n");
    for (int index = 0; index < count; index++) {
      write(
          "part%d/k%d.cl".formatted(index / 100, index),
          "#include \"../shared.h\"\nkernel void k%d(global float *v) { v[0] = twice(v[%<d]); }\n"
              .formatted(index));
    }
  }

  private double rebuild() throws Exception {
    long start = System.nanoTime();
    project.build(IncrementalProjectBuilder.FULL_BUILD, null);
    // Not settle(), which also waits for the idle automatic build that Eclipse runs afterwards.
    Events.waitUntil(
        "the build is over",
        () -> Job.getJobManager().find(WorkspacePlugin.BUILD_JOBS).length == 0);
    double seconds = secondsSince(start);
    settle();
    return seconds;
  }

  private Path importKernels() throws Exception {
    Path folder = WorkspaceFiles.path(project).orElseThrow();
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("kiln.bench.kernels")))) {
      for (Path file : files.toList()) {
        Files.copy(file, folder.resolve(file.getFileName().toString()));
      }
    }
    project.refreshLocal(IResource.DEPTH_INFINITE, null);
    settle();
    return folder;
  }

  private boolean hasDriverMarker(String word) throws Exception {
    return Stream.of(project.getFile("basic.cl").findMarkers(Markers.PROBLEM, false, 0))
        .map(marker -> marker.getAttribute(IMarker.MESSAGE, ""))
        .anyMatch(message -> message.contains(word) && message.contains(pocl.label()));
  }

  /** The seconds that the host spent inside {@code clBuildProgram}. */
  private static double bareBuild(Path folder, List<Path> programs, Map<String, String> environment)
      throws Exception {
    List<String> command = new ArrayList<>(List.of(System.getProperty("kiln.bench.host")));
    programs.forEach(program -> command.add(program.toString()));
    ProcessBuilder host = new ProcessBuilder(command).directory(folder.toFile());
    host.environment().putAll(environment);
    byte[] printed = host.start().getInputStream().readAllBytes();
    return Double.parseDouble(new String(printed, StandardCharsets.UTF_8).strip());
  }

  private static double secondsSince(long start) {
    return (System.nanoTime() - start) / 1e9;
  }

  private static double median(List<Double> values) {
    return values.stream().sorted().toList().get(values.size() / 2);
  }
}
