package dev.kiln.ui.editor;

import dev.kiln.ui.Editors;
import dev.kiln.ui.editor.changes.Formatting;
import dev.kiln.ui.editor.changes.RenameWizard;
import dev.kiln.ui.editor.navigation.Navigation;
import dev.kiln.ui.editor.navigation.ReferenceSearch;
import dev.kiln.ui.editor.typing.BracketMatcher;
import dev.kiln.ui.editor.typing.Lines;
import java.util.List;
import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.core.commands.ExecutionException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextOperationTarget;
import org.eclipse.jface.text.source.ICharacterPairMatcher;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.swt.graphics.Point;
import org.eclipse.ui.handlers.HandlerUtil;
import org.jspecify.annotations.Nullable;

/** Runs the commands that act on the active OpenCL editor. */
public final class EditorCommands extends AbstractHandler {
  @Override
  public @Nullable Object execute(ExecutionEvent event) throws ExecutionException {
    if (!(HandlerUtil.getActiveEditor(event) instanceof OpenClEditor editor)) {
      return null;
    }
    String id = event.getCommand().getId();
    switch (id.substring(id.lastIndexOf('.') + 1)) {
      case "openDeclaration" -> Navigation.openDeclaration(editor, editor.caret());
      case "findReferences" -> ReferenceSearch.start(editor);
      case "quickOutline" -> Navigation.quickOutline(editor);
      case "showPreprocessed" -> showPreprocessed(editor);
      case "chooseProgram" -> editor.chooseProgram();
      case "rename" -> RenameWizard.start(editor);
      case "format" -> Formatting.format(editor);
      case "toggleComment" -> toggleComment(editor);
      case "matchingBracket" -> goToMatchingBracket(editor);
      default -> throw new ExecutionException("No such command: " + id);
    }
    return null;
  }

  private static void showPreprocessed(OpenClEditor editor) {
    editor.ask(
        checked -> checked.analysis().preprocessed().text(),
        text -> Editors.openCode(editor.getTitle() + " (preprocessed)", text));
  }

  private static void toggleComment(OpenClEditor editor) {
    ISourceViewer viewer = editor.viewer();
    IDocument document = viewer.getDocument();
    Point selection = viewer.getSelectedRange();
    int end = Lines.endAt(document, selection.x + Math.max(0, selection.y - 1));
    List<String> lines =
        Lines.text(document, Lines.startAt(document, selection.x), end)
            .lines()
            .filter(line -> !line.isBlank())
            .toList();
    boolean commented =
        !lines.isEmpty() && lines.stream().allMatch(line -> line.stripLeading().startsWith("//"));
    if (editor.validateEditorInputState()) {
      viewer
          .getTextOperationTarget()
          .doOperation(commented ? ITextOperationTarget.STRIP_PREFIX : ITextOperationTarget.PREFIX);
    }
  }

  private static void goToMatchingBracket(OpenClEditor editor) {
    BracketMatcher matcher = new BracketMatcher(editor::tokens);
    IRegion pair = matcher.match(editor.viewer().getDocument(), editor.caret());
    if (pair == null) {
      editor.tell("There is no pair of brackets at the caret.");
    } else {
      editor.selectAndReveal(
          matcher.getAnchor() == ICharacterPairMatcher.LEFT
              ? Lines.end(pair)
              : pair.getOffset() + 1,
          0);
    }
  }
}
