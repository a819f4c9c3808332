package dev.kiln.ui.editor.outline;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.reading.Outline;
import dev.kiln.assist.reading.OutlineItem;
import dev.kiln.lang.source.Span;
import dev.kiln.ui.Editors;
import dev.kiln.ui.Icons;
import dev.kiln.ui.editor.KernelReference;
import dev.kiln.ui.editor.NameLooks;
import dev.kiln.ui.editor.OpenClEditor;
import dev.kiln.ui.editor.popups.Chooser;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.action.Separator;
import org.eclipse.jface.text.IRegion;
import org.eclipse.jface.text.Region;
import org.eclipse.jface.viewers.ILazyTreeContentProvider;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TreeViewer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchActionConstants;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.jspecify.annotations.Nullable;

/** The Outline view's page. Its tree is virtual: only rows on the screen cost anything. */
public final class OutlinePage extends ContentOutlinePage {
  private final OpenClEditor editor;
  private OutlineTree tree = OutlineTree.EMPTY;
  private boolean sorted;
  private boolean followingCaret;

  public OutlinePage(OpenClEditor editor) {
    this.editor = editor;
  }

  @Override
  protected int getTreeStyle() {
    return SWT.SINGLE | SWT.V_SCROLL | SWT.VIRTUAL;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    TreeViewer viewer = getTreeViewer();
    viewer.setUseHashlookup(true);
    viewer.setContentProvider(new Rows());
    OutlineLabels.install(viewer, row -> ((Row) row).item());
    viewer.setInput(new Row(OutlineTree.ROOT));
    MenuManager menu = new MenuManager();
    menu.add(new Separator(IWorkbenchActionConstants.MB_ADDITIONS));
    viewer.getTree().setMenu(menu.createContextMenu(viewer.getTree()));
    getSite().registerContextMenu(OpenClEditor.ID + ".outline", menu, viewer);
    getSite().setSelectionProvider(viewer);
    Action sort =
        new Action("Sort by Name", IAction.AS_CHECK_BOX) {
          @Override
          public void run() {
            sorted = isChecked();
            update();
          }
        };
    sort.setImageDescriptor(Icons.descriptor("sort"));
    getSite().getActionBars().getToolBarManager().add(sort);
    update();
  }

  public static Chooser.Choice choiceOf(OutlineItem item) {
    return new Chooser.Choice(
        item.name(),
        item.detail(),
        NameLooks.iconOf(item.kind()),
        () -> Editors.open(item.nameSpan()));
  }

  public void update() {
    boolean byName = sorted;
    if (isShowing()) {
      editor.ask(checked -> new OutlineTree(Outline.of(checked), byName), this::show);
    }
  }

  public void followCaret() {
    if (!isShowing() || getControl().isFocusControl()) {
      return;
    }
    Optional<String> key = tree.keyAt(editor.caret());
    IStructuredSelection wanted = new StructuredSelection(key.map(Row::new).stream().toList());
    TreeViewer viewer = getTreeViewer();
    if (!wanted.toList().equals(viewer.getStructuredSelection().toList())) {
      followingCaret = true;
      key.ifPresent(
          row ->
              viewer.replace(
                  viewer.getInput(), tree.childrenOf(OutlineTree.ROOT).indexOf(row), new Row(row)));
      viewer.setSelection(wanted, true);
      followingCaret = false;
    }
  }

  private boolean isShowing() {
    return getControl() != null && !getControl().isDisposed();
  }

  private void show(OutlineTree next) {
    boolean same = next.looksLike(tree);
    tree = next;
    if (!same && isShowing()) {
      followingCaret = true;
      getTreeViewer().refresh();
      fillRowsOnScreen();
      followingCaret = false;
    }
    followCaret();
  }

  /** Filling and painting them in one event would take longer than a frame. */
  private void fillRowsOnScreen() {
    Tree rows = getTreeViewer().getTree();
    TreeItem top = rows.getTopItem();
    int first = top == null || top.getParentItem() != null ? 0 : rows.indexOf(top);
    int end =
        Math.min(
            rows.getItemCount(), first + 1 + rows.getSize().y / Math.max(1, rows.getItemHeight()));
    for (int index = first; index < end; index++) {
      String unused = rows.getItem(index).getText();
    }
  }

  @Override
  public void selectionChanged(SelectionChangedEvent event) {
    super.selectionChanged(event);
    if (!followingCaret && event.getStructuredSelection().getFirstElement() instanceof Row row) {
      row.item()
          .map(OutlineItem::nameSpan)
          .ifPresent(name -> editor.selectAndReveal(name.start(), name.length()));
    }
  }

  private final class Row implements IAdaptable {
    private final String key;

    Row(String key) {
      this.key = key;
    }

    Optional<OutlineItem> item() {
      return tree.item(key);
    }

    @Override
    public <T> @Nullable T getAdapter(Class<T> type) {
      OutlineItem item = item().orElse(null);
      if (item == null) {
        return null;
      }
      Span name = item.nameSpan();
      if (type == KernelReference.class && item.kind() == NameKind.KERNEL) {
        return type.cast(new KernelReference(name.path(), item.name()));
      }
      if (type == IRegion.class) {
        return type.cast(new Region(name.start(), name.length()));
      }
      return type == IResource.class ? editor.getEditorInput().getAdapter(type) : null;
    }

    @Override
    public boolean equals(Object other) {
      return other instanceof Row row && row.key.equals(key);
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }
  }

  private final class Rows implements ILazyTreeContentProvider {
    @Override
    public void updateElement(Object parent, int index) {
      List<String> keys = tree.childrenOf(((Row) parent).key);
      if (index < keys.size()) {
        Row row = new Row(keys.get(index));
        getTreeViewer().replace(parent, index, row);
        updateChildCount(row, -1);
      }
    }

    @Override
    public void updateChildCount(Object element, int shown) {
      int count = tree.childrenOf(((Row) element).key).size();
      if (count != shown) {
        getTreeViewer().setChildCount(element, count);
      }
    }

    @Override
    public @Nullable Object getParent(Object element) {
      String parent = OutlineTree.parentOf(((Row) element).key);
      return parent == null ? null : new Row(parent);
    }
  }
}
