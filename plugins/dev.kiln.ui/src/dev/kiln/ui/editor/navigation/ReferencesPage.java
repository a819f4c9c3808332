package dev.kiln.ui.editor.navigation;

import dev.kiln.assist.navigation.Reference;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.ui.Editors;
import dev.kiln.ui.editor.popups.Chooser;
import dev.kiln.ui.editor.popups.NameAndDetail;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.search.ui.text.AbstractTextSearchResult;
import org.eclipse.search.ui.text.AbstractTextSearchViewPage;
import org.eclipse.search.ui.text.Match;
import org.eclipse.ui.texteditor.ITextEditor;
import org.jspecify.annotations.Nullable;

/** Lists references in the Search view: a row for each file, and under it one for each place. */
public final class ReferencesPage extends AbstractTextSearchViewPage {
  private Map<Path, List<Object>> byFile = Map.of();

  public ReferencesPage() {
    super(FLAG_LAYOUT_TREE);
  }

  @Override
  protected void configureTreeViewer(TreeViewer viewer) {
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(new Rows());
    viewer.setLabelProvider(NameAndDetail.labels(Object.class, this::lookOf));
  }

  @Override
  protected void configureTableViewer(TableViewer viewer) {
    throw new IllegalStateException("This page has only a tree");
  }

  @Override
  protected void elementsChanged(Object[] elements) {
    clear();
  }

  @Override
  protected void clear() {
    getViewer().refresh();
    if (getViewer() instanceof TreeViewer tree
        && getInput() != null
        && getInput().getMatchCount() < 200) {
      tree.expandAll();
    }
  }

  @Override
  protected void showMatch(Match match, int offset, int length, boolean activate) {
    Editors.open(ReferenceSearch.spanOf(match.getElement()).path(), activate)
        .map(part -> Adapters.adapt(part, ITextEditor.class))
        .ifPresent(editor -> editor.selectAndReveal(offset, length));
  }

  private Chooser.Choice lookOf(Object element) {
    if (element instanceof Reference reference) {
      Span span = reference.span();
      SourceFile file = span.file();
      String line =
          file.text().substring(file.lineStart(span.line()), file.lineEnd(span.line())).strip();
      String role =
          switch (reference.role()) {
            case READ -> "";
            case WRITE -> "write";
            case DECLARATION -> "declaration";
            case POSSIBLE -> "not compiled";
          };
      return new Chooser.Choice(
          span.line() + ": " + line.substring(0, Math.min(line.length(), 200)),
          role,
          "parameter",
          () -> {});
    }
    Path path = (Path) element;
    String detail = "(" + byFile.getOrDefault(path, List.of()).size() + ")  " + path.getParent();
    return new Chooser.Choice(String.valueOf(path.getFileName()), detail, "file", () -> {});
  }

  private final class Rows implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      byFile =
          Stream.of(((AbstractTextSearchResult) input).getElements())
              .sorted(Comparator.comparing(element -> ReferenceSearch.spanOf(element).start()))
              .collect(
                  Collectors.groupingBy(
                      element -> ReferenceSearch.spanOf(element).path(),
                      TreeMap::new,
                      Collectors.toList()));
      return byFile.keySet().toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
      return parent instanceof Path path
          ? byFile.getOrDefault(path, List.of()).toArray()
          : new Object[0];
    }

    @Override
    public @Nullable Object getParent(Object element) {
      return element instanceof Reference reference ? reference.span().path() : null;
    }

    @Override
    public boolean hasChildren(Object element) {
      return element instanceof Path;
    }
  }
}
