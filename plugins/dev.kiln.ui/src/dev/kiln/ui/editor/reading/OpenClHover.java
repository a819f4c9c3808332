package dev.kiln.ui.editor.reading;

import dev.kiln.assist.hover.Hover;
import dev.kiln.assist.names.Subjects;
import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.popups.RichText;
import dev.kiln.ui.editor.popups.RichTextControl;
import dev.kiln.ui.editor.problems.Fixes;
import dev.kiln.ui.editor.problems.ProblemAnnotation;
import dev.kiln.workspace.Markers;
import java.util.Objects;
import org.eclipse.core.resources.IMarker;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.ITextHover;
import org.eclipse.jface.text.ITextHoverExtension;
import org.eclipse.jface.text.ITextHoverExtension2;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.text.source.Annotation;
import org.eclipse.jface.text.source.IAnnotationModel;
import org.eclipse.jface.text.source.IAnnotationModelExtension2;
import org.eclipse.jface.text.source.ISourceViewer;
import org.eclipse.ui.texteditor.MarkerAnnotation;
import org.eclipse.ui.texteditor.MarkerUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Shows the problems under the pointer with their fixes, and otherwise describes the name there.
 */
public final class OpenClHover implements ITextHover, ITextHoverExtension, ITextHoverExtension2 {
  private final OpenClEditor editor;

  public OpenClHover(OpenClEditor editor) {
    this.editor = editor;
  }

  @Override
  public IRegion getHoverRegion(ITextViewer viewer, int offset) {
    return editor
        .checkedIfCurrent()
        .filter(checked -> offset <= checked.source().text().length())
        .map(checked -> Subjects.wordAt(checked.source(), offset))
        .filter(word -> word.end() > offset)
        .map(word -> new Region(word.start(), word.length()))
        .orElse(new Region(offset, 0));
  }

  @Override
  public @Nullable RichText getHoverInfo2(ITextViewer viewer, IRegion region) {
    CheckedFile checked = editor.awaitChecked().orElse(null);
    if (checked == null || region.getOffset() > checked.source().text().length()) {
      return null;
    }
    RichText text = new RichText();
    IAnnotationModel model = ((ISourceViewer) viewer).getAnnotationModel();
    if (model instanceof IAnnotationModelExtension2 searchable) {
      searchable
          .getAnnotationIterator(region.getOffset(), Math.max(1, region.getLength()), true, true)
          .forEachRemaining(annotation -> describe(annotation, checked, text));
    }
    if (text.isEmpty()) {
      Hover.at(checked, region.getOffset()).ifPresent(hover -> text.and(hover.description()));
    }
    return text.isEmpty() ? null : text;
  }

  private void describe(Annotation annotation, CheckedFile checked, RichText text) {
    if (annotation instanceof ProblemAnnotation problem) {
      Diagnostic diagnostic = problem.diagnostic();
      text.gap().prose(diagnostic.message() + " [" + diagnostic.id() + "]");
      for (Note note : diagnostic.notes()) {
        text.faint(
            note.span().path().getFileName() + ":" + note.span().line() + ": " + note.message());
      }
      for (Fix fix : Fixes.of(checked, diagnostic)) {
        text.link(fix.title(), () -> Fixes.apply(editor, fix));
      }
    } else if (annotation instanceof MarkerAnnotation marked
        && !marked.isMarkedDeleted()
        && MarkerUtilities.isMarkerType(marked.getMarker(), IMarker.PROBLEM)) {
      text.gap().prose(marked.getMarker().getAttribute(IMarker.MESSAGE, ""));
      marked.getMarker().getAttribute(Markers.NOTES, "").lines().forEach(text::faint);
    }
  }

  @Deprecated
  @Override
  public @Nullable String getHoverInfo(ITextViewer viewer, IRegion region) {
    return Objects.toString(getHoverInfo2(viewer, region), null);
  }

  @Override
  public IInformationControlCreator getHoverControlCreator() {
    return RichTextControl.CREATOR;
  }
}
