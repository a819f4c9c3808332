package dev.kiln.lang.checks.mistakes;

import dev.kiln.lang.builtins.Argument;
import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.builtins.Resolution;
import dev.kiln.lang.checks.Check;
import dev.kiln.lang.checks.Inspection;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.NameIndex;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** What a function asks for that a selected device does not have. */
public final class DeviceLimits {
  /** GPUs give a work-item at most 256 registers of 4 bytes. */
  private static final int REGISTER_BYTES = 1024;

  private DeviceLimits() {}

  public static void checkLocalMemory(Decl.Function function, Inspection at) {
    if (!function.symbol().isKernel()) {
      return;
    }
    Target smallest =
        Collections.min(
            at.target().all(), Comparator.comparingLong(t -> t.limits().localMemoryBytes()));
    long limit = smallest.limits().localMemoryBytes();
    long total = 0;
    Symbol firstTooMany = null;
    List<NameIndex.Local> locals = new ArrayList<>(at.bound().names().locals());
    locals.sort(Comparator.comparingInt(NameIndex.Local::first));
    for (NameIndex.Local local : locals) {
      if (local.symbol() instanceof VariableSymbol variable
          && variable.type().addressSpace() == AddressSpace.LOCAL) {
        total = Math.min(TypeLayout.TOO_LARGE, total + at.layout().sizeOf(variable.type()));
        firstTooMany = firstTooMany == null && total > limit ? variable : firstTooMany;
      }
    }
    if (firstTooMany != null) {
      int token = at.bound().names().declarationOf(firstTooMany);
      String message =
          "'%s' declares %d bytes of local memory, but %s has %d"
              .formatted(function.symbol().name(), total, smallest.label(), limit);
      at.report(Check.LOCAL_TOO_LARGE.at(token, token, message));
    }
  }

  public static void checkGroupSize(Decl.Function function, Inspection at) {
    double items = 1;
    for (long size : function.requiredGroupSize()) {
      items *= (double) size;
    }
    for (Target target : at.target().all()) {
      if (items > target.limits().workGroupSize()) {
        String message =
            "'%s' requires work-groups of %d work-items, but %s allows %d"
                .formatted(
                    function.symbol().name(),
                    (long) items,
                    target.label(),
                    target.limits().workGroupSize());
        int attribute = at.find(function.first(), function.nameToken(), "reqd_work_group_size");
        int token = attribute < 0 ? function.nameToken() : attribute;
        at.report(Check.WORK_GROUP_TOO_LARGE.at(token, token, message));
        return;
      }
    }
  }

  public static void checkPrivateArray(Decl.Variable variable, Inspection at) {
    Type type = variable.symbol().type();
    if (type.bare() instanceof ArrayType
        && type.addressSpace() == AddressSpace.PRIVATE
        && at.layout().sizeOf(type) > REGISTER_BYTES) {
      String message =
          "'%s' takes %d bytes in every work-item, so a GPU keeps it in slow memory, not registers"
              .formatted(variable.symbol().name(), at.layout().sizeOf(type));
      at.report(Check.LARGE_PRIVATE_ARRAY.atNameOf(variable, message));
    }
  }

  /** A call that the first device lacks is an error already. */
  public static void checkBuiltin(Expr.BuiltinCall call, Inspection at) {
    for (Target other : at.target().others()) {
      List<Argument> arguments = call.overload().parameters().stream().map(Argument::of).toList();
      if (Builtins.of(other).resolve(call.name(), arguments)
          instanceof Resolution.Unavailable lack) {
        String message =
            "'%s' needs %s, which %s lacks".formatted(call.name(), lack.needs(), other.label());
        at.report(Check.BUILTIN_NOT_ON_DEVICE.at(call.first(), call.first(), message));
      }
    }
  }
}
