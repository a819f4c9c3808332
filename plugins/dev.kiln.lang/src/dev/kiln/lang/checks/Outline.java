package dev.kiln.lang.checks;

import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.types.RecordType;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * All that the checks of other declarations can see of one, but for its summary. It holds no
 * position, so most edits inside a function leave it equal.
 *
 * @param key what identifies the defined function in its program
 * @param file where the function is defined; null if none is
 * @param callees the keys of the functions that it calls
 * @param externalKeys the functions that it makes external, by not being a plain {@code inline}
 * @param sharedRecords those that a kernel shares with the host
 */
record Outline(
    String key,
    @Nullable Path file,
    boolean isKernel,
    boolean isInlineOnly,
    boolean hasHazardsOfItsOwn,
    List<String> callees,
    List<String> externalKeys,
    Set<VariableSymbol> constantsUsed,
    Set<RecordType> sharedRecords) {}
