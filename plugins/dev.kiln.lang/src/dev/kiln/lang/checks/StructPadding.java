package dev.kiln.lang.checks;

import dev.kiln.lang.layout.StructLayout;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.TypeLayout;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;

/** Flags the structs that kernels share with the host and that a host would lay out otherwise. */
final class StructPadding implements ProgramRule {
  private static final int MOST_OFFSETS_IN_A_MESSAGE = 8;

  private final Set<RecordType> shared = new HashSet<>();
  private final TypeLayout sizes;

  StructPadding(CallGraph graph, Target target) {
    sizes = TypeLayout.forAddressBits(target.addressBits());
    for (Unit unit : graph.units()) {
      if (unit.outline.isKernel()) {
        shared.addAll(unit.outline.sharedRecords());
      }
    }
  }

  @Override
  public String name() {
    return Check.STRUCT_PADDING.id();
  }

  @Override
  public void check(Unit unit, Facts facts, DeclarationTokens tokens, List<Finding> findings) {
    for (Decl.RecordDefinition definition : facts.records) {
      if (shared.contains(definition.type().first()) && facts.isSound) {
        facts
            .padding
            .computeIfAbsent(definition.type(), type -> check(definition, tokens))
            .ifPresent(findings::add);
      }
    }
  }

  private Optional<Finding> check(Decl.RecordDefinition definition, DeclarationTokens tokens) {
    StructLayout layout = StructLayout.of(definition.type(), sizes);
    boolean hasTriple = layout.members().stream().anyMatch(StructLayout.Member::isTriple);
    // Whoever writes aligned has thought about the layout, and a union is as large as it must be.
    boolean isDeliberate = definition.type().isUnion() || layout.isExplicitlyAligned();
    if (!hasTriple && (layout.paddingBytes() == 0 || isDeliberate)) {
      return Optional.empty();
    }
    Finding finding = Check.STRUCT_PADDING.atNameOf(definition, describe(layout));

    return Optional.of(new PaddingRemedies(definition, layout, tokens, sizes).addTo(finding));
  }

  private static String describe(StructLayout layout) {
    StringJoiner causes = new StringJoiner(" and ");
    if (layout.paddingBytes() > 0) {
      causes.add(
          layout.paddingBytes()
              + (layout.paddingBytes() == 1 ? " byte" : " bytes")
              + " of padding");
    }
    layout.members().stream()
        .filter(StructLayout.Member::isTriple)
        .findFirst()
        .ifPresent(m -> causes.add("a 3-component vector, '" + m.name() + "', stored as 4"));
    String offsets =
        layout.members().stream()
            .limit(MOST_OFFSETS_IN_A_MESSAGE)
            .map(member -> member.name() + " at " + member.offset())
            .collect(Collectors.joining(", "));
    String more = layout.members().size() > MOST_OFFSETS_IN_A_MESSAGE ? ", ..." : "";
    return "'%s' is shared with the host and has %s: it takes %d bytes, with %s%s"
        .formatted(layout.name(), causes, layout.size(), offsets, more);
  }
}
