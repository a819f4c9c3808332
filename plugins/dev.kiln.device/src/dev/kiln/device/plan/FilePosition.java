package dev.kiln.device.plan;

import java.nio.file.Path;

/** Where raw bytes start in a file on the client's machine. */
public record FilePosition(Path file, long offset) {}
