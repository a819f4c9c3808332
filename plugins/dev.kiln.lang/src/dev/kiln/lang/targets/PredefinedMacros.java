package dev.kiln.lang.targets;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;

/**
 * The macros that exist before a program's first line: those that describe the target and the
 * options, and the language's named constants. {@code __FILE__}, {@code __LINE__} and their like
 * are the preprocessor's own.
 */
public final class PredefinedMacros {
  private static final String KERNEL_EXEC =
      "__kernel __attribute__((work_group_size_hint(X, 1, 1))) __attribute__((vec_type_hint(T)))";

  private final Map<String, String> macros = new LinkedHashMap<>();
  private final Target target;

  private PredefinedMacros(Target target) {
    this.target = target;
  }

  /** One {@code #define} a line, for a target that is already at the program's version. */
  public static String text(Target target, List<String> options) {
    PredefinedMacros all = new PredefinedMacros(target);
    all.defineLanguage(options);
    all.defineCompiler();
    all.defineOptionalParts();
    NamedConstants.addTo(all.macros, target);
    all.macros.putAll(target.macros());
    StringBuilder text = new StringBuilder();
    for (Map.Entry<String, String> macro : all.macros.entrySet()) {
      text.append("#define ").append(macro.getKey()).append(' ');
      text.append(macro.getValue()).append('\n');
    }
    return text.toString();
  }

  private void defineLanguage(List<String> options) {
    for (Version version : Version.values()) {
      define("CL_VERSION_".concat(version.label().replace('.', '_')), version.number());
    }
    define("__OPENCL_C_VERSION__", target.version().number());
    define("__OPENCL_VERSION__", target.version().number());
    define("__ENDIAN_LITTLE__", 1);
    macros.put("__kernel_exec(X, T)", KERNEL_EXEC);
    macros.put("kernel_exec(X, T)", KERNEL_EXEC);
    boolean relaxed = options.contains("-cl-fast-relaxed-math");
    if (relaxed) {
      define("__FAST_RELAXED_MATH__", 1);
    }
    define("__FINITE_MATH_ONLY__", relaxed || options.contains("-cl-finite-math-only") ? 1 : 0);
    if (!options.contains("-cl-opt-disable")) {
      define("__OPTIMIZE__", 1);
    }
  }

  /** Nearly every driver's compiler is built on clang, and portable code tests for it. */
  private void defineCompiler() {
    NamedConstants.add(
        macros,
        """
        __clang__=1 __clang_major__=19 __clang_minor__=1 __clang_patchlevel__=0 __llvm__=1
        __GNUC__=4 __GNUC_MINOR__=2 __GNUC_PATCHLEVEL__=1 __GNUC_STDC_INLINE__=1 __STDC__=1
        __STDC_HOSTED__=1 __STDC_VERSION__=199901L __STRICT_ANSI__=1 __LITTLE_ENDIAN__=1
        __ORDER_LITTLE_ENDIAN__=1234 __ORDER_BIG_ENDIAN__=4321 __BYTE_ORDER__=1234 __half=half
        __CHAR_BIT__=8 __SCHAR_MAX__=127 __SHRT_MAX__=32767 __INT_MAX__=2147483647
        __LONG_MAX__=9223372036854775807L __SIZEOF_SHORT__=2 __SIZEOF_INT__=4 __SIZEOF_LONG__=8
        __SIZEOF_FLOAT__=4 __SIZEOF_DOUBLE__=8 __INT8_TYPE__=char __UINT8_TYPE__=uchar
        __INT16_TYPE__=short __UINT16_TYPE__=ushort __INT32_TYPE__=int __UINT32_TYPE__=uint
        __INT64_TYPE__=long __UINT64_TYPE__=ulong __SIZE_TYPE__=size_t __PTRDIFF_TYPE__=ptrdiff_t
        __INTPTR_TYPE__=intptr_t __UINTPTR_TYPE__=uintptr_t __FLT_MAX__=0x1.fffffep127f
        __FLT_MIN__=0x1.0p-126f __FLT_EPSILON__=0x1.0p-23f __DBL_MAX__=0x1.fffffffffffffp1023
        __DBL_MIN__=0x1.0p-1022 __DBL_EPSILON__=0x1.0p-52 __ATOMIC_RELAXED=0 __ATOMIC_ACQUIRE=2
        __ATOMIC_RELEASE=3 __ATOMIC_ACQ_REL=4 __ATOMIC_SEQ_CST=5 __OPENCL_MEMORY_SCOPE_WORK_ITEM=0
        __OPENCL_MEMORY_SCOPE_WORK_GROUP=1 __OPENCL_MEMORY_SCOPE_DEVICE=2
        __OPENCL_MEMORY_SCOPE_ALL_SVM_DEVICES=3 __OPENCL_MEMORY_SCOPE_SUB_GROUP=4
        __FLT_MANT_DIG__=24 __DBL_MANT_DIG__=53 __FLT_DENORM_MIN__=0x1.0p-149f
        __DBL_DENORM_MIN__=0x1.0p-1074 __INT32_MAX__=2147483647 __UINT32_MAX__=4294967295U
        __INT64_MAX__=9223372036854775807L __UINT64_MAX__=18446744073709551615UL""");
    define("__SIZEOF_POINTER__", target.addressBits() / 8);
    define("__SIZEOF_SIZE_T__", target.addressBits() / 8);
    define("__POINTER_WIDTH__", target.addressBits());
    boolean wide = target.addressBits() == 64;
    macros.put("__SIZE_MAX__", wide ? "0xffffffffffffffffUL" : "0xffffffffU");
    if (wide) {
      define("__LP64__", 1);
      define("_LP64", 1);
    }
  }

  private void defineOptionalParts() {
    if (target.has(Features.IMAGES)) {
      define("__IMAGE_SUPPORT__", 1);
    }
    if (target.has(Features.DEVICE_ENQUEUE)) {
      define("__BLOCKS__", 1);
    }
    TreeSet<String> names = new TreeSet<>(target.extensions());
    names.add(Features.INT64);
    if (target.atLeast(Version.CL2_0)) {
      names.addAll(Features.CORE_IN_2_0);
      names.addAll(target.features());
    }
    if (target.version() == Version.CL2_0) {
      names.removeAll(List.of(Features.FP64, Features.SUBGROUPS, Features.IMAGE_3D_WRITES));
    }
    for (String name : names) {
      if (target.has(name)) {
        define(name, 1);
      }
    }
  }

  private void define(String name, int value) {
    macros.put(name, Integer.toString(value));
  }
}
