package dev.kiln.lang.types;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Sizes, alignments and offsets in bytes, as a device's compiler lays types out: a scalar or vector
 * is aligned to its size, and a 3-component vector takes the room of 4 (OpenCL C 6.1.5). Any thread
 * may use it.
 */
public final class TypeLayout {
  /** For devices with 64-bit addresses. */
  public static final TypeLayout BITS_64 = new TypeLayout(8);

  private static final TypeLayout BITS_32 = new TypeLayout(4);

  /** Sizes stop growing here, so that sums of them cannot overflow. */
  public static final long TOO_LARGE = 1L << 61;

  /** Where a field lies in its record. */
  public record Slot(Field field, long offset, long size, int alignment) {}

  // Holds no Field, since that would keep its weak key alive.
  private static final class Measures {
    long[] offsets = {};
    long size;
    int alignment = 1;
  }

  private final int pointerSize;
  private final Map<RecordType, Measures> records =
      Collections.synchronizedMap(new WeakHashMap<>());

  private TypeLayout(int pointerSize) {
    this.pointerSize = pointerSize;
  }

  public static TypeLayout forAddressBits(int bits) {
    return bits == 32 ? BITS_32 : BITS_64;
  }

  /** The size; 0 for an incomplete record or array. */
  public long sizeOf(Type type) {
    Type bare = type.bare();
    if (bare instanceof ScalarType scalar) {
      return scalar.size();
    } else if (bare instanceof VectorType vector) {
      return (long) vector.element().size() * vector.storedLength();
    } else if (bare instanceof ArrayType array) {
      long element = sizeOf(array.element());
      long length = Math.max(0, array.length());
      return element > 0 && length > TOO_LARGE / element ? TOO_LARGE : element * length;
    } else if (bare instanceof RecordType recordType) {
      return measure(recordType).size;
    } else if (bare instanceof EnumType enumeration) {
      return enumeration.underlying().size();
    } else if (bare instanceof AtomicType atomic) {
      return atomic.value().size();
    } else if (bare == OpaqueType.NDRANGE) {
      // The number of dimensions, and three sizes for each of three.
      return 10L * pointerSize;
    }
    return bare instanceof FunctionType || bare instanceof ErrorType ? 1 : pointerSize;
  }

  public int alignmentOf(Type type) {
    if (type instanceof TypedefType typedef) {
      return typedef.aligned() > 0 ? typedef.aligned() : alignmentOf(typedef.aliased());
    } else if (type instanceof QualifiedType qualified) {
      return alignmentOf(qualified.base());
    } else if (type instanceof ArrayType array) {
      return alignmentOf(array.element());
    } else if (type instanceof RecordType recordType) {
      return measure(recordType).alignment;
    }
    return type == OpaqueType.NDRANGE ? pointerSize : (int) sizeOf(type);
  }

  /** The record's fields in the order declared. */
  public List<Slot> slotsOf(RecordType recordType) {
    long[] offsets = measure(recordType).offsets;
    List<Slot> slots = new ArrayList<>();
    for (Field field : recordType.fields()) {
      slots.add(new Slot(field, offsets[slots.size()], sizeOf(field.type()), alignmentOf(field)));
    }
    return slots;
  }

  /** From the start of the field's owner. */
  public long offsetOf(Field field) {
    return measure(field.owner()).offsets[field.owner().indexOf(field)];
  }

  public int alignmentOf(Field field) {
    boolean packed = field.alignment().packed() || field.owner().alignment().packed();
    int wanted = Math.max(field.alignment().aligned(), packed ? 1 : alignmentOf(field.type()));
    int limit = field.owner().alignment().fieldLimit();
    return limit == 0 ? wanted : Math.min(wanted, limit);
  }

  private Measures measure(RecordType recordType) {
    Measures known = records.get(recordType);
    if (known != null) {
      return known;
    }
    Measures measures = new Measures();
    List<Field> fields = recordType.fields();
    measures.offsets = new long[fields.size()];
    measures.alignment = Math.max(1, recordType.alignment().aligned());
    long end = 0;
    for (int i = 0; i < fields.size(); i++) {
      int alignment = alignmentOf(fields.get(i));
      measures.alignment = Math.max(measures.alignment, alignment);
      measures.offsets[i] = recordType.isUnion() ? 0 : roundUp(end, alignment);
      end = Math.min(TOO_LARGE, Math.max(end, measures.offsets[i] + sizeOf(fields.get(i).type())));
    }
    measures.size = roundUp(end, measures.alignment);
    if (recordType.isComplete()) {
      records.put(recordType, measures);
    }
    return measures;
  }

  private static long roundUp(long offset, int alignment) {
    return (offset + alignment - 1) / alignment * alignment;
  }
}
