package dev.kiln.ui.launch;

import dev.kiln.ui.Icons;
import dev.kiln.workspace.launch.LaunchMode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.jface.action.Action;
import org.eclipse.jface.action.IToolBarManager;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.ui.ISharedImages;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** A view's tool bar: each action, with the condition that enables it. */
public final class LaunchActions {
  private final Map<Action, BooleanSupplier> conditions = new LinkedHashMap<>();

  public static Action of(String text, Runnable work) {
    return new Action(text) {
      @Override
      public void run() {
        work.run();
      }
    };
  }

  public void add(String text, String icon, BooleanSupplier enabled, Runnable work) {
    add(text, Icons.descriptor(icon), enabled, work);
  }

  private void add(String text, ImageDescriptor icon, BooleanSupplier enabled, Runnable work) {
    Action action = of(text, work);
    action.setImageDescriptor(icon);
    conditions.put(action, enabled);
  }

  public void addTerminate(BooleanSupplier enabled, Runnable work) {
    ISharedImages images = PlatformUI.getWorkbench().getSharedImages();
    add("Terminate", images.getImageDescriptor(ISharedImages.IMG_ELCL_STOP), enabled, work);
  }

  public void addLaunch(
      String text, String icon, LaunchMode mode, Supplier<@Nullable ILaunchConfiguration> last) {
    add(
        text,
        icon,
        () -> last.get() != null,
        () ->
            Optional.ofNullable(last.get()).ifPresent(found -> LaunchCommands.launch(found, mode)));
  }

  public void fill(IToolBarManager bar) {
    conditions.keySet().forEach(bar::add);
  }

  public void update() {
    conditions.forEach((action, enabled) -> action.setEnabled(enabled.getAsBoolean()));
  }
}
