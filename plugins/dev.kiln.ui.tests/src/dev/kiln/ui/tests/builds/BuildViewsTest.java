package dev.kiln.ui.tests.builds;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.build.BuildCache;
import dev.kiln.device.BuildResult;
import dev.kiln.device.protocol.Codec;
import dev.kiln.ui.builds.BinaryCommands;
import dev.kiln.ui.builds.BuildConsole;
import dev.kiln.ui.builds.KernelReportView;
import dev.kiln.ui.devices.DevicesView;
import dev.kiln.ui.tests.Events;
import dev.kiln.ui.tests.Widgets;
import dev.kiln.workspace.WorkspaceFiles;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jface.action.ActionContributionItem;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Display;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Item;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Table;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.console.IHyperlink;
import org.eclipse.ui.console.TextConsole;
import org.eclipse.ui.handlers.IHandlerService;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;

class BuildViewsTest extends BuildCase {
  @Test
  void devicesViewListsCopiesAndMeasures() throws Exception {
    IViewPart view = page.showView(DevicesView.ID);
    Tree tree = Widgets.only(controlOf(view), Tree.class);
    Events.eventually(
        () -> assertThat(texts(tree.getItems())).contains(pocl.label(), oclgrind.label()));
    int row = texts(tree.getItems()).indexOf(pocl.label());
    tree.setSelection(tree.getItem(row));
    run(view, "Copy");
    assertThat(clipboard())
        .startsWith(pocl.label())
        .contains("OpenGL sharing: no", "cl_khr_fp64", "CL_DEVICE_MAX_COMPUTE_UNITS")
        .doesNotContain(oclgrind.label());
    run(view, "Measure");
    Events.eventually(
        () ->
            assertThat(texts(tree.getItem(row).getItems()))
                .contains("Memory bandwidth", "Peak float"));
    assertThat(tree.getItem(row).getItem(0).getText(1)).matches("[\\d,.]*[1-9][\\d,.]* GB/s");
  }

  @Test
  void kernelReportFollowsTheBuildAndExportsTheBinary() throws Exception {
    IViewPart view = page.showView(KernelReportView.ID);
    Table table = Widgets.only(controlOf(view), Table.class);
    write("a.cl", "__attribute__((reqd_work_group_size(8, 2, 1))) " + KERNEL);
    Events.eventually(() -> assertThat(texts(table.getItems())).containsExactly("a.cl"));
    table.selectAll();
    run(view, "Copy");
    assertThat(clipboard())
        .contains("\tRequired size\t", "a.cl\tfill\t" + pocl.label(), "\t8 x 2 x 1\t");
    Path binary = WorkspaceFiles.path(project).orElseThrow().resolve("a.bin");
    BinaryCommands.exportTo(builds().get(0), binary);
    Events.eventually(() -> assertThat(binary).isNotEmptyFile());
    project.getFile("a.cl").delete(true, null);
    Events.eventually(() -> assertThat(table.getItemCount()).isZero());
  }

  @Test
  void aBinaryIsShownOnlyIfItIsText() throws Exception {
    IViewPart view = page.showView(KernelReportView.ID);
    Table table = Widgets.only(controlOf(view), Table.class);
    write("a.cl", "// " + UUID.randomUUID() + "\n" + KERNEL);
    Events.eventually(() -> assertThat(texts(table.getItems())).containsExactly("a.cl"));
    settle();
    table.selectAll();
    Widgets.inDialog(
        () -> run(view, "Show Binary"),
        () -> {
          assertThat(Widgets.inPopups(Label.class))
              .anyMatch(label -> label.getText().contains("is not text"));
          Widgets.click("OK");
        });

    String ptx = ".version 8.0\n.entry fill()\n";
    replaceLatestCachedBinary(ptx + "\0");
    table.selectAll();
    run(view, "Show Binary");
    Events.eventually(() -> assertThat(page.getActiveEditor()).isNotNull());
    ITextEditor editor = (ITextEditor) page.getActiveEditor();
    assertThat(editor.getTitle()).isEqualTo("a.cl on " + pocl.label());
    assertThat(editor.getDocumentProvider().getDocument(editor.getEditorInput()).get())
        .isEqualTo(ptx);
    assertThat(editor.isDirty()).isFalse();
  }

