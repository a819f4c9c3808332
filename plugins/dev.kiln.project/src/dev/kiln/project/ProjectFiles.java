package dev.kiln.project;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;

/** Lists a project's files. Hidden and unreadable folders are left out. */
public final class ProjectFiles {
  private ProjectFiles() {}

  public static boolean isKernelFile(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".cl");
  }

  /** The wanted files in a folder and the folders below it, sorted. */
  public static List<Path> under(Path folder, Predicate<Path> wanted) {
    return list(folder, Integer.MAX_VALUE, wanted);
  }

  /** The wanted files in the folder itself, sorted. */
  public static List<Path> in(Path folder, Predicate<Path> wanted) {
    return list(folder, 1, wanted);
  }

  private static List<Path> list(Path folder, int depth, Predicate<Path> wanted) {
    List<Path> files = new ArrayList<>();
    SimpleFileVisitor<Path> visitor =
        new SimpleFileVisitor<>() {
          @Override
          public FileVisitResult preVisitDirectory(Path below, BasicFileAttributes attributes) {
            return !below.equals(folder) && isHidden(below)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (attributes.isRegularFile() && !isHidden(file) && wanted.test(file)) {
              files.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException unreadable) {
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(folder, Set.of(FileVisitOption.FOLLOW_LINKS), depth, visitor);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    files.sort(null);
    return files;
  }

  private static boolean isHidden(Path path) {
    return String.valueOf(path.getFileName()).startsWith(".");
  }
}
