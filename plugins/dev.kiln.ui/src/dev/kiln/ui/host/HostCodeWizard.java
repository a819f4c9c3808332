package dev.kiln.ui.host;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.build.AtomicFiles;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.project.Settings;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.run.files.DataFiles;
import dev.kiln.run.host.HostProgram;
import dev.kiln.run.lowering.Rejection;
import dev.kiln.ui.Editors;
import dev.kiln.ui.Failures;
import dev.kiln.workspace.LiveChecks;
import dev.kiln.workspace.WorkspaceFiles;
import dev.kiln.workspace.launch.Runs;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.editors.text.EditorsUI;
import org.eclipse.ui.ide.IDE;

/** Export > OpenCL > Host Code. */
public final class HostCodeWizard extends Wizard implements IExportWizard {
  private HostCodePage page = new HostCodePage("");

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    setWindowTitle("Export Host Code");
    setNeedsProgressMonitor(true);
    IEditorPart editor = Editors.activePage().getActiveEditor();
    page =
        new HostCodePage(
            Stream.of(selection.getFirstElement(), editor == null ? null : editor.getEditorInput())
                .flatMap(candidate -> Stream.ofNullable(Adapters.adapt(candidate, IResource.class)))
                .flatMap(resource -> WorkspaceFiles.path(resource).stream())
                .map(Path::toString)
                .filter(path -> path.endsWith(RunFile.SUFFIX))
                .findFirst()
                .orElse(""));
  }

  @Override
  public void addPages() {
    addPage(page);
  }

  @Override
  public boolean performFinish() {
    HostCodePage.Choice choice = page.choice();
    try {
      getContainer().run(true, true, monitor -> export(choice, monitor));
      IDE.openEditor(
          Editors.activePage(), choice.target().toUri(), EditorsUI.DEFAULT_TEXT_EDITOR_ID, true);
      return true;
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof Refused refused) {
        page.setErrorMessage(refused.getMessage());
      } else {
        Failures.show("The host code could not be exported.", e);
      }
      return false;
    } catch (PartInitException e) {
      Failures.show("The host code was written, but could not be opened.", e);
      return true;
    } catch (InterruptedException cancelled) {
      return false;
    }
  }

  /** Something that the user can mend without leaving the wizard. */
  private static final class Refused extends Exception {
    private static final long serialVersionUID = 1L;

    Refused(String message) {
      super(message);
    }
  }

  private static void export(HostCodePage.Choice choice, IProgressMonitor monitor)
      throws InvocationTargetException, InterruptedException {
    try {
      if (Files.exists(choice.target()) && !choice.overwrite()) {
        throw new Refused(
            choice.target().getFileName() + " exists. Choose another name, or tick Overwrite.");
      }
      byte[] text = generate(choice, monitor).getBytes(UTF_8);
      write(choice.target(), text);
      for (IFile file :
          ResourcesPlugin.getWorkspace()
              .getRoot()
              .findFilesForLocationURI(choice.target().toUri())) {
        file.refreshLocal(IResource.DEPTH_ZERO, null);
      }
    } catch (CancellationException e) {
      throw new InterruptedException();
    } catch (Refused | CoreException e) {
      throw new InvocationTargetException(e);
    }
  }

  private static String generate(HostCodePage.Choice choice, IProgressMonitor monitor)
      throws Refused {
    try {
      RunFile file = RunFile.read(LiveChecks.shared().sources().read(choice.runFile()));
      return HostProgram.generate(
              Runs.runner(), file, Map.of(), Settings.NONE, choice.language(), monitor::isCanceled)
          .text();
    } catch (IOException e) {
      throw new Refused(
          "Cannot read " + choice.runFile().getFileName() + ": " + DataFiles.reason(e));
    } catch (Rejection e) {
      Diagnostic first = e.diagnostics().get(0);
      throw new Refused(first.span().path().getFileName() + ": " + first.message());
    }
  }

  private static void write(Path target, byte[] text) throws Refused {
    try {
      Files.createDirectories(target.resolveSibling(""));
      AtomicFiles.write(target, out -> out.write(text));
    } catch (IOException e) {
      throw new Refused("Cannot write " + target + ": " + DataFiles.reason(e));
    }
  }
}
