package dev.kiln.ui.editor.problems;

import dev.kiln.assist.fixes.QuickFixes;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.changes.Changes;
import dev.kiln.ui.editor.popups.RichText;
import dev.kiln.workspace.LiveChecks;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.eclipse.core.commands.operations.IUndoContext;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.PerformChangeOperation;
import org.eclipse.ltk.core.refactoring.RefactoringCore;
import org.eclipse.ltk.core.refactoring.RefactoringStatus;
import org.eclipse.swt.widgets.Display;

/** Applies quick fixes. */
public final class Fixes {
  private Fixes() {}

  /** All remedies; on the UI thread, only those that need no search of the project. */
  public static List<Fix> of(CheckedFile file, Diagnostic diagnostic) {
    return Display.getCurrent() != null
        ? diagnostic.fixes()
        : QuickFixes.of(LiveChecks.shared().checker(), file, diagnostic);
  }

  /** Applies a fix that an editor offered, as one step of that editor's undo. */
  public static void apply(OpenClEditor editor, Fix fix) {
    ISourceViewer viewer = editor.viewer();
    if (!fix.edits().stream().allMatch(edit -> edit.span().path().equals(editor.path()))) {
      applyToFiles(fix, editor.undoContext());
    } else if (!fix.edits().get(0).span().file().text().equals(viewer.getDocument().get())) {
      editor.tell("The text has changed since that fix was offered.");
    } else if (editor.validateEditorInputState()) {
      Changes.applyTo(viewer, fix.edits());
    }
  }

  static void applyToFiles(Fix fix, IUndoContext undoContext) {
    ICoreRunnable work =
        monitor -> {
          Change change = Changes.of(fix.title(), fix.edits());
          change.initializeValidationData(monitor);
          PerformChangeOperation operation = new PerformChangeOperation(change);
          operation.setUndoManager(RefactoringCore.getUndoManager(), fix.title());
          operation.run(monitor);
          if (!operation.changeExecuted()) {
            throw new CoreException(
                Status.error(
                    operation
                        .getValidationStatus()
                        .getMessageMatchingSeverity(RefactoringStatus.FATAL)));
          }
          IUndoableOperation step =
              OperationHistoryFactory.getOperationHistory().getUndoOperation(workspaceUndo());
          if (step != null) {
            step.addContext(undoContext);
            OperationHistoryFactory.getOperationHistory().operationChanged(step);
          }
        };
    Job.create(fix.title(), work).schedule();
  }

  static IUndoContext workspaceUndo() {
    return ResourcesPlugin.getWorkspace().getAdapter(IUndoContext.class);
  }

  /** The lines that a fix changes, as they would then read. */
  static RichText preview(Fix fix) {
    RichText preview = new RichText();
    Map<Span, List<TextEdit>> byLines = new LinkedHashMap<>();
    for (TextEdit edit : fix.edits()) {
      SourceFile file = edit.span().file();
      Span lines =
          file.span(
              file.lineStart(edit.span().line()), file.lineEnd(file.lineOf(edit.span().end())));
      byLines.computeIfAbsent(lines, key -> new ArrayList<>()).add(edit);
    }
    byLines.forEach(
        (lines, edits) -> {
          StringBuilder text = new StringBuilder(lines.text());
          edits.sort(Comparator.comparing(edit -> edit.span().start()));
          Collections.reverse(edits);
          edits.forEach(
              edit ->
                  text.replace(
                      edit.span().start() - lines.start(),
                      edit.span().end() - lines.start(),
                      edit.replacement()));
          preview
              .faint(lines.path().getFileName() + ":" + lines.line())
              .code(text.toString().strip());
        });
    return preview;
  }
}
