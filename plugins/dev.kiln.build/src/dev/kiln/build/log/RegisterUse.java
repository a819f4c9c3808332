package dev.kiln.build.log;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A kernel's registers, which only some drivers tell, and only in their logs.
 *
 * @param spills in the driver's own unit, which differs: bytes for NVIDIA, registers for Intel
 */
public record RegisterUse(int registers, String spills) {
  private static final Pattern NVIDIA =
      Pattern.compile(
          "Function properties for (\\w+)\\s*\\R.*?(\\d+) bytes spill stores.*\\R.*Used (\\d{1,9}) registers");
  private static final Pattern INTEL =
      Pattern.compile(
          "kernel (\\w+) +compiled SIMD\\d+ allocated (\\d{1,9}) regs and spilled around (\\d+)");

  /** By kernel name. */
  public static Map<String, RegisterUse> in(String log) {
    Map<String, RegisterUse> uses = new HashMap<>();
    for (Matcher found = NVIDIA.matcher(log); found.find(); ) {
      uses.put(
          found.group(1),
          new RegisterUse(Integer.parseInt(found.group(3)), found.group(2) + " bytes"));
    }
    for (Matcher found = INTEL.matcher(log); found.find(); ) {
      uses.put(
          found.group(1),
          new RegisterUse(Integer.parseInt(found.group(2)), found.group(3) + " registers"));
    }
    return uses;
  }
}
