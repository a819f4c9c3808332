package dev.kiln.ui.runfile;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.ui.Background;
import dev.kiln.ui.UiThread;
import dev.kiln.ui.editor.problems.ProblemAnnotations;
import dev.kiln.ui.launch.KernelShortcut;
import dev.kiln.workspace.LiveChecks;
import dev.kiln.workspace.launch.Runs;
import java.nio.file.Path;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.presentation.IPresentationReconciler;
import org.eclipse.jface.text.reconciler.IReconciler;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.jface.text.source.ISourceViewerExtension5;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.editors.text.TextEditor;
import org.eclipse.ui.editors.text.TextSourceViewerConfiguration;
import org.jspecify.annotations.Nullable;

/** A text editor that checks a run file as it, or any file that it may name, changes. */
public final class RunFileEditor extends TextEditor {
  public static final String ID = "dev.kiln.ui.runFileEditor";

  private static final int PAUSE_MILLIS = 150;

  private final Runnable check = this::check;
  private final LiveChecks.Listener changes =
      new LiveChecks.Listener() {
        @Override
        public void fileChanged(Path file) {
          everythingChanged();
        }

        @Override
        public void everythingChanged() {
          UiThread.post(RunFileEditor.this::checkSoon);
        }
      };
  private @Nullable Background checks;
  private @Nullable ProblemAnnotations problems;

  public RunFileEditor() {
    setSourceViewerConfiguration(
        new TextSourceViewerConfiguration(getPreferenceStore()) {
          @Override
          public IPresentationReconciler getPresentationReconciler(ISourceViewer viewer) {
            return TomlColours.reconciler(viewer);
          }

          /** The default one checks spelling. */
          @Override
          public @Nullable IReconciler getReconciler(ISourceViewer viewer) {
            return null;
          }
        });
  }

  @Override
  public void createPartControl(Composite parent) {
    super.createPartControl(parent);
    checks = new Background(getSourceViewer().getTextWidget(), "Checking a run file");
    LiveChecks.shared().addListener(changes);
    check();
  }

  @Override
  protected void doSetInput(IEditorInput input) throws CoreException {
    forgetProblems();
    super.doSetInput(input);
    IDocument document = getDocumentProvider().getDocument(input);
    if (document != null && getDocumentProvider().getAnnotationModel(input) != null) {
      problems = new ProblemAnnotations(getDocumentProvider().getAnnotationModel(input), document);
    }
    checkSoon();
  }

  @Override
  public void dispose() {
    LiveChecks.shared().removeListener(changes);
    forgetProblems();
    super.dispose();
  }

  private void forgetProblems() {
    if (problems != null) {
      problems.dispose();
      problems = null;
    }
  }

  private void checkSoon() {
    if (problems != null) {
      getSite().getShell().getDisplay().timerExec(PAUSE_MILLIS, check);
    }
  }

  private void check() {
    Background jobs = checks;
    ProblemAnnotations shown = problems;
    Path path = KernelShortcut.pathOf(getEditorInput()).orElse(null);
    if (jobs == null || shown == null || path == null) {
      return;
    }
    IDocument document = getSourceViewer().getDocument();
    String text = document.get();
    jobs.request(
        cancellation ->
            Runs.runner().check(RunFile.read(new SourceFile(path, text)), cancellation).stream()
                .filter(found -> found.span().path().equals(path))
                .toList(),
        found -> {
          if (shown == problems && text.equals(document.get())) {
            shown.show(found);
            ((ISourceViewerExtension5) getSourceViewer()).updateCodeMinings();
          }
        });
  }
}
