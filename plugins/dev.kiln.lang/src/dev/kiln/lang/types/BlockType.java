package dev.kiln.lang.types;

/** A reference to a block: {@code int (^)(int)}. */
public record BlockType(FunctionType function) implements Type {}
