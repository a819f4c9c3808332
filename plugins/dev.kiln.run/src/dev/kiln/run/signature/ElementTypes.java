package dev.kiln.run.signature;

import dev.kiln.lang.Analysis;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.AtomicType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.types.VectorType;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.ElementType.Kind;
import dev.kiln.run.data.ElementType.Member;
import dev.kiln.run.data.Scalar;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Lays a program's types out as elements of data. */
public final class ElementTypes {
  /** Every number in an element becomes a column, so an element's size has a limit. */
  public static final long MAX_BYTES = 1 << 20;

  private final Analysis analysis;
  private final TypeLayout layout;

  public ElementTypes(Analysis analysis) {
    this.analysis = analysis;
    layout = TypeLayout.forAddressBits(analysis.target().addressBits());
  }

  /** The type that holds a number of this type; null for void and the reserved 128-bit ones. */
  public static @Nullable Scalar scalarOf(@Nullable ScalarType type) {
    if (type == null || type == ScalarType.VOID || type.size() > Long.BYTES) {
      return null;
    }
    return type == ScalarType.BOOL ? Scalar.UCHAR : Scalar.valueOf(type.name());
  }

  /** The element for a name such as {@code float4}, {@code Particle} or {@code struct node}. */
  public @Nullable ElementType named(String text) {
    String name =
        text.strip()
            .replaceFirst("^unsigned\\s+", "u")
            .replaceFirst("^(struct|union|enum)\\s+", "");
    Type type =
        analysis.scope().symbol(name) instanceof TypedefSymbol typedef ? typedef.type() : null;
    if (type == null) {
      type = analysis.scope().tagged(name);
    }
    if (type == null) {
      type =
          Arrays.stream(ScalarType.values())
              .filter(scalar -> scalar.spelling().equals(name))
              .findFirst()
              .orElse(null);
    }
    if (type == null) {
      type = Builtins.of(analysis.target()).type(name);
    }
    return type == null ? null : of(type);
  }

  /** Null if the type has no size, or is over {@link #MAX_BYTES}. */
  public @Nullable ElementType of(Type type) {
    Type complete = completed(type);
    long size = layout.sizeOf(complete);
    return complete.isVoid() || complete.isError() || size == 0 || size > MAX_BYTES
        ? null
        : layOut(complete);
  }

  private Type completed(Type type) {
    if (type.bare() instanceof RecordType declared
        && !declared.isComplete()
        && declared.tag() != null) {
      Type defined = analysis.scope().tagged(declared.tag());
      return defined == null ? type : defined;
    }
    return type;
  }

  private ElementType layOut(Type type) {
    Type bare = type.bare();
    int size = (int) layout.sizeOf(bare);
    String name = type.unqualified().spelling();
    Scalar scalar = scalarOf(bare instanceof AtomicType atomic ? atomic.value() : bare.component());
    if (scalar != null) {
      return bare instanceof VectorType vector
          ? ElementType.vector(scalar, vector.length())
          : ElementType.of(scalar);
    } else if (bare instanceof RecordType recordType) {
      return ElementType.of(
          name, recordType.isUnion() ? Kind.UNION : Kind.STRUCT, size, fieldsOf(recordType));
    } else if (bare instanceof ArrayType array) {
      ElementType item = layOut(array.element());
      List<Member> items =
          IntStream.range(0, item.bytes() == 0 ? 0 : size / item.bytes())
              .mapToObj(index -> new Member("[" + index + "]", index * item.bytes(), item))
              .toList();
      return ElementType.of(name, Kind.ARRAY, size, items);
    }
    // A pointer or a handle inside a struct is only its bits.
    return size > Long.BYTES
        ? layOut(new ArrayType(ScalarType.UCHAR, size))
        : ElementType.of(
            size == Long.BYTES ? Scalar.ULONG : size == Integer.BYTES ? Scalar.UINT : Scalar.UCHAR);
  }

  private List<Member> fieldsOf(RecordType recordType) {
    List<Member> fields = new ArrayList<>();
    for (TypeLayout.Slot slot : layout.slotsOf(recordType)) {
      ElementType type = layOut(slot.field().type());
      int offset = (int) slot.offset();
      if (slot.field().isAnonymous()) {
        type.members()
            .forEach(
                inner ->
                    fields.add(new Member(inner.name(), offset + inner.offset(), inner.type())));
      } else {
        fields.add(new Member(slot.field().name(), offset, type));
      }
    }
    return fields;
  }
}
