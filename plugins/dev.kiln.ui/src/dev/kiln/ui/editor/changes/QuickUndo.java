package dev.kiln.ui.editor.changes;

import dev.kiln.ui.editor.OpenClEditor;
import org.eclipse.core.commands.operations.ICompositeOperation;
import org.eclipse.core.commands.operations.IOperationHistory;
import org.eclipse.core.commands.operations.IUndoableOperation;
import org.eclipse.core.commands.operations.OperationHistoryFactory;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.text.ITextOperationTarget;

/**
 * Undo or Redo. The platform's action builds a progress dialog each time, which alone takes most of
 * a frame, so it gets only the steps that reach beyond this document.
 */
public final class QuickUndo extends Action {
  private final OpenClEditor editor;
  private final IAction platforms;
  private final int operation;

  private QuickUndo(OpenClEditor editor, IAction platforms, int operation) {
    this.editor = editor;
    this.platforms = platforms;
    this.operation = operation;
  }

  /** Stands in for the editor's action with this id. */
  public static void install(OpenClEditor editor, String id, int operation) {
    IAction platforms = editor.getAction(id);
    QuickUndo action = new QuickUndo(editor, platforms, operation);
    action.setActionDefinitionId(platforms.getActionDefinitionId());
    action.setImageDescriptor(platforms.getImageDescriptor());
    action.mirror();
    platforms.addPropertyChangeListener(event -> action.mirror());
    editor.setAction(id, action);
    editor.getEditorSite().getActionBars().setGlobalActionHandler(id, action);
  }

  private void mirror() {
    setText(platforms.getText());
    setToolTipText(platforms.getToolTipText());
    setEnabled(platforms.isEnabled());
  }

  @Override
  public void run() {
    IOperationHistory history = OperationHistoryFactory.getOperationHistory();
    IUndoableOperation step =
        operation == ITextOperationTarget.UNDO
            ? history.getUndoOperation(editor.undoContext())
            : history.getRedoOperation(editor.undoContext());
    if (step == null || step instanceof ICompositeOperation || step.getContexts().length > 1) {
      platforms.run();
    } else {
      editor.viewer().getTextOperationTarget().doOperation(operation);
    }
  }
}
