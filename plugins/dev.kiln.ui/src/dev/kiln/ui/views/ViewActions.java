package dev.kiln.ui.views;

import dev.kiln.ui.Icons;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IAction;
import org.eclipse.jface.action.MenuManager;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.Viewer;
import org.eclipse.swt.dnd.Clipboard;
import org.eclipse.swt.dnd.TextTransfer;
import org.eclipse.swt.dnd.Transfer;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.IViewPart;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.actions.ActionFactory;
import org.jspecify.annotations.Nullable;

/** What Kiln's plain views have in common. */
public final class ViewActions {
  private ViewActions() {}

  public static IAction of(String label, String icon, Runnable work) {
    return new Action(label, Icons.descriptor(icon)) {
      @Override
      public void run() {
        work.run();
      }
    };
  }

  /** The view's answer to Edit > Copy. */
  public static IAction copy(IViewPart view, Supplier<String> text) {
    IAction copy =
        new Action(
            "Copy",
            PlatformUI.getWorkbench()
                .getSharedImages()
                .getImageDescriptor(ISharedImages.IMG_TOOL_COPY)) {
          @Override
          public void run() {
            toClipboard(text.get());
          }
        };
    view.getViewSite().getActionBars().setGlobalActionHandler(ActionFactory.COPY.getId(), copy);
    return copy;
  }

  public static void toClipboard(String text) {
    if (!text.isEmpty()) {
      Clipboard clipboard = new Clipboard(Display.getCurrent());
      clipboard.setContents(new Object[] {text}, new Transfer[] {TextTransfer.getInstance()});
      clipboard.dispose();
    }
  }

  /** Puts actions in the view's tool bar and in the viewer's context menu. */
  public static void install(IViewPart view, Viewer viewer, List<IAction> actions) {
    MenuManager menu = new MenuManager();
    for (IAction action : actions) {
      view.getViewSite().getActionBars().getToolBarManager().add(action);
      menu.add(action);
    }
    viewer.getControl().setMenu(menu.createContextMenu(viewer.getControl()));
  }

  /** Content for a tree whose input is the list of its roots. */
  public static <T> ITreeContentProvider treeOf(Class<T> type, Function<T, List<T>> children) {
    return new ITreeContentProvider() {
      @Override
      public Object[] getElements(Object roots) {
        return ((List<?>) roots).toArray();
      }

      @Override
      public Object[] getChildren(Object row) {
        return children.apply(type.cast(row)).toArray();
      }

      @Override
      public @Nullable Object getParent(Object row) {
        return null;
      }

      @Override
      public boolean hasChildren(Object row) {
        return getChildren(row).length > 0;
      }
    };
  }
}
