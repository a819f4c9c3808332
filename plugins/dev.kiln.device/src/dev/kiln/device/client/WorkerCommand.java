package dev.kiln.device.client;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The command line and environment of a worker. Whatever it or its driver leaves behind lands in
 * its folder.
 */
final class WorkerCommand {
  static final String CRASH_REPORT = "crash.log";

  private WorkerCommand() {}

  static ProcessBuilder of(Worker.Kind kind, Path folder) throws IOException {
    Path javaHome = Path.of(System.getProperty("java.home"));
    List<String> command = new ArrayList<>();
    // Oclgrind prints through C's buffered standard output, which Java cannot flush.
    Stream.of("/usr/bin/stdbuf", "/bin/stdbuf")
        .filter(tool -> Files.isExecutable(Path.of(tool)))
        .findFirst()
        .ifPresent(tool -> command.addAll(List.of(tool, "-o0")));
    command.addAll(
        List.of(
            javaHome.resolve("bin/java").toString(),
            "-XX:+UseSerialGC",
            "-XX:TieredStopAtLevel=1",
            "-XX:-UsePerfData",
            "-XX:+DisableAttachMechanism",
            "-Xms16m",
            // Compilers recurse deeply, and do so on the calling thread.
            "-Xss64m",
            "-XX:-CreateCoredumpOnCrash",
            "-XX:ErrorFile=" + CRASH_REPORT,
            "-XX:ErrorLogTimeout=5",
            "-Dfile.encoding=UTF-8",
            "-Djava.io.tmpdir=" + folder,
            "-cp",
            ClassPath.ofWorker().stream()
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator)),
            "dev.kiln.device.worker.WorkerMain",
            folder.toString()));
    if (Runtime.version().feature() >= 24) {
      command.add(command.indexOf("-cp"), "--enable-native-access=ALL-UNNAMED");
    }
    ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
    Map<String, String> environment = builder.environment();
    environment.keySet().retainAll(kind.environment().keySet());
    environment.putAll(kind.environment());
    isolate(environment, folder, javaHome);
    if (!kind.library().equals(Drivers.SYSTEM)) {
      showOnly(kind.library(), environment, folder);
    }
    return builder;
  }

  private static void isolate(Map<String, String> environment, Path folder, Path javaHome) {
    environment
        .keySet()
        .removeAll(List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS"));
    environment.put("TMPDIR", folder.toString());

    if (System.getProperty("os.name").equals("Linux")
        && Set.of("UTF-8", "ANSI_X3.4-1968").contains(System.getProperty("native.encoding"))) {
      // File names of any script, and a decimal point in printf.
      environment.put("LC_ALL", "C.UTF-8");
    }
    // Drivers replace the JVM's signal handlers. This library of the JDK chains theirs behind the
    // JVM's instead.
    String chaining = javaHome.resolve("lib/libjsig.so").toString();
    if (Files.exists(Path.of(chaining)) && !chaining.matches(".*[ :].*")) {
      environment.merge("LD_PRELOAD", chaining, (theirs, ours) -> ours + ":" + theirs);
    }
  }

  /**
   * The lib folder of a driver that brings its own C++ library, as conda's do. The JVM would
   * otherwise load the system's older one first.
   */
  private static Optional<Path> ownRuntime(Path library) {
    return Stream.iterate(library.getParent(), Objects::nonNull, Path::getParent)
        .limit(2)
        .filter(
            folder ->
                folder.endsWith("lib")
                    && !folder.startsWith("/usr/lib")
                    && !folder.startsWith("/lib"))
        .filter(folder -> Files.exists(folder.resolve("libstdc++.so.6")))
        .findFirst();
  }

  private static void showOnly(String library, Map<String, String> environment, Path folder)
      throws IOException {
    Path vendors = Files.createDirectory(folder.resolve("vendors"));
    Files.writeString(vendors.resolve("driver.icd"), library + "\n");
    environment.remove("OCL_ICD_FILENAMES");
    // Older Khronos loaders join folder and name with nothing between.
    environment.put("OCL_ICD_VENDORS", vendors + "/");
    ownRuntime(Path.of(library))
        .ifPresent(
            runtime ->
                environment.merge(
                    "LD_LIBRARY_PATH", runtime.toString(), (theirs, ours) -> theirs + ":" + ours));
    if (Drivers.isOclgrind(library)) {
      List.of("OCLGRIND_DATA_RACES", "OCLGRIND_UNIFORM_WRITES", "OCLGRIND_UNINITIALIZED")
          .forEach(check -> environment.putIfAbsent(check, "1"));
      environment.keySet().removeAll(List.of("OCLGRIND_LOG", "OCLGRIND_INTERACTIVE"));
    }
  }
}
