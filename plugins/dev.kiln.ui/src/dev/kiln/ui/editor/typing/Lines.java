package dev.kiln.ui.editor.typing;

import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IRegion;

/** Reads a document at offsets that are known to lie in it. */
public final class Lines {
  private Lines() {}

  private interface Reading<T> {
    T read() throws BadLocationException;
  }

  public static String text(IDocument document, int start, int end) {
    return read(() -> document.get(start, end - start));
  }

  /** The line's index, from 0. */
  public static int indexAt(IDocument document, int offset) {
    return read(() -> document.getLineOfOffset(offset));
  }

  /** A line without its break. */
  public static IRegion region(IDocument document, int index) {
    return read(() -> document.getLineInformation(index));
  }

  public static int startAt(IDocument document, int offset) {
    return region(document, indexAt(document, offset)).getOffset();
  }

  public static int endAt(IDocument document, int offset) {
    return Math.max(offset, end(region(document, indexAt(document, offset))));
  }

  public static int end(IRegion region) {
    return region.getOffset() + region.getLength();
  }

  public static String textAt(IDocument document, int offset) {
    return text(document, startAt(document, offset), endAt(document, offset));
  }

  public static String indentAt(IDocument document, int offset) {
    String line = textAt(document, offset);
    return line.substring(0, line.length() - line.stripLeading().length());
  }

  private static <T> T read(Reading<T> reading) {
    try {
      return reading.read();
    } catch (BadLocationException e) {
      throw new IllegalArgumentException(e);
    }
  }
}
