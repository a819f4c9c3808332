package dev.kiln.lang.tree;

import dev.kiln.lang.diagnostic.Severity;
import java.util.ArrayList;
import java.util.List;

/**
 * A diagnostic in terms of a top-level declaration's tokens, so that it can be kept while the text
 * around it moves. {@link PlacedDeclaration#place} gives it its spans.
 */
public record Finding(
    String id,
    Severity severity,
    String message,
    int first,
    int last,
    List<Remark> remarks,
    List<Remedy> remedies) {

  /** A note on another token of the same declaration. */
  public record Remark(String message, int first, int last) {}

  /** A fix. It is offered only if all of its tokens can be edited. */
  public record Remedy(String title, List<Edit> edits) {}

  /** A change to the text of a range of tokens. */
  public record Edit(Kind kind, int first, int last, String text) {
    /** Where the text goes. */
    public enum Kind {
      BEFORE,
      AFTER,
      REPLACE,
      /** Removes the tokens and the blanks before them, or else after them. */
      REMOVE
    }

    public static Edit before(int first, int last, String text) {
      return new Edit(Kind.BEFORE, first, last, text);
    }

    public static Edit after(int first, int last, String text) {
      return new Edit(Kind.AFTER, first, last, text);
    }

    public static Edit replace(int first, int last, String text) {
      return new Edit(Kind.REPLACE, first, last, text);
    }

    public static Edit remove(int first, int last) {
      return new Edit(Kind.REMOVE, first, last, "");
    }
  }

  public static Finding of(String id, Severity severity, String message, int first, int last) {
    return new Finding(id, severity, message, first, last, List.of(), List.of());
  }

  public Finding withRemark(String text, int from, int to) {
    List<Remark> more = new ArrayList<>(remarks);
    more.add(new Remark(text, from, to));
    return new Finding(id, severity, message, first, last, List.copyOf(more), remedies);
  }

  public Finding withRemedy(String title, Edit... edits) {
    List<Remedy> more = new ArrayList<>(remedies);
    more.add(new Remedy(title, List.of(edits)));
    return new Finding(id, severity, message, first, last, remarks, List.copyOf(more));
  }
}
