package dev.kiln.device.plan;

import org.jspecify.annotations.Nullable;

/**
 * A buffer or an image.
 *
 * @param name for messages
 * @param output where its bytes go after the first pass, or null if nobody wants them. The file is
 *     made if it is absent, and bytes before the offset stay, so a header can be written beforehand
 */
public record Memory(String name, Shape shape, Contents contents, @Nullable FilePosition output) {}
