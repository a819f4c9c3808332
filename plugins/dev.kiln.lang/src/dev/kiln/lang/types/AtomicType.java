package dev.kiln.lang.types;

/** A C11-style atomic such as {@code atomic_int}. */
public record AtomicType(ScalarType value) implements Type {}
