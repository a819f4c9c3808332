package dev.kiln.lang.binder;

import dev.kiln.lang.targets.Version;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What a kernel may take and return (OpenCL C 6.9). */
final class KernelRules {
  private static final List<String> KERNEL_ATTRIBUTES =
      List.of(
          "reqd_work_group_size",
          "work_group_size_hint",
          "vec_type_hint",
          "intel_reqd_sub_group_size");
  private static final List<String> DEVICE_SIZED =
      List.of("size_t", "ptrdiff_t", "intptr_t", "uintptr_t");

  private final Context context;
  private final Set<RecordType> seen = new HashSet<>();

  /** Clang lets a struct hold a pointer whose very type an earlier parameter has. */
  private final Set<Type> earlierTypes = new HashSet<>();

  KernelRules(Context context) {
    this.context = context;
  }

  void check(Specified specified, Declared function, boolean isKernel) {
    int token = function.nameToken;
    if (function.name.equals("main")) {
      context.error(
          ErrorId.KERNEL_DECLARATION, token, "no function can be called 'main' in OpenCL C");
    }
    if (!isKernel) {
      rejectAttributes(context, function);
      return;
    }
    Type result = ((FunctionType) function.type.bare()).result();
    if (!result.isVoid() && !result.isError()) {
      context.error(
          ErrorId.KERNEL_DECLARATION,
          token,
          "a kernel must return void; write its result to a global buffer");
    }
    if (specified.storage != null && specified.has("static") && context.atLeast(Version.CL1_2)) {
      int keyword = specified.storage.getFirstToken();
      context
          .error(ErrorId.KERNEL_DECLARATION, keyword, "a kernel cannot be static")
          .offer("Remove 'static'", Finding.Edit.remove(keyword, keyword));
    }
    for (Decl.Variable parameter : function.parameters) {
      checkParameter(parameter);
    }
  }

  /** Reports a kernel's attributes on what is no kernel. */
  static void rejectAttributes(Context context, Declared declared) {
    if (declared.attributes.tokens().isEmpty()) {
      return;
    }
    for (String attribute : KERNEL_ATTRIBUTES) {
      if (declared.attributes.has(attribute)) {
        context.error(
            ErrorId.INVALID_ATTRIBUTE,
            declared.nameToken,
            "only a kernel can have " + Wording.quote(attribute));
      }
    }
  }

  private void checkParameter(Decl.Variable parameter) {
    Type type = parameter.symbol().type();
    String problem = TypeRules.mentionsError(type) ? null : whyNotPassable(type, false);
    if (problem == null) {
      earlierTypes.add(type.unqualified());
      return;
    }
    Report report =
        context.error(
            ErrorId.KERNEL_PARAMETER, parameter.nameToken(), "a kernel cannot take " + problem);
    if (type.bare() instanceof PointerType pointer && !isHostVisible(pointer.pointeeSpace())) {
      Finding.Edit edit =
          AddressSpaceFixes.editFor(
              context.tokens, parameter.first(), parameter.nameToken(), AddressSpace.GLOBAL);
      if (edit != null) {
        report.offer(AddressSpaceFixes.title(edit, Wording.quote(parameter.symbol().name())), edit);
      }
    }
  }

  private static boolean isHostVisible(AddressSpace space) {
    return space != AddressSpace.PRIVATE && space != AddressSpace.GENERIC;
  }

  private @Nullable String whyNotPassable(Type type, boolean isField) {
    Type bare = type.bare();
    if (bare instanceof PointerType pointer) {
      return whyNotPassable(pointer, isField);
    } else if (bare == OpaqueType.EVENT || bare == OpaqueType.RESERVE_ID) {
      return Wording.quote(type) + ", which the host cannot make";
    } else if (context.isEnabled("__cl_clang_non_portable_kernel_param_types", 0)) {
      return null;
    } else if (bare == ScalarType.BOOL) {
      return "a bool, whose size depends on the device; use int or uchar";
    } else if (bare == ScalarType.HALF && !context.isEnabled(Dialect.FP16, 0)) {
      return "a half unless cl_khr_fp16 is enabled";
    } else if (bare instanceof ArrayType array) {
      return whyNotPassable(array.element(), isField);
    } else if (bare instanceof RecordType recordType && seen.add(recordType)) {
      for (Field field : recordType.fields()) {
        String problem = whyNotPassable(field.type(), true);
        if (problem != null) {
          seen.remove(recordType);
          return Wording.quote(type)
              + ": its member "
              + Wording.quote(field.name())
              + " is "
              + problem;
        }
      }
    }
    for (String name : DEVICE_SIZED) {
      if (Types.isNamed(type, name)) {
        return "a " + name + ", whose size depends on the device; use a type such as uint or ulong";
      }
    }
    return null;
  }

  private @Nullable String whyNotPassable(PointerType pointer, boolean isField) {
    if (!isHostVisible(pointer.pointeeSpace())) {
      return "a pointer to "
          + pointer.pointeeSpace().spelling()
          + " memory; it must point to global, constant or local memory";
    }
    boolean allowsNesting =
        context.atLeast(Version.CL2_0)
            || context.isEnabled("__cl_clang_non_portable_kernel_param_types", 0);
    if (pointer.pointee().bare() instanceof PointerType inner) {
      return allowsNesting
          ? whyNotPassable(inner, isField)
          : "a pointer to a pointer, which needs OpenCL C 2.0";
    }
    return isField && !allowsNesting && !earlierTypes.contains(pointer)
        ? "a pointer, and in a struct that needs OpenCL C 2.0"
        : null;
  }
}
