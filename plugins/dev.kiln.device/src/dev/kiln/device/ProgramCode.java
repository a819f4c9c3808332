package dev.kiln.device;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** What a driver makes a program from. */
public sealed interface ProgramCode {

  /**
   * Source code with all that it includes. The driver reads private copies and never the originals.
   *
   * @param text the string for {@code clCreateProgramWithSource}. It lies in no folder, so its
   *     includes are found through {@code includeFolders}, or by an absolute path that is a key of
   *     {@code files}
   * @param files the text of each file that an include could reach, by absolute path
   * @param defines each macro's name, with its parameters if it has any, and its text
   * @param options every other build option
   * @param ignoredIncludes names, as an {@code #include} spells them, that count as empty files
   */
  record Source(
      String text,
      Map<Path, String> files,
      List<Path> includeFolders,
      Map<String, String> defines,
      List<String> options,
      List<String> ignoredIncludes)
      implements ProgramCode {

    public static Source of(String text) {
      return new Source(text, Map.of(), List.of(), Map.of(), List.of(), List.of());
    }
  }

  /** A binary that the same kind of device and driver gave earlier. */
  record Binary(byte[] bytes) implements ProgramCode {}
}
