package dev.kiln.lang.layout;

import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import java.util.Set;

/** Finds the structs and unions that cross between the host and the device. */
public final class SharedRecords {
  private SharedRecords() {}

  /** Adds those in a kernel's arguments and buffers. Local memory stays on the device. */
  public static void addTo(Set<RecordType> records, Decl.Function kernel) {
    for (Decl.Variable parameter : kernel.parameters()) {
      Type type = parameter.symbol().type();
      if (!(type.bare() instanceof PointerType pointer)) {
        addTo(records, type);
      } else if (pointer.pointeeSpace() != AddressSpace.LOCAL) {
        addTo(records, pointer.pointee());
      }
    }
  }

  /** Adds the type, if it is one, and those that it holds, each as its first declaration. */
  public static void addTo(Set<RecordType> records, Type type) {
    if (Types.innermostElement(type).bare() instanceof RecordType inner
        && records.add(inner.first())) {
      inner.fields().forEach(field -> addTo(records, field.type()));
    }
  }
}
