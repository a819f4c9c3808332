package dev.kiln.lang.preprocessor;

import dev.kiln.lang.Program;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds and reads the files of one program, each once, so that all of an analysis agrees. */
final class IncludeFinder {
  /**
   * What an {@code #include} asks for.
   *
   * @param beside the including file, if its folder is searched first
   * @param firstFolder the index of the first include folder to search
   */
  record Request(String name, @Nullable Path beside, int firstFolder, Token first, Token last) {}

  /**
   * A file, or why there is none; an ignored include has neither.
   *
   * @param folder the index of the include folder that held it, or -1
   */
  record Result(@Nullable SourceFile file, int folder, @Nullable String failure) {
    boolean isMissing() {
      return NO_SUCH_FILE.equals(failure);
    }

    boolean isSameAs(Result other) {
      if (file == null || other.file == null) {
        return equals(other);
      }
      return file.path().equals(other.file.path()) && file.text().equals(other.file.text());
    }
  }

  private static final String NO_SUCH_FILE = "there is no such file";
  private static final Result MISSING = new Result(null, -1, NO_SUCH_FILE);

  private final Program program;
  private final Sources sources;
  private final Map<Path, Result> read = new HashMap<>();

  IncludeFinder(Program program, Sources sources) {
    this.program = program;
    this.sources = sources;
  }

  Result find(Request request) {
    if (program.ignoreIncludes().contains(request.name)) {
      return new Result(null, -1, null);
    }
    try {
      Path name = Path.of(request.name);
      if (name.isAbsolute()) {
        return read(name.normalize());
      }
      Result best =
          request.beside == null ? MISSING : read(request.beside.resolveSibling(name).normalize());
      List<Path> folders = program.includeFolders();
      for (int i = request.firstFolder; best.file == null && i < folders.size(); i++) {
        Result found = read(folders.get(i).resolve(name).normalize());
        best = found.isMissing() ? best : new Result(found.file, i, found.failure);
      }
      return best;
    } catch (InvalidPathException e) {
      return MISSING;
    }
  }

  Result read(Path path) {
    return read.computeIfAbsent(path, this::readSource);
  }

  private Result readSource(Path path) {
    try {
      SourceFile file = sources.read(path);
      String text = file.text();
      // A byte order mark of UTF-16, read as UTF-8.
      if (text.startsWith("\uFFFD\uFFFD") && text.indexOf('\0') >= 0) {
        return new Result(null, -1, "it is saved as UTF-16, and OpenCL compilers read UTF-8");
      }
      return new Result(file, -1, null);
    } catch (NoSuchFileException e) {
      return MISSING;
    } catch (AccessDeniedException e) {
      return new Result(null, -1, "permission is denied");
    } catch (IOException e) {
      String reason = e instanceof FileSystemException fault ? fault.getReason() : e.getMessage();
      return new Result(null, -1, Objects.requireNonNullElse(reason, e.toString()));
    }
  }
}
