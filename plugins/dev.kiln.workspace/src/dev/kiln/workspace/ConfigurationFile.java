package dev.kiln.workspace;

import dev.kiln.build.AtomicFiles;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.project.KilnToml;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filebuffers.LocationKind;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;

/**
 * The kiln.toml that applies in a folder, or the one that would be made there.
 *
 * @param source its text when it was read
 */
public record ConfigurationFile(IContainer container, SourceFile source) {
  public static ConfigurationFile of(IContainer container) throws IOException {
    Path folder =
        WorkspaceFiles.path(container)
            .orElseThrow(() -> new NoSuchFileException(container.getFullPath().toString()));
    Path path =
        LiveChecks.shared()
            .checker()
            .finder()
            .configurationIn(folder)
            .map(toml -> toml.file().path())
            .orElse(folder.resolve(KilnToml.NAME));
    return new ConfigurationFile(container, read(path));
  }

  /** Writes the text if it differs. Edits made elsewhere are never overwritten. */
  public void save(String text) throws IOException, CoreException {
    if (text.equals(source.text())) {
      return;
    }
    Path path = source.path();
    Optional<IFile> file =
        WorkspaceFiles.path(container).equals(Optional.of(path.resolveSibling("")))
            ? Optional.of(container.getFile(IPath.fromPortableString(KilnToml.NAME)))
            : WorkspaceFiles.find(path);
    if (file.filter(ConfigurationFile::hasUnsavedEdits).isPresent()) {
      throw new IOException("kiln.toml has unsaved edits; save or close its editor first.");
    }
    if (!read(path).text().equals(source.text())) {
      throw new IOException("kiln.toml has changed since this page read it.");
    }
    byte[] bytes = text.getBytes(StandardCharsets.UTF_8);
    if (file.isPresent()) {
      file.get().write(bytes, true, false, true, null);
    } else {
      AtomicFiles.write(path, out -> out.write(bytes));
      StoredSettings.commit();
    }
  }

  private static SourceFile read(Path path) throws IOException {
    return Files.exists(path)
        ? Buffers.shared().saved().read(path)
        : new SourceFile(path, KilnToml.EMPTY_TEXT);
  }

  private static boolean hasUnsavedEdits(IFile file) {
    ITextFileBuffer buffer =
        FileBuffers.getTextFileBufferManager()
            .getTextFileBuffer(file.getFullPath(), LocationKind.IFILE);
    return buffer != null && buffer.isDirty();
  }
}
