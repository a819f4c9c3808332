package dev.kiln.ui.launch;

import org.eclipse.core.runtime.IAdapterFactory;
import org.eclipse.debug.ui.actions.ILaunchable;

/** Run As is offered only on objects that are declared to adapt to {@link ILaunchable}. */
public final class Launchables implements IAdapterFactory {
  @Override
  public <T> T getAdapter(Object element, Class<T> type) {
    return type.cast(new ILaunchable() {});
  }

  @Override
  public Class<?>[] getAdapterList() {
    return new Class<?>[] {ILaunchable.class};
  }
}
