package dev.kiln.assist.reading;

import dev.kiln.assist.names.NameKind;
import dev.kiln.lang.types.AddressSpace;

/**
 * A name to colour by its meaning.
 *
 * @param addressSpace for a variable, where it lives or, if it is a pointer, where it points; for
 *     {@link NameKind#ADDRESS_SPACE}, the one that the keyword or macro stands for; else NONE
 */
public record Highlight(
    int start, int end, NameKind kind, AddressSpace addressSpace, boolean isDeclaration) {}
