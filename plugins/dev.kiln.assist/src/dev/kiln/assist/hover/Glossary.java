package dev.kiln.assist.hover;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Short accounts of the words that OpenCL adds to C. */
public final class Glossary {
  private static final Map<String, String> QUALIFIERS_AND_TYPES =
      table(
          """
          kernel: A function that the host can launch. It runs once for each work-item, and returns void.
          global: Memory that all work-items and the host share. It is large and slow.
          local: Memory that the work-items of one work-group share. It is small and fast, and needs a barrier between a write and another work-item's read.
          constant: Memory that all work-items can read and none can write.
          private: Memory of one work-item alone. Variables and parameters are here unless they say otherwise.
          generic: A pointer that may point into global, local or private memory.
          read_only: The kernel may only read this image or pipe. This is the default.
          write_only: The kernel may only write this image or pipe.
          read_write: The kernel may both read and write this image, without a sampler.
          restrict: Promises that no other pointer reaches the same memory, so that the compiler may reorder accesses.
          vec_step: The number of components that a type has room for: 1 for a scalar, and 4 for a 3-component vector.
          size_t: An unsigned integer as wide as the device's addresses. It cannot be a kernel's parameter.
          sampler_t: Says how an image is read: its coordinates, its edges and its filter.
          event_t: Stands for an asynchronous copy, to pass to wait_group_events.
          CLK_LOCAL_MEM_FENCE: Makes a barrier or fence order accesses to local memory.
          CLK_GLOBAL_MEM_FENCE: Makes a barrier or fence order accesses to global memory.
          """);
  private static final Map<String, String> ATTRIBUTES =
      table(
          """
          reqd_work_group_size: The one work-group size (x, y, z) with which this kernel can be launched.
          work_group_size_hint: The work-group size (x, y, z) with which this kernel is likely to be launched.
          vec_type_hint: The type that this kernel mostly computes with, as a hint for vectorising it.
          intel_reqd_sub_group_size: The sub-group size to compile this kernel for, on Intel's devices.
          aligned: Raises the alignment to this many bytes, a power of two.
          packed: Leaves no padding between the fields.
          endian: The byte order, host or device, of the data that a pointer points to.
          opencl_unroll_hint: Asks for the loop that follows to be unrolled, fully or by this factor.
          nosvm: Says that a pointer does not point into shared virtual memory.
          always_inline: Asks for the function to be inlined at every call.
          noinline: Asks for the function not to be inlined.
          overloadable: Lets several functions share a name, on drivers that are built on clang.
          unused: Says that this may go unused.
          """);

  private Glossary() {}

  /** Empty for other words. */
  public static String describe(String word) {
    return QUALIFIERS_AND_TYPES.getOrDefault(
        Keywords.canonical(word), ATTRIBUTES.getOrDefault(word, ""));
  }

  public static Set<String> attributes() {
    return ATTRIBUTES.keySet();
  }

  static String describeType(String name, Type type) {
    if (type.bare() instanceof VectorType vector) {
      String stored = vector.length() == 3 ? ", stored as 4." : ".";
      return "A vector of "
          + vector.length()
          + " "
          + vector.element().spelling()
          + " components"
          + stored;
    }
    return describe(name);
  }

  private static Map<String, String> table(String rows) {
    return rows.lines()
        .map(row -> row.split(": ", 2))
        .collect(Collectors.toUnmodifiableMap(row -> row[0], row -> row[1]));
  }
}
