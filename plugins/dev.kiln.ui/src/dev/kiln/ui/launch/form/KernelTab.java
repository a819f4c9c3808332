package dev.kiln.ui.launch.form;

import dev.kiln.project.runfile.RunEdits;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.signature.Signature;
import dev.kiln.ui.Editors;
import dev.kiln.workspace.launch.LaunchSettings;
import dev.kiln.workspace.launch.Runs;
import java.nio.file.Path;
import java.util.List;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.debug.ui.DebugUITools;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.jface.viewers.ViewerFilter;
import org.eclipse.jface.window.Window;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.dialogs.ElementTreeSelectionDialog;
import org.eclipse.ui.model.WorkbenchContentProvider;
import org.eclipse.ui.model.WorkbenchLabelProvider;

/** What to run: the file, the kernel, its build options, sizes and timing. */
final class KernelTab extends DraftTab {
  private Text file;
  private Button save;

  KernelTab(Draft draft) {
    super(draft, "Kernel", "kernel");
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    Composite line = new Composite((Composite) getControl(), SWT.NONE);
    line.moveAbove(null);
    GridLayoutFactory.fillDefaults().numColumns(4).applyTo(line);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(line);
    Fields.label(line, "File:");
    file = Fields.text(line, "File", "", "project/kernel.cl, or a run file", this::fileTyped);
    Fields.button(line, SWT.PUSH, "Browse…", button -> browse());
    save =
        Fields.button(
            line, SWT.PUSH, "Save As Run File…", button -> RunFileSaver.ask(getShell(), draft));
  }

  @Override
  public void replaced() {
    if (!at(file.getText()).equals(draft.settings())) {
      LaunchSettings settings = draft.settings();
      file.setText(
          settings.project().isEmpty()
              ? settings.path()
              : settings.project() + "/" + settings.path());
    }
    save.setEnabled(draft.kernel().isPresent());
    super.replaced();
  }

  /** One tab is enough to tell the dialog. */
  @Override
  public void changed() {
    save.setEnabled(draft.kernel().isPresent());
    updateLaunchConfigurationDialog();
  }

  @Override
  void createBody(Composite parent) {
    if (draft.settings().pointsAtRunFile()) {
      Fields.note(
          parent,
          "The run file gives the kernels, sizes and arguments. This configuration adds the devices and their environment.");
      Fields.button(
          parent,
          SWT.PUSH,
          "Open the Run File",
          button -> draft.settings().location().ifPresent(Editors::open));
    } else if (draft.run().isPresent()) {
      createStepChoice(parent);
      Fields.line(parent, this::createProgram);
      draft.kernel().ifPresent(kernel -> createRest(parent, kernel));
    }
  }

  private void createProgram(Composite line) {
    Fields.label(line, "Kernel:");
    List<String> names = draft.kernels().stream().map(Signature::name).toList();
    int selected = draft.kernel().map(kernel -> names.indexOf(kernel.name())).orElse(-1);
    Fields.choice(line, "Kernel", names, selected, index -> chooseKernel(names.get(index)));
    if (draft.isEditable()) {
      Fields.label(line, "Build options:");
      Fields.string(
          line, "Build options", draft, List.of("program", "options"), "such as -DTILE=16");
    }
  }

  private void createRest(Composite parent, Signature kernel) {
    SizeFields.create(Fields.group(parent, "Sizes", 2), draft, kernel);
    Composite timing = Fields.group(parent, "Timing", 6);
    Fields.label(timing, "Warm-ups:");
    Fields.value(timing, "Warm-ups", draft, List.of("timing", "warm_up"), "0");
    Fields.label(timing, "Repeats:");
    Fields.value(timing, "Repeats", draft, List.of("timing", "repeat"), "0");
    Fields.label(timing, "Time-out in seconds:");
    Fields.value(timing, "Time-out", draft, List.of("timing", "timeout"), "60");
  }

  /** The rest of the run stays if the old kernel has vanished or there are other steps. */
  private void chooseKernel(String name) {
    RunFile run = draft.run().orElseThrow();
    if (!draft.isEditable()
        || draft.kernel().map(Signature::name).filter(name::equals).isPresent()) {
      return;
    } else if (draft.steps().size() > 1
        || (draft.kernel().isEmpty() && run.diagnostics().isEmpty())) {
      draft.set(draft.inStep("kernel"), new Value.Text(name));
      draft.adapt();
    } else {
      Signature kernel =
          draft.kernels().stream()
              .filter(each -> each.name().equals(name))
              .findFirst()
              .orElseThrow();
      Path source = draft.settings().location().orElseThrow();
      RunEdits edits =
          new RunEdits(Runs.withText(run, Runs.defaultRun(source, List.of(source), kernel)));
      run.document()
          .table("program")
          .entries()
          .forEach((key, value) -> edits.set(List.of("program", key), value));
      draft.setText(edits.text());
    }
    draft.redisplay();
  }

  @Override
  public void setDefaults(ILaunchConfigurationWorkingCopy configuration) {
    IResource selected = DebugUITools.getSelectedResource();
    boolean suits = selected instanceof IFile && isLaunchable(selected);
    (suits ? LaunchSettings.EMPTY.at(selected.getFullPath()) : LaunchSettings.EMPTY)
        .writeTo(configuration);
  }

  private void fileTyped(String text) {
    if (!at(text).equals(draft.settings())) {
      draft.setFile(at(text));
    }
  }

  private LaunchSettings at(String typed) {
    IPath path = IPath.fromOSString(typed.strip());
    return path.isAbsolute() || path.segmentCount() < 2
        ? draft.settings().at("", typed.strip())
        : draft.settings().at(path);
  }

  private void browse() {
    ElementTreeSelectionDialog dialog =
        new ElementTreeSelectionDialog(
            getShell(), new WorkbenchLabelProvider(), new WorkbenchContentProvider());
    dialog.setTitle("OpenCL Kernel");
    dialog.setMessage("Choose a kernel's file or a run file:");
    dialog.setAllowMultiple(false);
    dialog.setInput(ResourcesPlugin.getWorkspace().getRoot());
    draft.settings().file().ifPresent(dialog::setInitialSelection);
    dialog.addFilter(
        new ViewerFilter() {
          @Override
          public boolean select(Viewer viewer, Object parent, Object element) {
            return !(element instanceof IFile candidate) || isLaunchable(candidate);
          }
        });
    if (dialog.open() == Window.OK && dialog.getFirstResult() instanceof IFile chosen) {
      file.setText(chosen.getFullPath().makeRelative().toString());
    }
  }

  private static boolean isLaunchable(IResource file) {
    return file.getName().endsWith(".cl") || file.getName().endsWith(RunFile.SUFFIX);
  }
}
