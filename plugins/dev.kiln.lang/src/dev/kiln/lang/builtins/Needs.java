package dev.kiln.lang.builtins;

import dev.kiln.lang.targets.Extension;
import dev.kiln.lang.targets.Features;
import dev.kiln.lang.targets.Target;
import dev.kiln.lang.targets.Version;
import dev.kiln.lang.types.Access;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.AtomicType;
import dev.kiln.lang.types.ImageType;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a builtin asks of a target. A need is a version, a feature or an extension, or several of
 * them, separated by commas, of which one will do.
 */
final class Needs {
  private Needs() {}

  /** The first need that the target does not meet, in words; null if it meets all. */
  static @Nullable String unmet(List<String> needs, Target target) {
    for (String need : needs) {
      if (!isMet(need, target)) {
        int comma = need.indexOf(',');
        return inWords(comma < 0 ? need : need.substring(0, comma), target);
      }
    }
    return null;
  }

  /** Adds what a signature needs by mentioning a type. */
  static void addFor(Type type, List<String> needs) {
    Type bare = type.bare();
    if (bare instanceof PointerType pointer) {
      if (pointer.pointeeSpace() == AddressSpace.GENERIC) {
        needs.add(Features.GENERIC_ADDRESS_SPACE);
      }
      // Every device can load and store through a pointer to half.
      if (pointer.pointee().bare() != ScalarType.HALF) {
        addFor(pointer.pointee(), needs);
      }
    } else if (bare instanceof AtomicType atomic) {
      addFor(atomic.value(), needs);
      if (atomic.value().size() != Integer.BYTES) {
        boolean isHalf = atomic.value() == ScalarType.HALF;
        needs.add(isHalf ? "cl_ext_float_atomics" : "cl_khr_int64_base_atomics");
      }
    } else if (bare instanceof ImageType image) {
      addFor(image, needs);
    } else if (bare.component() == ScalarType.DOUBLE) {
      needs.add("cl_khr_fp64,cl_amd_fp64");
    } else if (bare.component() == ScalarType.HALF) {
      needs.add("cl_khr_fp16");
    }
  }

  private static void addFor(ImageType image, List<String> needs) {
    String shape = image.shape().name();
    if (image.access() == Access.READ_WRITE) {
      needs.add(Features.READ_WRITE_IMAGES);
    }
    if (image.access() != Access.READ_ONLY && image.shape() == ImageType.Shape.IMAGE3D) {
      needs.add("cl_khr_3d_image_writes");
    }
    if (shape.contains("MSAA")) {
      needs.add("cl_khr_gl_msaa_sharing");
    } else if (shape.contains("DEPTH")) {
      needs.add("cl_khr_depth_images,2.0");
    }
  }

  private static boolean isMet(String need, Target target) {
    for (String choice : need.split(",", -1)) {
      Version version = versionIn(choice);
      if (version == null ? target.has(choice) : target.atLeast(version)) {
        return true;
      }
    }
    return false;
  }

  private static @Nullable Version versionIn(String choice) {
    return Character.isDigit(choice.charAt(0)) ? Version.named(choice).orElse(null) : null;
  }

  private static String inWords(String choice, Target target) {
    if (versionIn(choice) != null) {
      return "OpenCL C " + choice;
    }
    if (choice.equals(Features.IMAGES)) {
      return "image support";
    }
    if (Features.isFeature(choice)) {
      return target.atLeast(Version.CL2_0) ? "the feature " + choice : "OpenCL C 2.0";
    }
    Version since = Extension.named(choice).map(Extension::since).orElse(Version.CL1_0);
    String extension = "the extension " + choice;
    return target.atLeast(since) ? extension : "OpenCL C " + since.label() + " and " + extension;
  }
}
