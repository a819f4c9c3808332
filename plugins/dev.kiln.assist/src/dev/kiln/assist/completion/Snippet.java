package dev.kiln.assist.completion;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Text to insert. Lines after the first are indented by tabs, relative to the first.
 *
 * @param parts in order; placeholders with the same text are edited together
 */
public record Snippet(List<Part> parts) {
  private static final Pattern MARK = Pattern.compile("\\$\\{([^}]*)\\}");

  /** What a part of the text is. */
  public enum Role {
    TEXT,
    /** Text for the user to type over. */
    PLACEHOLDER,
    /** Where the caret ends; it has no text. */
    CARET
  }

  /** A run of the text. */
  public record Part(Role role, String text) {}

  public static Snippet plain(String text) {
    return new Snippet(List.of(new Part(Role.TEXT, text)));
  }

  /** A call with the caret between its parentheses, or after them if it takes nothing. */
  static Snippet call(String name, boolean hasParameters) {
    return hasParameters
        ? new Snippet(
            List.of(
                new Part(Role.TEXT, name + "("),
                new Part(Role.CARET, ""),
                new Part(Role.TEXT, ")")))
        : plain(name + "()");
  }

  /**
   * Reads a template, in which <code>${name}</code> is a placeholder and <code>${}</code> the
   * caret.
   */
  static Snippet parse(String template) {
    List<Part> parts = new ArrayList<>();
    int end = 0;
    for (Matcher mark = MARK.matcher(template); mark.find(); end = mark.end()) {
      parts.add(new Part(Role.TEXT, template.substring(end, mark.start())));
      parts.add(new Part(mark.group(1).isEmpty() ? Role.CARET : Role.PLACEHOLDER, mark.group(1)));
    }
    parts.add(new Part(Role.TEXT, template.substring(end)));
    return new Snippet(List.copyOf(parts));
  }

  /** The text, with each placeholder as it first appears. */
  public String text() {
    return parts.stream().map(Part::text).collect(Collectors.joining());
  }
}
