package dev.kiln.ui.editor.changes;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.ui.Editors;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentRewriteSession;
import org.eclipse.jface.text.DocumentRewriteSessionType;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.IRewriteTarget;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.ITextViewerExtension;
import org.eclipse.jface.text.TextUtilities;
import org.eclipse.ltk.core.refactoring.Change;
import org.eclipse.ltk.core.refactoring.CompositeChange;
import org.eclipse.ltk.core.refactoring.DocumentChange;
import org.eclipse.ltk.core.refactoring.TextChange;
import org.eclipse.ltk.core.refactoring.TextFileChange;
import org.eclipse.swt.widgets.Display;
import org.eclipse.text.edits.MultiTextEdit;
import org.eclipse.text.edits.ReplaceEdit;
import org.eclipse.ui.texteditor.ITextEditor;

/**
 * Turns Kiln's text edits into one undoable change. A file of the workspace is saved if it was
 * saved before. A file outside it is changed in an editor, and left for the user to save.
 */
public final class Changes {
  private Changes() {}

  /**
   * For any thread but the UI thread. It fails if a file is no longer what the edits were made for.
   */
  public static CompositeChange of(String name, List<TextEdit> edits) throws CoreException {
    Map<Path, List<TextEdit>> byFile = new LinkedHashMap<>();
    edits.forEach(
        edit -> byFile.computeIfAbsent(edit.span().path(), path -> new ArrayList<>()).add(edit));
    CompositeChange all = new CompositeChange(name);
    all.markAsSynthetic();
    for (List<TextEdit> ofFile : byFile.values()) {
      all.add(changeOf(ofFile.get(0).span().file(), ofFile));
    }
    return all;
  }

  /**
   * Applies edits to a document that holds the text that they were made for, as one step of undo.
   */
  public static void applyTo(ITextViewer viewer, List<TextEdit> edits) {
    IRewriteTarget target = ((ITextViewerExtension) viewer).getRewriteTarget();
    IDocument document = viewer.getDocument();
    IDocumentExtension4 rewritable = (IDocumentExtension4) document;
    DocumentRewriteSession session =
        edits.size() > 20
            ? rewritable.startRewriteSession(DocumentRewriteSessionType.SEQUENTIAL)
            : null;
    target.beginCompoundChange();
    try {
      platformEdit(edits, document).apply(document, 0);
    } catch (BadLocationException e) {
      throw new IllegalArgumentException(e);
    } finally {
      target.endCompoundChange();
      if (session != null) {
        rewritable.stopRewriteSession(session);
      }
    }
  }

  /** Whether some of its bytes were not text in the encoding that it was read with. */
  public static boolean isUndecodable(SourceFile source) {
    return source.text().indexOf('\uFFFD') >= 0;
  }

  private static Change changeOf(SourceFile source, List<TextEdit> edits) throws CoreException {
    Path path = source.path();
    if (source.text().isEmpty() && Files.notExists(path)) {
      return new NewFileChange(
          path, edits.stream().map(TextEdit::replacement).collect(Collectors.joining()), true);
    }
    String name = String.valueOf(path.getFileName());
    if (isUndecodable(source)) {
      throw new CoreException(
          Status.error(
              name + " is not UTF-8, so saving it would lose characters. Nothing was altered."));
    }
    Optional<IFile> file = WorkspaceFiles.find(path);
    TextChange change =
        file.isPresent()
            ? new TextFileChange(name, file.get())
            : new DocumentChange(name, documentInEditor(path));
    IDocument document = change.getCurrentDocument(null);
    if (!document.get().equals(source.text())) {
      throw new CoreException(
          Status.error(
              name
                  + " has changed, or is not in the encoding that Eclipse expects. Nothing was altered."));
    }
    change.setEdit(platformEdit(edits, document));
    return change;
  }

  private static IDocument documentInEditor(Path path) throws CoreException {
    Optional<IDocument> document =
        Display.getDefault()
            .syncCall(
                () ->
                    Editors.open(path, false)
                        .map(part -> Adapters.adapt(part, ITextEditor.class))
                        .map(
                            editor ->
                                editor.getDocumentProvider().getDocument(editor.getEditorInput())));
    return document.orElseThrow(
        () -> new CoreException(Status.error(path + " could not be opened.")));
  }

  private static MultiTextEdit platformEdit(List<TextEdit> edits, IDocument document) {
    String lineBreak = TextUtilities.getDefaultLineDelimiter(document);
    MultiTextEdit all = new MultiTextEdit();
    for (TextEdit edit : edits) {
      all.addChild(
          new ReplaceEdit(
              edit.span().start(),
              edit.span().length(),
              edit.replacement().replaceAll("\r?\n", lineBreak)));
    }
    return all;
  }
}
