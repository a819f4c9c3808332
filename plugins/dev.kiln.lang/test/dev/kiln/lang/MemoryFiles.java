package dev.kiln.lang;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Sources;
import java.io.IOException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Files in memory and a front end over them. The first file put is the program. */
public final class MemoryFiles implements Sources {
  private static final Path ROOT = Path.of("/project").toAbsolutePath();

  private final Map<Path, SourceFile> files = new LinkedHashMap<>();
  private final Frontend frontend = new Frontend(this);

  public static Analysis analyze(String text) {
    return new MemoryFiles().put("main.cl", text).analyze();
  }

  public static Path path(String name) {
    return ROOT.resolve(name);
  }

  /** Each diagnostic as {@code id@text}, where the text is that of its range. */
  public static List<String> errorsOf(Analysis analysis) {
    return analysis.diagnostics().stream()
        .filter(Diagnostic::isError)
        .map(error -> error.id() + "@" + error.span().text())
        .toList();
  }

  public MemoryFiles put(String name, String text) {
    files.put(path(name), new SourceFile(path(name), text));
    return this;
  }

  public Analysis analyze() {
    return frontend.analyze(program());
  }

  public Analysis analyzeFromScratch() {
    return new Frontend(this).analyze(program());
  }

  private Program program() {
    return Program.of(files.keySet().iterator().next());
  }

  @Override
  public SourceFile read(Path path) throws IOException {
    SourceFile file = files.get(path);
    if (file == null) {
      throw new NoSuchFileException(path.toString());
    }
    return file;
  }
}
