package dev.kiln.lang.types;

/** The type of what has already been reported. Every rule accepts it, so errors do not cascade. */
public enum ErrorType implements Type {
  INSTANCE
}
