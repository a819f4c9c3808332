package dev.kiln.assist.reading;

import dev.kiln.assist.names.NameKind;
import dev.kiln.lang.source.Span;
import java.util.List;

/**
 * A row of the outline.
 *
 * @param detail a function's parameters and result, or a type
 * @param span all of it, which includes {@code nameSpan}
 * @param isPrototype whether it is a function without a body
 */
public record OutlineItem(
    NameKind kind,
    String name,
    String detail,
    Span nameSpan,
    Span span,
    boolean isPrototype,
    List<OutlineItem> children) {}
