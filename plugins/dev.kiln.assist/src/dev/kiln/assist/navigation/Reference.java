package dev.kiln.assist.navigation;

import dev.kiln.assist.names.Mention;
import dev.kiln.lang.source.Span;
import java.util.Set;

/** A place that names a symbol or a macro. */
public record Reference(Span span, Role role) {
  /** What the place does. */
  public enum Role {
    DECLARATION,
    READ,
    WRITE,
    /** The same name in text that no program compiles: a skipped branch or an unused macro. */
    POSSIBLE
  }

  private static final Set<String> ASSIGNMENTS =
      Set.of("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>=");
  private static final Set<String> STEPS = Set.of("++", "--");

  static Reference of(Mention mention) {
    String before = mention.neighbour(-1);
    String after = mention.neighbour(1);
    boolean isWrite =
        (ASSIGNMENTS.contains(after) && !before.equals("*"))
            || STEPS.contains(after)
            || (STEPS.contains(before) && !Set.of("[", ".", "->").contains(after));
    return new Reference(
        mention.span(), mention.declares() ? Role.DECLARATION : isWrite ? Role.WRITE : Role.READ);
  }
}
