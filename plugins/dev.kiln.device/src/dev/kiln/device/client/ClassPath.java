package dev.kiln.device.client;

import java.io.File;
import java.net.URISyntaxException;
import java.net.URL;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Where the worker's classes are: in bundles, as jars or folders, or all in one jar. */
public final class ClassPath {
  private ClassPath() {}

  public static List<Path> ofWorker() {
    try {
      // By name and uninitialised, so that no native code is loaded into this process.
      Class<?> jocl =
          Class.forName("org.jocl.CLException", false, ClassPath.class.getClassLoader());
      return Stream.of(ClassPath.class, jocl).map(ClassPath::locationOf).distinct().toList();
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException("JOCL is not installed beside Kiln", e);
    }
  }

  private static Path locationOf(Class<?> type) {
    return toPath(type.getProtectionDomain().getCodeSource().getLocation());
  }

  static Path toPath(URL url) {
    // Equinox leaves its file URLs unescaped; the JDK escapes them.
    File literal = new File(url.getFile());
    try {
      return (literal.exists() ? literal.toPath() : Path.of(url.toURI())).toAbsolutePath();
    } catch (URISyntaxException e) {
      throw new IllegalStateException("Kiln's classes are not at " + url, e);
    }
  }
}
