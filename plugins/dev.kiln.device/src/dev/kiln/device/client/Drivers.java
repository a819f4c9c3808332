package dev.kiln.device.client;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds the installed drivers as the OpenCL loader would, so that each can have workers of its own.
 */
final class Drivers {
  /** Stands for all the drivers, on systems where a worker cannot be shown just one. */
  static final String SYSTEM = "";

  private static final String OCLGRIND_LIBRARY = "liboclgrind-rt-icd.so";

  private Drivers() {}

  /** The drivers' libraries, with Oclgrind's last. */
  static List<String> libraries(Map<String, String> environment) {
    if (!System.getProperty("os.name").equals("Linux")) {
      return List.of(SYSTEM);
    }
    List<String> libraries = new ArrayList<>(split(environment.get("OCL_ICD_FILENAMES")));
    String vendors = environment.getOrDefault("OCL_ICD_VENDORS", "");
    Path folder = Path.of(environment.getOrDefault("OPENCL_VENDOR_PATH", "/etc/OpenCL/vendors"));
    if (vendors.isEmpty() || Files.isDirectory(Path.of(vendors))) {
      File[] files =
          (vendors.isEmpty() ? folder : Path.of(vendors))
              .toFile()
              .listFiles((parent, name) -> name.endsWith(".icd"));
      Stream.of(files == null ? new File[0] : files)
          .sorted()
          .forEach(file -> libraries.add(libraryIn(file.toPath())));
    } else if (vendors.endsWith(".icd")) {
      libraries.add(
          libraryIn(Files.exists(Path.of(vendors)) ? Path.of(vendors) : folder.resolve(vendors)));
    } else if (vendors.contains(".so")) {
      libraries.add(vendors);
    }
    if (libraries.stream().noneMatch(Drivers::isOclgrind)) {
      findOclgrind(environment).ifPresent(library -> libraries.add(library.toString()));
    }
    return libraries.stream()
        .filter(library -> !library.isEmpty())
        .map(
            library ->
                library.contains("/") ? Path.of(library).toAbsolutePath().toString() : library)
        .distinct()
        .sorted(Comparator.comparing(Drivers::isOclgrind))
        .toList();
  }

  static boolean isOclgrind(String library) {
    return library.contains("liboclgrind");
  }

  /**
   * Oclgrind registers no driver. Its library is in a lib folder beside the bin folder that holds
   * its command.
   */
  private static Optional<Path> findOclgrind(Map<String, String> environment) {
    List<Path> folders = new ArrayList<>();
    for (String bin :
        split(
            environment.getOrDefault("PATH", "") + ":/usr/local/bin:/usr/bin:/opt/oclgrind/bin")) {
      String multiarch =
          "lib/" + System.getProperty("os.arch").replace("amd64", "x86_64") + "-linux-gnu";
      prefixOf(Path.of(bin, "oclgrind"))
          .ifPresent(
              prefix ->
                  Stream.of("lib", "lib64", multiarch).map(prefix::resolve).forEach(folders::add));
    }
    split(environment.get("LD_LIBRARY_PATH")).forEach(folder -> folders.add(Path.of(folder)));
    return folders.stream()
        .flatMap(
            folder ->
                Stream.of(
                    folder.resolve(OCLGRIND_LIBRARY),
                    folder.resolve("oclgrind").resolve(OCLGRIND_LIBRARY)))
        .filter(Files::isRegularFile)
        .findFirst();
  }

  private static Optional<Path> prefixOf(Path command) {
    try {
      return Optional.of(command.toRealPath().resolveSibling("..").normalize());
    } catch (IOException absent) {
      return Optional.empty();
    }
  }

  private static String libraryIn(Path icdFile) {
    try {
      return Files.readString(icdFile).strip().lines().findFirst().orElse("");
    } catch (IOException unreadable) {
      return "";
    }
  }

  static List<String> split(@Nullable String pathList) {
    return Stream.of(Objects.requireNonNullElse(pathList, "").split(File.pathSeparator, -1))
        .filter(entry -> !entry.isEmpty())
        .toList();
  }
}
