package dev.kiln.lang.layout;

import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.types.VectorType;
import java.util.ArrayList;
import java.util.List;

/** Where the fields of a struct or union lie, and the holes between them, all in bytes. */
public record StructLayout(RecordType type, long size, int alignment, List<Member> members) {
  /** A field, and the hole between it and the next field or the end. */
  public record Member(Field field, long offset, long size, long paddingAfter) {
    public String name() {
      return field.isAnonymous() ? "(anonymous)" : field.name();
    }

    /** Whether it holds 3-component vectors, each of which takes the room of 4. */
    public boolean isTriple() {
      return Types.innermostElement(field.type()).bare() instanceof VectorType vector
          && vector.length() == 3;
    }

    /** Such as {@code float weights[4]}. */
    public String declaration() {
      return field.type().declare(field.name());
    }
  }

  public static StructLayout of(RecordType type, TypeLayout sizes) {
    return of(type, sizes.sizeOf(type), sizes.alignmentOf(type), sizes.slotsOf(type));
  }

  /** From measures that were taken elsewhere, as by a driver. */
  public static StructLayout of(
      RecordType type, long size, int alignment, List<TypeLayout.Slot> slots) {
    long largest = slots.stream().mapToLong(TypeLayout.Slot::size).max().orElse(0);
    List<Member> members = new ArrayList<>();
    for (int i = 0; i < slots.size(); i++) {
      TypeLayout.Slot slot = slots.get(i);
      long end = type.isUnion() ? largest : slot.offset() + slot.size();
      long next = i + 1 == slots.size() ? size : Math.max(end, slots.get(i + 1).offset());
      members.add(new Member(slot.field(), slot.offset(), slot.size(), next - end));
    }
    return new StructLayout(type, size, alignment, members);
  }

  /** The structs and unions that a program defines outside functions and can name, in order. */
  public static List<StructLayout> allOf(List<PlacedDeclaration> declarations, Target target) {
    TypeLayout sizes = TypeLayout.forAddressBits(target.addressBits());
    List<StructLayout> layouts = new ArrayList<>();
    for (PlacedDeclaration declaration : declarations) {
      for (Decl root : declaration.bound().declarations()) {
        root.walkWhile(
            node -> {
              if (node instanceof Decl.RecordDefinition definition && hasName(definition.type())) {
                RecordType type = definition.type();
                int alignment = sizes.alignmentOf(asNamed(type, declaration));
                layouts.add(of(type, sizes.sizeOf(type), alignment, sizes.slotsOf(type)));
              }
              return node instanceof Decl.RecordDefinition;
            });
      }
    }
    return layouts;
  }

  /** The typedef that names a record may give it an alignment of its own. */
  private static Type asNamed(RecordType type, PlacedDeclaration declaration) {
    for (Decl declared : declaration.bound().declarations()) {
      if (declared instanceof Decl.Typedef typedef && typedef.symbol().name().equals(type.name())) {
        return typedef.symbol().type();
      }
    }
    return type;
  }

  static boolean hasName(RecordType type) {
    return !type.name().startsWith("unnamed ");
  }

  public String name() {
    return type.name();
  }

  /** In a union, the one hole follows the largest field. */
  public long startOfPaddingAfter(Member member) {
    return type.isUnion() ? size - member.paddingAfter() : member.offset() + member.size();
  }

  public long paddingBytes() {
    return members.stream().mapToLong(Member::paddingAfter).sum();
  }

  public boolean isExplicitlyAligned() {
    return type.alignment().aligned() > 0
        || type.fields().stream().anyMatch(field -> field.alignment().aligned() > 0);
  }

  /** How another layout of the same type differs from this one, a sentence for each difference. */
  public List<String> differencesIn(StructLayout other) {
    List<String> differences = new ArrayList<>();
    compare("the size", size, other.size, differences);
    compare("the alignment", alignment, other.alignment, differences);
    for (int i = 0; i < members.size(); i++) {
      Member ours = members.get(i);
      Member theirs = other.members.get(i);
      compare("the offset of " + ours.name(), ours.offset(), theirs.offset(), differences);
      compare("the size of " + ours.name(), ours.size(), theirs.size(), differences);
    }
    return differences;
  }

  private static void compare(String what, long ours, long theirs, List<String> differences) {
    if (ours != theirs) {
      differences.add(what + " is " + theirs + ", not " + ours);
    }
  }

  /** Such as {@code 32 bytes, aligned to 16, 12 of padding}. */
  public String summary() {
    String padding = paddingBytes() == 0 ? "no padding" : paddingBytes() + " of padding";
    return size + (size == 1 ? " byte" : " bytes") + ", aligned to " + alignment + ", " + padding;
  }
}
