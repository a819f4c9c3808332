package dev.kiln.assist;

import dev.kiln.lang.source.Sources;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.project.CheckedFile;
import dev.kiln.project.FileChecker;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.io.TempDir;

/** A folder of real files, in one of which {@code @@} marks the caret. */
public abstract class ProjectCase {
  private static final String CARET = "@@";

  @TempDir protected Path root;
  protected final FileChecker checker = new FileChecker(Sources.disk());
  protected int caret;
  private int nextTime = 1;

  protected Path write(String name, String text) {
    try {
      Path file = root.resolve(name);
      Files.createDirectories(file.getParent());
      Files.writeString(file, text);
      // Two writes within one tick of the clock must not look like one.
      return Files.setLastModifiedTime(file, FileTime.fromMillis(1000L * nextTime++));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  protected CheckedFile open(String text) {
    return open("main.cl", text);
  }

  protected CheckedFile open(String name, String text) {
    caret = text.indexOf(CARET);
    Path file = write(name, text.replace(CARET, ""));
    checker.filesChanged();
    return checker.check(file);
  }

  /** Such as {@code main.cl:3:5}. */
  protected String place(Span span) {
    return root.relativize(span.path()) + ":" + span.line() + ":" + span.column();
  }

  /** The new text of each file that the edits change, by name. */
  protected Map<String, String> applied(List<TextEdit> edits) {
    Map<String, String> texts = new TreeMap<>();
    edits.stream()
        .collect(Collectors.groupingBy(edit -> edit.span().path()))
        .forEach(
            (path, own) ->
                texts.put(
                    root.relativize(path).toString(),
                    Edits.apply(own.get(0).span().file().text(), own)));
    return texts;
  }
}
