package dev.kiln.ui.editor.navigation;

import dev.kiln.assist.names.Subjects;
import dev.kiln.assist.navigation.Reference;
import dev.kiln.assist.navigation.References;
import dev.kiln.lang.source.Span;
import dev.kiln.project.CheckedFile;
import dev.kiln.ui.Icons;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.workspace.LiveChecks;
import dev.kiln.workspace.WorkspaceFiles;
import java.nio.file.Path;
import java.util.concurrent.CancellationException;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.search.ui.ISearchQuery;
import org.eclipse.search.ui.ISearchResult;
import org.eclipse.search.ui.NewSearchUI;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.IEditorMatchAdapter;
import org.eclipse.search.ui.text.IFileMatchAdapter;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.IEditorPart;
import org.jspecify.annotations.Nullable;

/** A search for the references to one name, and its result in the Search view. */
public final class ReferenceSearch extends AbstractTextSearchResult implements ISearchQuery {
  private final CheckedFile file;
  private final Span name;

  private ReferenceSearch(CheckedFile file, Span name) {
    this.file = file;
    this.name = name;
  }

  public static void start(OpenClEditor editor) {
    int offset = editor.caret();
    editor.ask(
        checked ->
            Subjects.at(checked, offset)
                .map(subject -> new ReferenceSearch(checked, subject.span())),
        search ->
            search.ifPresentOrElse(
                NewSearchUI::runQueryInBackground,
                () -> editor.tell("Put the caret on a name to find its references.")));
  }

  @Override
  public IStatus run(IProgressMonitor monitor) {
    removeAll();
    LiveChecks checks = LiveChecks.shared();
    try {
      CheckedFile now = checks.check(file.path(), file.program(), monitor::isCanceled);
      if (!now.source().text().startsWith(name.text(), name.start())) {
        return Status.error(
            "'" + name.text() + "' has moved. Search for it again from the editor.");
      }
      addMatches(
          References.at(
                  checks.checker(), ProjectFolders.all(), now, name.start(), monitor::isCanceled)
              .stream()
              .map(
                  reference ->
                      new Match(reference, reference.span().start(), reference.span().length()))
              .toArray(Match[]::new));
      return Status.OK_STATUS;
    } catch (CancellationException e) {
      return Status.CANCEL_STATUS;
    }
  }

  @Override
  public String getLabel() {
    int count = getMatchCount();
    return "'" + name.text() + "': " + count + (count == 1 ? " reference" : " references");
  }

  @Override
  public String getTooltip() {
    return getLabel();
  }

  @Override
  public ImageDescriptor getImageDescriptor() {
    return Icons.descriptor("kiln");
  }

  @Override
  public boolean canRerun() {
    return true;
  }

  @Override
  public boolean canRunInBackground() {
    return true;
  }

  @Override
  public ISearchResult getSearchResult() {
    return this;
  }

  @Override
  public ISearchQuery getQuery() {
    return this;
  }

  @Override
  public IEditorMatchAdapter getEditorMatchAdapter() {
    return new MatchPlaces();
  }

  @Override
  public IFileMatchAdapter getFileMatchAdapter() {
    return new MatchPlaces();
  }

  static Span spanOf(Object element) {
    return ((Reference) element).span();
  }

  /** Lets the platform mark matches in editors, and move them as the text is edited. */
  private final class MatchPlaces implements IEditorMatchAdapter, IFileMatchAdapter {
    @Override
    public boolean isShownInEditor(Match match, IEditorPart part) {
      return part instanceof OpenClEditor editor
          && spanOf(match.getElement()).path().equals(editor.path());
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult result, IEditorPart part) {
      return matchesIn(part instanceof OpenClEditor editor ? editor.path() : null);
    }

    @Override
    public Match[] computeContainedMatches(AbstractTextSearchResult result, IFile container) {
      return matchesIn(WorkspaceFiles.path(container).orElse(null));
    }

    @Override
    public @Nullable IFile getFile(Object element) {
      return element instanceof Reference reference
          ? WorkspaceFiles.find(reference.span().path()).orElse(null)
          : null;
    }

    private Match[] matchesIn(@Nullable Path path) {
      return Stream.of(getElements())
          .filter(element -> spanOf(element).path().equals(path))
          .flatMap(element -> Stream.of(getMatches(element)))
          .toArray(Match[]::new);
    }
  }
}
