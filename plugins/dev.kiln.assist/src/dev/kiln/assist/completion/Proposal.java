package dev.kiln.assist.completion;

import dev.kiln.assist.hover.Description;
import dev.kiln.assist.names.NameKind;
import dev.kiln.lang.source.Span;
import java.util.function.Supplier;

/**
 * One row of a completion list.
 *
 * @param detail a type or a signature
 * @param replaced the start of the word that has been typed, which {@code insertion} replaces
 * @param description worked out when asked for
 */
public record Proposal(
    NameKind kind,
    String label,
    String detail,
    Span replaced,
    Snippet insertion,
    Supplier<Description> description) {}
