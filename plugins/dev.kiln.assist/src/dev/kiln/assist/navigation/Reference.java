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
    Role role =
        mention.declares()
            ? Role.DECLARATION
            : roleBetween(mention.neighbour(-1), mention.neighbour(1));
    return new Reference(mention.span(), role);
  }

  /** The role of a use between two tokens. */
  static Role roleBetween(String before, String after) {
    boolean isWrite =
        (ASSIGNMENTS.contains(after) && !before.equals("*"))
            || STEPS.contains(after)
            || (STEPS.contains(before) && !Set.of("[", ".", "->").contains(after));
    return isWrite ? Role.WRITE : Role.READ;
  }
}
