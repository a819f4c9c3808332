package dev.kiln.workspace;

import dev.kiln.lang.Program;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.lang.source.Sources;
import dev.kiln.lang.targets.Target;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.ResourcesPlugin;
import org.jspecify.annotations.Nullable;

/** Checks files as editors hold them, for their projects' devices and the user's severities. */
public final class LiveChecks {
  private static final LiveChecks SHARED = new LiveChecks().listening();

  /** Hears, on any thread, that results may be out of date. It must return at once. */
  public interface Listener {
    /** A buffer was edited or closed, or a file was saved or deleted. */
    void fileChanged(Path file);

    /** Devices, severities, or which files there are. */
    void everythingChanged();
  }

  private final FileChecker checker = new FileChecker(Buffers.shared());
  private final List<Listener> listeners = new CopyOnWriteArrayList<>();

  private LiveChecks() {}

  public static LiveChecks shared() {
    return SHARED;
  }

  public Sources sources() {
    return checker.sources();
  }

  public FileChecker checker() {
    return checker;
  }

  /** Blocks, but never for a driver. */
  public CheckedFile check(Path file, @Nullable Program picked, Cancellation cancellation) {
    return checker.check(file, picked, targetOf(file), CheckPreferences.settings(), cancellation);
  }

  public Target targetOf(Path file) {
    return WorkspaceFiles.find(file)
        .map(found -> DeviceChoice.target(found.getProject()))
        .orElse(Target.generic());
  }

  public void addListener(Listener listener) {
    listeners.add(listener);
  }

  public void removeListener(Listener listener) {
    listeners.remove(listener);
  }

  private LiveChecks listening() {
    Buffers.shared().onEdit(file -> listeners.forEach(listener -> listener.fileChanged(file)));
    StoredSettings.onChange(() -> listeners.forEach(Listener::everythingChanged));
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(this::resourcesChanged, IResourceChangeEvent.POST_CHANGE);
    return this;
  }

  private void resourcesChanged(IResourceChangeEvent event) {
    FileChanges changes = FileChanges.of(event.getDelta());
    if (changes.isEmpty()) {
      return;
    }
    checker.filesChanged();
    for (Listener listener : listeners) {
      if (changes.addsOrRemoves()) {
        listener.everythingChanged();
      } else {
        changes.files().forEach(listener::fileChanged);
      }
    }
  }
}
