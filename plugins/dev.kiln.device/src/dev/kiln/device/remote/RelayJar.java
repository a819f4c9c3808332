package dev.kiln.device.remote;

import dev.kiln.device.client.ClassPath;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Packs this plug-in and JOCL, and nothing else of Kiln, for a remote machine. */
final class RelayJar {
  private static final Pattern NEEDED =
      Pattern.compile("dev/kiln/device/.*|org/jocl/.*|lib/libJOCL.*");

  private static byte @Nullable [] packed;

  private RelayJar() {}

  static synchronized byte[] bytes() throws IOException {
    if (packed == null) {
      ByteArrayOutputStream bytes = new ByteArrayOutputStream();
      try (ZipOutputStream jar = new ZipOutputStream(bytes)) {
        jar.setLevel(1);
        for (Path entry : ClassPath.ofWorker()) {
          if (Files.isDirectory(entry)) {
            addFolder(entry, jar);
          } else {
            addJar(entry, jar);
          }
        }
      }
      packed = bytes.toByteArray();
    }
    return packed;
  }

  private static void addFolder(Path folder, ZipOutputStream jar) throws IOException {
    try (Stream<Path> files = Files.walk(folder, FileVisitOption.FOLLOW_LINKS)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        String name = folder.relativize(file).toString().replace('\\', '/');
        if (NEEDED.matcher(name).matches()) {
          jar.putNextEntry(new ZipEntry(name));
          Files.copy(file, jar);
        }
      }
    }
  }

  private static void addJar(Path file, ZipOutputStream jar) throws IOException {
    try (ZipFile source = new ZipFile(file.toFile())) {
      for (ZipEntry entry :
          source.stream().filter(each -> NEEDED.matcher(each.getName()).matches()).toList()) {
        jar.putNextEntry(new ZipEntry(entry.getName()));
        source.getInputStream(entry).transferTo(jar);
      }
    }
  }
}
