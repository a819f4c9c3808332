package dev.kiln.workspace;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.IEclipsePreferences;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;

/** The settings that belong to the user's machine, kept in the workspace's metadata. */
public final class StoredSettings {
  private static final int FORMAT = 1;
  private static final List<Runnable> LISTENERS = new CopyOnWriteArrayList<>();

  private StoredSettings() {}

  /** Hears, on any thread, of each change that can alter what a check finds. */
  public static void onChange(Runnable listener) {
    LISTENERS.add(listener);
  }

  public static void removeListener(Runnable listener) {
    LISTENERS.remove(listener);
  }

  static IEclipsePreferences root() {
    return InstanceScope.INSTANCE.getNode(WorkspacePlugin.ID);
  }

  /** Saves what was put under {@link #root}, and tells the listeners. */
  static void commit() {
    root().putInt("format", FORMAT);
    try {
      root().flush();
    } catch (BackingStoreException e) {
      ILog.get().error("Kiln's settings could not be saved", e);
    }
    LISTENERS.forEach(Runnable::run);
  }
}
