package dev.kiln.lang.types;

/**
 * A member of a struct or union.
 *
 * @param name empty for an anonymous struct or union
 */
public record Field(RecordType owner, String name, Type type, Alignment alignment) {
  public boolean isAnonymous() {
    return name.isEmpty();
  }
}
