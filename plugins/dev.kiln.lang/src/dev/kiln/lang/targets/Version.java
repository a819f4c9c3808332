package dev.kiln.lang.targets;

import java.util.List;
import java.util.Optional;

/** A version of OpenCL C. */
public enum Version {
  CL1_0(100),
  CL1_1(110),
  CL1_2(120),
  CL2_0(200),
  CL3_0(300);

  /** What a program gets unless it asks for another. Drivers' own defaults differ. */
  public static final Version DEFAULT = CL1_2;

  private static final String OPTION = "-cl-std=";

  private final int number;

  Version(int number) {
    this.number = number;
  }

  /** The version that the last {@code -cl-std} among these build options asks for. */
  public static Version askedBy(List<String> options) {
    Version asked = DEFAULT;
    for (String option : options) {
      if (option.startsWith(OPTION)) {
        asked = named(option.substring(OPTION.length())).orElse(DEFAULT);
      }
    }
    return asked;
  }

  /** The version written as {@code 1.2} or {@code CL1.2}. */
  public static Optional<Version> named(String name) {
    String label = name.regionMatches(true, 0, "CL", 0, 2) ? name.substring(2) : name;
    for (Version version : values()) {
      if (version.label().equals(label)) {
        return Optional.of(version);
      }
    }
    return Optional.empty();
  }

  /** The value of {@code __OPENCL_C_VERSION__}, such as 120. */
  public int number() {
    return number;
  }

  /** As people write it, such as {@code 1.2}. */
  public String label() {
    return number / 100 + "." + number / 10 % 10;
  }

  /** The build option that asks for this version. */
  public String option() {
    return OPTION + "CL" + label();
  }

  public boolean atLeast(Version other) {
    return number >= other.number;
  }
}
