package dev.kiln.lang.types;

/** A pipe of packets. */
public record PipeType(Type packet, Access access) implements Type {}
