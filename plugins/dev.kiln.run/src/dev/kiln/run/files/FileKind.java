package dev.kiln.run.files;

import dev.kiln.run.data.DataException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Locale;

/** The kinds of data file, told by extension. */
public enum FileKind {
  NPY("npy"),
  CSV("csv|tsv|txt"),
  PNG("png"),
  JPEG("jpe?g"),
  RAW("raw|bin|dat|data|[fiu](8|16|32|64)|");

  private final String extensions;

  FileKind(String extensions) {
    this.extensions = extensions;
  }

  public static FileKind of(Path file) {
    String name = String.valueOf(file.getFileName());
    String extension =
        name.contains(".")
            ? name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT)
            : "";
    return Arrays.stream(values())
        .filter(kind -> extension.matches(kind.extensions))
        .findFirst()
        .orElseThrow(
            () ->
                new DataException(
                    "'."
                        + extension
                        + "' is not a kind of data file; those are .npy, .csv, .png, .jpg, and .raw or .bin for plain bytes"));
  }

  public boolean isPicture() {
    return this == PNG || this == JPEG;
  }
}
