package dev.kiln.lang;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/**
 * What a host passes to {@code clBuildProgram}. Paths are absolute and normalised.
 *
 * @param sources joined in this order
 * @param includeFolders searched in this order
 * @param defines each macro's name, with its parameters if it has any, and its text
 * @param forcedIncludes read before the sources, as with {@code -include}
 * @param ignoreIncludes names, as an {@code #include} spells them, that count as empty files
 * @param options every other build option, such as {@code -cl-std=CL2.0}
 */
public record Program(
    List<Path> sources,
    List<Path> includeFolders,
    Map<String, String> defines,
    List<Path> forcedIncludes,
    List<String> ignoreIncludes,
    List<String> options) {

  /** A file with no configuration: its own folder is on the include path. */
  public static Program of(Path source) {
    Path file = source.toAbsolutePath().normalize();
    return new Program(
        List.of(file), List.of(file.resolveSibling("")), Map.of(), List.of(), List.of(), List.of());
  }
}
