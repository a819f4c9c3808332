package dev.kiln.lang.binder;

import dev.kiln.lang.builtins.Builtins;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What the binder asks of a target, worked out once. */
final class Dialect {
  static final String FP16 = "cl_khr_fp16";

  final Target target;
  final Builtins builtins;
  final TypeLayout layout;
  final boolean hasSinglePrecisionConstants;

  /** Where a pointer points if it does not say. */
  final AddressSpace defaultPointeeSpace;

  /** The type of a floating-point number with no suffix. */
  final ScalarType unsuffixedFloat;

  final Type sizeType;
  final Type differenceType;

  Dialect(Target target, boolean hasSinglePrecisionConstants) {
    this.target = target;
    this.hasSinglePrecisionConstants = hasSinglePrecisionConstants;
    builtins = Builtins.of(target);
    layout = TypeLayout.forAddressBits(target.addressBits());
    defaultPointeeSpace =
        target.has(Features.GENERIC_ADDRESS_SPACE) ? AddressSpace.GENERIC : AddressSpace.PRIVATE;
    unsuffixedFloat =
        target.has(Features.FP64) && !hasSinglePrecisionConstants
            ? ScalarType.DOUBLE
            : ScalarType.FLOAT;
    sizeType = Objects.requireNonNull(builtins.type("size_t"));
    differenceType = Objects.requireNonNull(builtins.type("ptrdiff_t"));
  }

  /** Words that follow "needs", if a selected device lacks the feature or extension; else null. */
  @Nullable String missing(String feature) {
    Target lacking = target.firstLacking(feature).orElse(null);
    if (lacking == null) {
      return null;
    }
    boolean isFrom20 =
        Features.isFeature(feature)
            && !feature.equals(Features.IMAGES)
            && !target.atLeast(Version.CL2_0);
    return isFrom20
        ? "OpenCL C 2.0, and this program is built as " + target.version().label()
        : feature + ", which " + lacking.label() + " does not have";
  }
}
