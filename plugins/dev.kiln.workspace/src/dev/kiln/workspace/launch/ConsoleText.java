package dev.kiln.workspace.launch;

import org.eclipse.core.runtime.ListenerList;
import org.eclipse.debug.core.IStreamListener;
import org.eclipse.debug.core.model.IStreamMonitor;
import org.eclipse.debug.core.model.IStreamsProxy;
import org.jspecify.annotations.Nullable;

/** What a launch prints, for a user who asks the Common tab for a console or an output file. */
final class ConsoleText implements IStreamsProxy, IStreamMonitor {
  private final ListenerList<IStreamListener> listeners = new ListenerList<>();
  private final StringBuilder contents = new StringBuilder();

  synchronized void append(String text) {
    contents.append(text);
    listeners.forEach(listener -> listener.streamAppended(text, this));
  }

  @Override
  public synchronized String getContents() {
    return contents.toString();
  }

  @Override
  public void addListener(IStreamListener listener) {
    listeners.add(listener);
  }

  @Override
  public void removeListener(IStreamListener listener) {
    listeners.remove(listener);
  }

  @Override
  public IStreamMonitor getOutputStreamMonitor() {
    return this;
  }

  @Override
  public @Nullable IStreamMonitor getErrorStreamMonitor() {
    return null;
  }

  @Override
  public void write(String input) {
    // A kernel has no standard input.
  }
}
