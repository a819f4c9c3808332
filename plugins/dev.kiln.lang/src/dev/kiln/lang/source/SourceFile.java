package dev.kiln.lang.source;

import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One version of a file's text, without a byte order mark. Lines and columns count from 1. */
public final class SourceFile {
  private final Path path;
  private final String text;
  private volatile int @Nullable [] lineStarts;

  public SourceFile(Path path, String text) {
    this.path = path;
    this.text = text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  public Path path() {
    return path;
  }

  public String text() {
    return text;
  }

  /** The next version. Its table of lines is shifted from this one's, not searched for again. */
  public SourceFile edited(int start, int end, String replacement) {
    String newText = String.join("", text.substring(0, start), replacement, text.substring(end));
    SourceFile next = new SourceFile(path, newText);
    int[] old = lineStarts;
    if (old != null && next.text.length() == newText.length()) {
      // A character on each side is searched again, since the edit may join or part a CR and a LF.
      int kept = lineOf(Math.max(0, start - 1));
      int firstShifted = lineOf(end + 1);
      int shift = newText.length() - text.length();
      int[] middle =
          next.findLineStarts(old[kept - 1], Math.min(end + shift + 1, newText.length()));
      int[] starts = Arrays.copyOf(old, kept - 1 + middle.length + old.length - firstShifted);
      System.arraycopy(middle, 0, starts, kept - 1, middle.length);
      for (int i = firstShifted; i < old.length; i++) {
        starts[kept - 1 + middle.length + i - firstShifted] = old[i] + shift;
      }
      next.lineStarts = starts;
    }
    return next;
  }

  public int lineCount() {
    return lineStarts().length;
  }

  public int lineOf(int offset) {
    int found = Arrays.binarySearch(lineStarts(), offset);
    return found >= 0 ? found + 1 : -found - 1;
  }

  /** The column in UTF-16 units, as Eclipse and the language server protocol count. */
  public int columnOf(int offset) {
    return offset - lineStart(lineOf(offset)) + 1;
  }

  public int lineStart(int line) {
    return lineStarts()[line - 1];
  }

  /** The offset of the line's break, or of the text's end. */
  public int lineEnd(int line) {
    if (line == lineCount()) {
      return text.length();
    }
    int next = lineStart(line + 1);
    return next - (text.startsWith("\r\n", next - 2) ? 2 : 1);
  }

  public Span span(int start, int end) {
    return new Span(this, start, end);
  }

  private int[] lineStarts() {
    int[] starts = lineStarts;
    if (starts == null) {
      starts = findLineStarts(0, text.length());
      lineStarts = starts;
    }
    return starts;
  }

  private int[] findLineStarts(int from, int to) {
    int[] starts = new int[16];
    starts[0] = from;
    int count = 1;
    for (int i = from; i < to; i++) {
      char c = text.charAt(i);
      if (c == '\n' || (c == '\r' && !text.startsWith("\n", i + 1))) {
        if (count == starts.length) {
          starts = Arrays.copyOf(starts, count * 2);
        }
        starts[count++] = i + 1;
      }
    }
    return Arrays.copyOf(starts, count);
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
