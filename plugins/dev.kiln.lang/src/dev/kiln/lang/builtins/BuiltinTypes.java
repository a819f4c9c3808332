package dev.kiln.lang.builtins;

import dev.kiln.lang.targets.Features;
import dev.kiln.lang.types.Access;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.AtomicType;
import dev.kiln.lang.types.EnumType;
import dev.kiln.lang.types.EnumType.Enumerator;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.OpaqueType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypedefType;
import dev.kiln.lang.types.VectorType;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;

/** The language's own type names and enumerators, and the reading of signatures that use them. */
final class BuiltinTypes {
  private static final String ATOMICS = "2.0";

  final Map<String, Type> types = new HashMap<>();
  final Map<String, Long> constants = new HashMap<>();

  /** For the types and constants that not every target has. */
  final Map<String, String> needs = new HashMap<>();

  BuiltinTypes(int addressBits) {
    addNumbers();
    ScalarType signed = addressBits == 32 ? ScalarType.INT : ScalarType.LONG;
    addAddressSized("size_t", signed.unsignedInteger());
    addAddressSized("uintptr_t", signed.unsignedInteger());
    addAddressSized("ptrdiff_t", signed);
    addAddressSized("intptr_t", signed);
    for (ImageType.Shape shape : ImageType.Shape.values()) {
      types.put(shape.spelling(), new ImageType(shape, Access.READ_ONLY));
    }
    for (OpaqueType opaque : OpaqueType.values()) {
      boolean isOld = opaque == OpaqueType.SAMPLER || opaque == OpaqueType.EVENT;
      add(opaque.spelling(), opaque, isOld ? "1.0" : "2.0");
    }
    addTypedef("cl_mem_fence_flags", ScalarType.UINT, "1.0");
    addTypedef("_Float16", ScalarType.HALF, "cl_khr_fp16");
    addTypedef("atomic_flag", new AtomicType(ScalarType.INT), ATOMICS);
    addTypedef("kernel_enqueue_flags_t", ScalarType.INT, Features.DEVICE_ENQUEUE);
    addTypedef("clk_profiling_info", ScalarType.INT, Features.DEVICE_ENQUEUE);
    addEnum("memory_order", ATOMICS, "relaxed=0 acquire=2 release=3 acq_rel=4 seq_cst=5");
    addEnum(
        "memory_scope",
        ATOMICS,
        "work_item=0 work_group=1 device=2 all_svm_devices=3 all_devices=3 sub_group=4");
    needs.put("memory_order_seq_cst", "__opencl_c_atomic_order_seq_cst");
    needs.put("memory_scope_all_svm_devices", "__opencl_c_atomic_scope_all_devices");
    needs.put("memory_scope_all_devices", "3.0");
  }

  /** Reads {@code float4 (float4 x, global int *p)}. */
  Signature signature(String name, String text) {
    int open = text.indexOf('(');
    List<Type> parameters = new ArrayList<>();
    List<String> names = new ArrayList<>();
    for (String parameter : text.substring(open + 1, text.length() - 1).split(",", -1)) {
      int nameStart = Math.max(parameter.lastIndexOf(' '), parameter.lastIndexOf('*')) + 1;
      if (!parameter.isEmpty() && !parameter.endsWith("...")) {
        parameters.add(parse(parameter.substring(0, nameStart)));
        names.add(parameter.substring(nameStart));
      }
    }
    Type result = parse(text.substring(0, open));
    return new Signature(name, new FunctionType(result, parameters, text.endsWith("...)")), names);
  }

  private Type parse(String text) {
    Qualifiers qualifiers = Qualifiers.NONE;
    Access access = Access.READ_ONLY;
    Type type = ErrorType.INSTANCE;
    for (String word : text.split(" ", -1)) {
      switch (word) {
        case "", "any" -> {}
        case "const" -> qualifiers = qualifiers.plus(Qualifiers.CONST);
        case "volatile" -> qualifiers = qualifiers.plus(Qualifiers.VOLATILE);
        case "global", "local", "private", "constant", "generic" ->
            qualifiers = qualifiers.in(AddressSpace.valueOf(word.toUpperCase(Locale.ROOT)));
        case "read_only", "write_only", "read_write" ->
            access = Access.valueOf(word.toUpperCase(Locale.ROOT));
        case "*" -> type = new PointerType(type.qualified(qualifiers));
        default -> type = Objects.requireNonNull(types.get(word), word);
      }
    }
    return type instanceof ImageType image ? new ImageType(image.shape(), access) : type;
  }

  private void addNumbers() {
    for (ScalarType scalar : ScalarType.values()) {
      if (scalar.size() > Long.BYTES) {
        continue;
      }
      types.put(scalar.spelling(), scalar);
      if (scalar != ScalarType.VOID && scalar != ScalarType.BOOL) {
        for (int length : VectorType.LENGTHS) {
          String name = scalar.spelling().concat(Integer.toString(length));
          types.put(name, new VectorType(scalar, length));
        }
      }
      if (scalar.size() >= Integer.BYTES || scalar == ScalarType.HALF) {
        add("atomic_".concat(scalar.spelling()), new AtomicType(scalar), ATOMICS);
      }
    }
  }

  private void addAddressSized(String name, ScalarType scalar) {
    types.put(name, new TypedefType(name, scalar));
    addTypedef("atomic_".concat(name), new AtomicType(scalar), ATOMICS);
  }

  private void addEnum(String name, String need, String values) {
    List<Enumerator> enumerators = new ArrayList<>();
    for (String value : values.split(" ", -1)) {
      int equals = value.indexOf('=');
      String constant = name.concat("_").concat(value.substring(0, equals));
      long number = Long.parseLong(value.substring(equals + 1));
      enumerators.add(new Enumerator(constant, number));
      constants.put(constant, number);
      needs.put(constant, need);
    }
    EnumType enumeration = new EnumType(name);
    enumeration.define(ScalarType.UINT, enumerators);
    addTypedef(name, enumeration, need);
  }

  private void addTypedef(String name, Type aliased, String need) {
    add(name, new TypedefType(name, aliased), need);
  }

  private void add(String name, Type type, String need) {
    types.put(name, type);
    needs.put(name, need);
  }
}
