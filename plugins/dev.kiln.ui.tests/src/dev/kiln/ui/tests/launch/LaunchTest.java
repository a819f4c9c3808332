package dev.kiln.ui.tests.launch;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.device.Device;
import dev.kiln.run.RunReport;
import dev.kiln.run.RunStatus;
import dev.kiln.ui.Editors;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.launch.KernelShortcut;
import dev.kiln.ui.launch.LaunchCommands;
import dev.kiln.ui.launch.RunLinks;
import dev.kiln.ui.plot.Grid;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.launch.KernelLaunches;
import dev.kiln.workspace.launch.KernelProcess;
import dev.kiln.workspace.launch.LaunchMode;
import dev.kiln.workspace.launch.LaunchSettings;
import dev.kiln.workspace.launch.RunTraces;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.core.ILaunchManager;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.codemining.ICodeMining;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class LaunchTest extends LaunchCase {
  private static final String TWO_KERNELS =
      """
      kernel void first(global int *out) { out[get_global_id(0)] = 1; }

      kernel void second(global int *out) { out[get_global_id(0)] = 2; }
      """;

  @Test
  void runAsRunsAtOnceAndShowsNumbersAndTime() throws Exception {
    RunReport report = run(write("add.cl", ADD));
    assertThat(report.status()).as(report.message()).isEqualTo(RunStatus.PASSED);
    assertThat(array(report, "out").get(1000, 0)).isEqualTo(1001);
    assertThat(Widgets.only(view().control(), Grid.class).page().rows().subList(0, 2))
        .map(row -> Double.valueOf(row.get(0)))
        .containsExactly(1.0, 2.0);
    assertThat(headline()).containsPattern("^add .* [nµm]s");
    assertThat(onlyConfiguration().getName()).isEqualTo("add");
  }

  @Test
  void printfIsShown() throws Exception {
    run(
        write(
            "hi.cl", "kernel void hi() { if (get_global_id(0) == 3) printf(\"item %d\\n\", 3); }"));
    assertThat(Widgets.only(view().control(), StyledText.class).getText()).isEqualTo("item 3\n");
  }

  @Test
  void editorRunsTheKernelAtTheCaretWithUnsavedText() throws Exception {
    OpenClEditor editor = (OpenClEditor) Editors.open(write("two.cl", TWO_KERNELS)).orElseThrow();
    editor.viewer().getDocument().set(TWO_KERNELS.replace("= 2", "= 7"));
    editor.selectAndReveal(TWO_KERNELS.indexOf("= 2"), 0);
    Events.waitUntil("it is checked", () -> editor.checkedIfCurrent().isPresent());
    RunReport report = after(() -> new KernelShortcut().launch(editor, "run"));
    assertThat(array(report, "out").get(0, 0)).isEqualTo(7);
  }

  @Test
  void contextMenusOfferRunAs(@TempDir Path folder) throws Exception {
    OpenClEditor editor = (OpenClEditor) Editors.open(write("two.cl", TWO_KERNELS)).orElseThrow();
    page.showView(IPageLayout.ID_OUTLINE);
    IContentOutlinePage outline =
        Objects.requireNonNull(editor.getAdapter(IContentOutlinePage.class));
    Tree tree = Widgets.only(outline.getControl(), Tree.class);
    Events.waitUntil(
        "the outline is filled",
        () -> tree.getItemCount() == 2 && tree.getItem(1).getText().startsWith("second"));
    tree.setSelection(tree.getItem(1));
    tree.notifyListeners(SWT.Selection, null);
    assertThat(array(after(() -> runAs(tree)), "out").get(0, 0)).isEqualTo(2);

    Path outside = Files.writeString(folder.resolve("add.cl"), ADD);
    StyledText text = ((OpenClEditor) Editors.open(outside).orElseThrow()).viewer().getTextWidget();
    assertThat(array(after(() -> runAs(text)), "out").get(2, 0)).isEqualTo(3);
    RunReport direct =
        after(() -> item(text.getMenu(), "Run Kernel").notifyListeners(SWT.Selection, new Event()));
    assertThat(direct.passed()).isTrue();
  }

  private static void runAs(Control control) {
    Events.drain();
    item(item(control.getMenu(), "Run As").getMenu(), "OpenCL Kernel")
        .notifyListeners(SWT.Selection, new Event());
  }

  private static MenuItem item(Menu menu, String text) {
    menu.notifyListeners(SWT.Show, null);
    return Arrays.stream(menu.getItems())
        .filter(item -> item.getText().replace("&", "").contains(text))
        .findFirst()
        .orElseThrow(() -> new AssertionError(text + " is not in " + menu));
  }

  @Test
  void explorerAsksWhichKernel() throws Exception {
    IFile file = write("two.cl", TWO_KERNELS);
    RunReport report =
        after(() -> Widgets.inDialog(() -> start(file, LaunchMode.RUN), () -> Widgets.click("OK")));
    assertThat(array(report, "out").get(0, 0)).isEqualTo(1);
  }

  @Test
  void eachKernelHasARunLink() throws Exception {
    OpenClEditor editor = (OpenClEditor) Editors.open(write("two.cl", TWO_KERNELS)).orElseThrow();
    List<? extends ICodeMining> links = runLinksOf(editor);
    assertThat(links)
        .map(link -> link.getPosition().getOffset())
        .containsExactly(0, TWO_KERNELS.indexOf("kernel void second"));
    assertThat(array(after(() -> links.get(1).getAction().accept(null)), "out").get(0, 0))
        .isEqualTo(2);
  }

  @Test
  void aRunFileHasARunLink() throws Exception {
    IFile run =
        writeRun(
            TWO_KERNELS,
            "[buffers.out]\ncount = 1\n[[step]]\nkernel = 'second'\nglobal = 1\nargs = ['out']");
    ICodeMining link = runLinksOf(Editors.open(run).orElseThrow()).get(0);
    assertThat(array(after(() -> link.getAction().accept(null)), "out").get(0, 0)).isEqualTo(2);
  }

  private static List<? extends ICodeMining> runLinksOf(IEditorPart editor) throws Exception {
    RunLinks provider = new RunLinks();
    provider.setContext(editor);
    CompletableFuture<List<? extends ICodeMining>> minings =
        provider.provideCodeMinings(
            editor.getAdapter(ITextViewer.class), new NullProgressMonitor());
    Events.waitUntil("the links are found", minings::isDone);
    return minings.get().stream().filter(link -> link.getLabel().equals("Run")).toList();
  }

  @Test
  void crashNamesTheKernelAndTheNextRunWorks() throws Exception {
    RunReport crash =
        run(
            write(
                "wild.cl",
                "kernel void wild(global int *out) { out[get_global_id(0) + (1L << 44)] = 1; }"));
    assertThat(crash.status()).isEqualTo(RunStatus.CRASHED);
    assertThat(Widgets.only(view().control(), StyledText.class).getText()).contains("wild");
    assertThat(run(write("add.cl", ADD)).passed()).isTrue();
  }

  @Test
  void terminateStopsAKernelThatNeverEnds() throws Exception {
    run(write("add.cl", ADD));
    IFile endless =
        writeRun(
            "kernel void spin(volatile global int *flag) { while (*flag == 0) {} }",
            """
            [buffers]
            flag = { values = [0] }
            [[step]]
            kernel = "spin"
            global = [1]
            args = ["flag"]
            [timing]
            timeout = 600
            """);
    RunReport stopped =
        after(
            () -> {
              start(endless, LaunchMode.RUN);
              Events.waitUntil("it runs", () -> headline().contains("Running"));
              assertThat(view().results()).as("another configuration's results").isNull();
              KernelProcess process = KernelLaunches.running().findFirst().orElseThrow();
              assertThat(process.getLaunch().canTerminate()).isTrue();
              press(view(), "Terminate");
              Events.waitUntil("it has ended", process.getLaunch()::isTerminated);
            });
    assertThat(stopped.status()).isEqualTo(RunStatus.CANCELLED);
    press(view(), "Run Again");
    Events.waitUntil("it runs again", () -> headline().contains("Running"));
    write("test.cl", "kernel void spin(volatile global int *flag) {}");
    assertThat(run(endless).passed()).as("the run that takes the endless one's place").isTrue();
    assertThat(action(view(), "Terminate").isEnabled()).isFalse();
    assertThat(run(write("add.cl", ADD)).passed()).isTrue();
  }

  @Test
  void changedSignatureStillRuns() throws Exception {
    run(write("add.cl", ADD));
    RunReport report =
        run(
            write(
                "add.cl",
                ADD.replace("float gain", "float twice, float gain")
                    .replace("+ gain", "+ gain + twice")));
    assertThat(array(report, "out").get(5, 0)).isEqualTo(7);
  }

  @Test
  void environmentReachesTheDriver() throws Exception {
    run(
        write(
            "set.cl",
            "#ifndef VALUE\n#define VALUE 1\n#endif\nkernel void set(global int *out) { *out = VALUE; }"));
    ILaunchConfigurationWorkingCopy copy = onlyConfiguration().getWorkingCopy();
    copy.setAttribute(
        ILaunchManager.ATTR_ENVIRONMENT_VARIABLES, Map.of("POCL_EXTRA_BUILD_FLAGS", "-DVALUE=42"));
    RunReport report = after(() -> LaunchCommands.launch(copy.doSave(), LaunchMode.RUN));
    assertThat(array(report, "out").get(0, 0)).isEqualTo(42);
  }

  @Test
  void anotherDeviceIsOfferedForAnAbsentOne() throws Exception {
    Device usual = run(write("add.cl", ADD)).device();
    ILaunchConfigurationWorkingCopy copy = onlyConfiguration().getWorkingCopy();
    LaunchSettings.read(copy).withDevices(List.of("a colleague's GPU")).writeTo(copy);
    RunReport report =
        after(
            () ->
                Widgets.inDialog(
                    () -> LaunchCommands.launch(copy.doSave(), LaunchMode.RUN),
                    () -> Widgets.click("OK")));
    assertThat(report.device()).isEqualTo(usual);
    assertThat(LaunchSettings.read(onlyConfiguration()).devices())
        .containsExactly("a colleague's GPU");
  }

  @Test
  void missingFileIsExplainedInTheView() throws Exception {
    IFile file = write("add.cl", ADD);
    run(file);
    file.delete(true, null);
    press(view(), "Run Again");
    Events.eventually(
        () ->
            assertThat(Widgets.only(view().control(), StyledText.class).getText())
                .contains("add.cl"));
  }

  @Test
  void oclgrindMarksARaceUntilItIsMended() throws Exception {
    String racy =
        """
        kernel void swap(global int *out, local int *shared)
        {
            size_t lane = get_local_id(0);
            shared[lane] = lane;
            // barrier
            out[get_global_id(0)] = shared[lane ^ 1];
        }
        """;
    IFile file = write("swap.cl", racy);
    run(file);
    after(() -> press(view(), "Accept as Expected"));
    assertThat(after(() -> press(view(), "Check with Oclgrind")).status())
        .isEqualTo(RunStatus.WRONG);
    assertThat(Widgets.only(view().control(), StyledText.class).getText()).contains("data race");
    assertThat(file.findMarkers(RunTraces.MARKER, false, IResource.DEPTH_ZERO))
        .hasSizeLessThan(6)
        .extracting(marker -> marker.getAttribute(IMarker.LINE_NUMBER, 0))
        .containsAnyOf(4, 6);
    write("swap.cl", racy.replace("// barrier", "barrier(CLK_LOCAL_MEM_FENCE);"));
    assertThat(after(() -> press(view(), "Check with Oclgrind")).passed()).isTrue();
    assertThat(file.findMarkers(RunTraces.MARKER, false, IResource.DEPTH_ZERO)).isEmpty();
  }
}