  /** No CPU driver's binary is text, so the cache is made to hold what NVIDIA's would give. */
  private static void replaceLatestCachedBinary(String text) throws IOException {
    File entry =
        Stream.of(BuildCache.userFolder().resolve("builds").toFile().listFiles())
            .max(Comparator.comparingLong(File::lastModified))
            .orElseThrow();
    byte[] binary = text.getBytes(StandardCharsets.UTF_8);
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(entry.toPath()))) {
      out.write(
          Codec.encode(
              BuildResult.Finished.class,
              new BuildResult.Finished(0, "", 0, Duration.ZERO, 0, List.of(), binary)));
    }
  }

  @Test
  void consoleShowsTheRawLogWithLinks() throws Exception {
    TextConsole console = (TextConsole) BuildConsole.install();
    new BuildConsole().openConsole();
    console.clearConsole();
    Events.eventually(() -> assertThat(console.getHyperlinks()).isEmpty());
    write("linked.cl", POCL_ONLY_ERROR);
    Events.eventually(() -> assertThat(console.getHyperlinks()).isNotEmpty());
    assertThat(console.getDocument().get())
        .contains("linked.cl on " + pocl.label(), "linked.cl:2:21");
    IHyperlink link = console.getHyperlinks()[0];
    link.linkActivated();
    assertThat(page.getActiveEditor().getTitle()).isEqualTo("linked.cl");
    assertThat(selection().getStartLine()).isEqualTo(1);
  }

  @Test
  void mapBuildLogLeadsToTheHeader() throws Exception {
    write("shade.h", "\nfloat shade(float level);\n");
    IDE.openEditor(page, write("a.cl", "#include \"shade.h\"\n"));
    PlatformUI.getWorkbench()
        .getService(IHandlerService.class)
        .executeCommand("dev.kiln.ui.mapBuildLog", null);
    Shell dialog =
        Stream.of(Display.getCurrent().getShells())
            .filter(shell -> shell.getText().equals("Map Build Log"))
            .findFirst()
            .orElseThrow();
    try {
      Widgets.only(dialog, Text.class)
          .setText(
              """
              "/tmp/OCLpiZAxQ.cl", line 27089: error: expected a ")"
                float shade(float level);
                                  ^
              """);
      Tree tree = Widgets.only(dialog, Tree.class);
      Events.eventually(
          () ->
              assertThat(texts(tree.getItems()))
                  .containsExactly("shade.h:2: error: expected a \")\""));
      TreeItem first = tree.getItem(0);
      tree.setSelection(first);
      Event open = new Event();
      open.item = first;
      tree.notifyListeners(SWT.DefaultSelection, open);
      assertThat(page.getActiveEditor().getTitle()).isEqualTo("shade.h");
      assertThat(selection().getText()).isEqualTo("level");
    } finally {
      dialog.close();
    }
  }

  private ITextSelection selection() {
    return (ITextSelection) page.getActiveEditor().getSite().getSelectionProvider().getSelection();
  }

  private static Composite controlOf(IViewPart view) {
    return view.getSite().getService(Composite.class);
  }

  private static List<String> texts(Item[] items) {
    return Stream.of(items).map(Item::getText).toList();
  }

  private static void run(IViewPart view, String label) {
    Stream.of(view.getViewSite().getActionBars().getToolBarManager().getItems())
        .map(item -> ((ActionContributionItem) item).getAction())
        .filter(action -> action.getText().startsWith(label))
        .findFirst()
        .orElseThrow()
        .run();
  }

  private static String clipboard() {
    Clipboard clipboard = new Clipboard(Display.getCurrent());
    try {
      return (String) clipboard.getContents(TextTransfer.getInstance());
    } finally {
      clipboard.dispose();
    }
  }
}
