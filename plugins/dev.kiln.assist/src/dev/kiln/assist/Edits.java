package dev.kiln.assist;

import dev.kiln.lang.source.TextEdit;
import java.util.Comparator;
import java.util.List;

/** Applies text edits. */
public final class Edits {
  private Edits() {}

  /** The text after edits that do not overlap, given in any order. */
  public static String apply(String text, List<TextEdit> edits) {
    StringBuilder result = new StringBuilder(text.length());
    int copied = 0;
    for (TextEdit edit :
        edits.stream().sorted(Comparator.comparingInt(each -> each.span().start())).toList()) {
      result.append(text, copied, edit.span().start()).append(edit.replacement());
      copied = edit.span().end();
    }
    return result.append(text, copied, text.length()).toString();
  }
}
