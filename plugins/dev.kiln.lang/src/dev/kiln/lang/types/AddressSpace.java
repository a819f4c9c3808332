package dev.kiln.lang.types;

import java.util.Locale;

/** Where an object lives. */
public enum AddressSpace {
  /** That of a value, which lives nowhere. */
  NONE,
  PRIVATE,
  GLOBAL,
  LOCAL,
  CONSTANT,
  GENERIC;

  public String spelling() {
    return this == NONE ? "" : name().toLowerCase(Locale.ROOT);
  }

  /** Whether a pointer into {@code other} converts implicitly to a pointer into this. */
  public boolean includes(AddressSpace other) {
    return this == other || (this == GENERIC && other != CONSTANT);
  }

  public boolean overlaps(AddressSpace other) {
    return includes(other) || other.includes(this);
  }
}
