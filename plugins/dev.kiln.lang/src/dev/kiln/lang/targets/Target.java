package dev.kiln.lang.targets;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What a program is checked against: a device, or the generic target when none is selected.
 *
 * @param device the device's name; null for the generic target
 * @param version the version that the program is compiled as; see {@link #forOptions}
 * @param features as the device lists them, whatever the version, with {@link Features#IMAGES} if
 *     it supports images; ask {@link #has} whether a program may use one
 * @param extensions as the device lists them
 * @param macros what its driver defines beyond the specification; these override Kiln's own
 * @param others the other selected devices, whose features and limits are checked too
 */
public record Target(
    @Nullable String device,
    Version version,
    int addressBits,
    Set<String> features,
    Set<String> extensions,
    Limits limits,
    Map<String, String> macros,
    List<Target> others) {

  private static final Target GENERIC = createGeneric();

  public Target {
    features = Set.copyOf(features);
    extensions = Set.copyOf(extensions);
    macros = Map.copyOf(macros);
    others = List.copyOf(others);
  }

  /** A 64-bit device with every optional feature and the Khronos extensions. */
  public static Target generic() {
    return GENERIC;
  }

  /** The selected devices as one target: the first gives the macros. None gives the generic. */
  public static Target of(List<Target> devices) {
    return devices.isEmpty()
        ? GENERIC
        : devices.get(0).with(devices.get(0).version, devices.subList(1, devices.size()));
  }

  /** This target at the version that a program's build options ask for. */
  public Target forOptions(List<String> options) {
    return withVersion(Version.askedBy(options));
  }

  public Target withVersion(Version asked) {
    if (asked == version && others.isEmpty()) {
      return this;
    }
    return with(asked, others.stream().map(other -> other.withVersion(asked)).toList());
  }

  public boolean atLeast(Version other) {
    return version.atLeast(other);
  }

  /** Whether a program of this version may use a feature or an extension, named by its macro. */
  public boolean has(String name) {
    return switch (name) {
      case Features.FP64, "cl_khr_fp64" ->
          features.contains(Features.FP64) || extensions.contains("cl_khr_fp64");
      case Features.IMAGES -> features.contains(name);
      case Features.INT64 -> version != Version.CL3_0 || features.contains(name);
      case Features.IMAGE_3D_WRITES, "cl_khr_3d_image_writes" ->
          features.contains(Features.IMAGE_3D_WRITES)
              || extensions.contains("cl_khr_3d_image_writes");
      default -> Features.isFeature(name) ? hasFeature(name) : hasExtension(name);
    };
  }

  /** This device and then the other selected ones. */
  public List<Target> all() {
    List<Target> all = new ArrayList<>(others);
    all.add(0, this);
    return all;
  }

  /** The first selected device that lacks a feature or an extension. */
  public Optional<Target> firstLacking(String name) {
    return all().stream().filter(target -> !target.has(name)).findFirst();
  }

  /** How a message names this target. */
  public String label() {
    return device == null ? "the generic target" : device;
  }

  private boolean hasFeature(String name) {
    return atLeast(Version.CL2_0)
        && (features.contains(name)
            || (version == Version.CL2_0 && Features.CORE_IN_2_0.contains(name)));
  }

  private boolean hasExtension(String name) {
    if (!extensions.contains(name)) {
      return false;
    }
    Optional<Extension> known = Extension.named(name);
    return known.isEmpty() || atLeast(known.get().since());
  }

  private Target with(Version asked, List<Target> rest) {
    return new Target(device, asked, addressBits, features, extensions, limits, macros, rest);
  }

  private static Target createGeneric() {
    Set<String> features = new HashSet<>(Features.CORE_IN_2_0);
    features.addAll(Features.OF_EXTENSIONS);
    features.addAll(
        List.of(
            Features.IMAGES,
            Features.FP64,
            Features.INT64,
            Features.IMAGE_3D_WRITES,
            Features.SUBGROUPS));
    Set<String> extensions = new HashSet<>();
    for (Extension extension : Extension.known()) {
      if (extension.kind() == Extension.Kind.GENERIC) {
        extensions.add(extension.name());
      }
    }
    Map<String, String> macros =
        Map.of("__SPIR", "1", "__SPIR__", "1", "__SPIR64", "1", "__SPIR64__", "1");
    return new Target(
        null, Version.DEFAULT, 64, features, extensions, Limits.GENERIC, macros, List.of());
  }
}
