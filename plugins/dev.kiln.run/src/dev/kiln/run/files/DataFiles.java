package dev.kiln.run.files;

import dev.kiln.build.AtomicFiles;
import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Encoder;
import dev.kiln.run.data.MappedFile;
import dev.kiln.run.data.Scratch;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.OptionalLong;

/** Loads and saves arrays. Data that does not fit raises {@link DataException}. */
public final class DataFiles {
  private DataFiles() {}

  /**
   * The file's contents as elements of a type. A picture or a NumPy array brings its extent.
   *
   * @param count how many elements are wanted, if that is known; it only settles what is ambiguous
   */
  public static DataArray load(
      Path file, ElementType type, OptionalLong count, Scratch scratch, Cancellation cancellation)
      throws IOException {
    FileKind kind = FileKind.of(file);
    requirePlainFile(file);
    return switch (kind) {
      case NPY -> NpyReader.read(file, type, scratch);
      case CSV -> CsvReader.read(file, type, count, scratch, cancellation);
      case PNG, JPEG -> Picture.read(file).as(type, count);
      case RAW -> raw(scratch.map(file, 0), type);
    };
  }

  /** Saves atomically, in the format that the extension names. */
  public static void save(DataArray array, Path file, Cancellation cancellation)
      throws IOException {
    FileKind kind = requireSavable(array, file);
    try (AtomicFiles.Draft draft = draftOf(file)) {
      switch (kind) {
        case CSV ->
            CsvWriter.write(
                array,
                draft.path(),
                String.valueOf(file).endsWith(".tsv") ? '\t' : ',',
                cancellation);
        case PNG -> PngWriter.write(array, draft.path());
        default -> {
          try (FileChannel channel = FileChannel.open(draft.path(), StandardOpenOption.WRITE)) {
            channel.write(
                ByteBuffer.wrap(kind == FileKind.NPY ? NpyHeader.of(array) : new byte[0]));
            Encoder.write(
                array,
                kind == FileKind.NPY ? array.type().dense() : array.type(),
                channel,
                cancellation);
          }
        }
      }
      draft.commit();
    }
  }

  /** The start of a save, which also makes the file's folder. */
  public static AtomicFiles.Draft draftOf(Path file) throws IOException {
    if (!Files.isDirectory(file.resolveSibling(""))) {
      Files.createDirectories(file.resolveSibling(""));
    }
    return AtomicFiles.draftOf(file);
  }

  /** What to write before the device's own bytes to make this file, if that is all it takes. */
  public static Optional<byte[]> headerBeforeDeviceBytes(DataArray array, Path file) {
    return switch (FileKind.of(file)) {
      case RAW -> Optional.of(new byte[0]);
      case NPY ->
          array.type().dense().isLaidOutLike(array.type())
              ? Optional.of(NpyHeader.of(array))
              : Optional.empty();
      default -> Optional.empty();
    };
  }

  /** Refuses a format that cannot hold the array. It reads no element. */
  public static FileKind requireSavable(DataArray array, Path file) {
    FileKind kind = FileKind.of(file);
    if (kind == FileKind.JPEG) {
      throw new DataException("JPEG would lose detail; save as .png");
    } else if (kind == FileKind.PNG) {
      PngWriter.requirePicture(array);
    }
    return kind;
  }

  /** Whether loading the file would give back every number that was saved to it. */
  public static boolean keepsExactly(DataArray array, Path file) {
    FileKind kind = FileKind.of(file);
    return !kind.isPicture() || (kind == FileKind.PNG && PngWriter.isExact(array));
  }

  /** Why a file could not be read or written, without its name. */
  public static String reason(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "there is no such file";
    } else if (failure instanceof AccessDeniedException) {
      return "permission is denied";
    }
    return failure instanceof FileSystemException system && system.getReason() != null
        ? system.getReason()
        : String.valueOf(failure.getMessage());
  }

  /** A pipe or a device could block for ever. */
  public static void requirePlainFile(Path file) throws IOException {
    if (!Files.isRegularFile(file)) {
      throw Files.exists(file)
          ? new FileSystemException(file.toString(), null, "it is not a plain file")
          : new NoSuchFileException(file.toString());
    }
  }

  private static DataArray raw(MappedFile bytes, ElementType type) {
    if (bytes.length() % type.bytes() != 0) {
      throw new DataException(
          "its %d bytes are not a whole number of %s elements, which take %d bytes each"
              .formatted(bytes.length(), type, type.bytes()));
    }
    return DataArray.of("", type, bytes.length() / type.bytes(), new Cells.Stored(bytes, type));
  }
}
