package dev.kiln.workspace;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBufferManager;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentExtension4;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.text.ISynchronizable;
import org.jspecify.annotations.Nullable;

/** The text of files as editors hold it, saved or not, and the disk's for all others. */
public final class Buffers implements Sources {
  private static final Buffers SHARED = new Buffers().tracking();

  private final Sources disk = Sources.disk();
  private final Map<IFileBuffer, OpenFile> byBuffer = new ConcurrentHashMap<>();
  private final Map<Path, OpenFile> byPath = new ConcurrentHashMap<>();
  private final List<Consumer<Path>> editListeners = new CopyOnWriteArrayList<>();
  private final List<Consumer<Path>> openListeners = new CopyOnWriteArrayList<>();

  private Buffers() {}

  public static Buffers shared() {
    return SHARED;
  }

  @Override
  public SourceFile read(Path path) throws IOException {
    OpenFile open = byPath.get(path);
    return open == null ? disk.read(path) : open.snapshot();
  }

  public Sources saved() {
    return disk;
  }

  /**
   * Whether an editor holds the file. A refactoring opens buffers too, but only editors ask for
   * theirs to be tied to the UI thread, which they do just after opening them.
   */
  public boolean isOpen(Path path) {
    OpenFile open = byPath.get(path);
    return open != null && open.buffer.isSynchronizationContextRequested();
  }

  /** Hears of each edit, and of each close, which drops unsaved edits. */
  public void onEdit(Consumer<Path> listener) {
    editListeners.add(listener);
  }

  public void onOpen(Consumer<Path> listener) {
    openListeners.add(listener);
  }

  private Buffers tracking() {
    ITextFileBufferManager manager = FileBuffers.getTextFileBufferManager();
    manager.addFileBufferListener(
        new BufferLifeListener() {
          @Override
          public void bufferCreated(IFileBuffer buffer) {
            opened(buffer);
          }

          @Override
          public void bufferDisposed(IFileBuffer buffer) {
            closed(buffer);
          }
        });
    Stream.of(manager.getFileBuffers(), manager.getFileStoreFileBuffers())
        .flatMap(Stream::of)
        .forEach(this::opened);
    return this;
  }

  private void opened(IFileBuffer buffer) {
    Optional<Path> path = pathOf(buffer);
    if (path.isPresent() && buffer instanceof ITextFileBuffer text) {
      OpenFile open = new OpenFile(path.get(), text);
      if (byBuffer.putIfAbsent(buffer, open) == null) {
        byPath.put(open.path, open);
        open.document.addDocumentListener(open);
        openListeners.forEach(listener -> listener.accept(open.path));
      }
    }
  }

  private void closed(IFileBuffer buffer) {
    OpenFile open = byBuffer.remove(buffer);
    if (open != null) {
      open.document.removeDocumentListener(open);
      byPath.remove(open.path, open);
      editListeners.forEach(listener -> listener.accept(open.path));
    }
  }

  private static Optional<Path> pathOf(IFileBuffer buffer) {
    IFileStore store = buffer.getFileStore();
    URI uri = store == null ? null : store.toURI();
    return uri != null && "file".equals(uri.getScheme())
        ? Optional.of(Path.of(uri).normalize())
        : Optional.empty();
  }

  private final class OpenFile implements IDocumentListener {
    private final Path path;
    private final ITextFileBuffer buffer;
    private final IDocument document;
    private @Nullable SourceFile snapshot;
    private long stamp;
    private volatile boolean wasChanged;

    OpenFile(Path path, ITextFileBuffer buffer) {
      this.path = path;
      this.buffer = buffer;
      document = buffer.getDocument();
      // With a lock, a file buffer's document can be read from any thread.
      if (document instanceof ISynchronizable shared && shared.getLockObject() == null) {
        shared.setLockObject(new Object());
      }
    }

    /** The same object while the text is the same, which is how the front end sees no change. */
    SourceFile snapshot() {
      Object lock = document instanceof ISynchronizable shared ? shared.getLockObject() : null;
      synchronized (lock == null ? this : lock) {
        long now = ((IDocumentExtension4) document).getModificationStamp();
        if (snapshot == null || now != stamp || wasChanged) {
          wasChanged = false;
          snapshot = new SourceFile(path, document.get());
          stamp = now;
        }
        return snapshot;
      }
    }

    @Override
    public void documentAboutToBeChanged(DocumentEvent event) {}

    @Override
    public void documentChanged(DocumentEvent event) {
      // A reload can bring new text under an old stamp.
      wasChanged = true;
      editListeners.forEach(listener -> listener.accept(path));
    }
  }
}
