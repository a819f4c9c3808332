package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.layout.SharedRecords;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import java.util.HashSet;
import java.util.Set;

/** The size of {@code bool} is each compiler's choice, so the host cannot fill a buffer of it. */
public final class BoolBuffer {
  private BoolBuffer() {}

  public static void check(Decl.Function function, Inspection at) {
    if (!function.symbol().isKernel() || function.body() == null) {
      return;
    }
    for (Decl.Variable parameter : function.parameters()) {
      if (parameter.symbol().type().bare() instanceof PointerType pointer
          && pointer.pointeeSpace() != AddressSpace.LOCAL
          && holdsBool(pointer.pointee())) {
        String message =
            "'"
                + parameter.symbol().name()
                + "' holds bool, whose size differs between compilers; use uchar";
        Finding finding = Check.BOOL_BUFFER.atNameOf(parameter, message);
        int word = at.find(parameter.first(), parameter.last(), "bool");
        at.report(
            word < 0
                ? finding
                : finding.withRemedy("Use uchar", Edit.replace(word, word, "uchar")));
      }
    }
  }

  private static boolean holdsBool(Type type) {
    Set<RecordType> records = new HashSet<>();
    SharedRecords.addTo(records, type);
    return isBool(type)
        || records.stream()
            .flatMap(r -> r.fields().stream())
            .anyMatch(field -> isBool(field.type()));
  }

  private static boolean isBool(Type type) {
    return Types.innermostElement(type).bare() == ScalarType.BOOL;
  }
}
