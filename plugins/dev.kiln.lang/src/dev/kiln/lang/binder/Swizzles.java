package dev.kiln.lang.binder;

import dev.kiln.lang.types.VectorType;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Reads the selectors of vector components (OpenCL C 6.1.7). */
final class Swizzles {
  private Swizzles() {}

  /** The components that the selector picks from a vector of this length; none if it is wrong. */
  static List<Integer> lanesOf(String selector, int length) {
    // The halves of a 3-component vector are those of a 4-component one.
    int half = (length + 1) / 2;
    return switch (selector) {
      case "lo" -> sequence(0, 1, half);
      case "hi" -> sequence(half, 1, half);
      case "even" -> sequence(0, 2, half);
      case "odd" -> sequence(1, 2, half);
      default -> {
        List<Integer> lanes = spelledLanes(selector);
        boolean isVectorLength = lanes.size() == 1 || VectorType.LENGTHS.contains(lanes.size());
        yield isVectorLength && Collections.max(lanes) < length ? lanes : List.of();
      }
    };
  }

  static String whyInvalid(String selector, VectorType vector) {
    List<Integer> lanes = spelledLanes(selector);
    String quoted = "'." + selector + "'";
    if (lanes.isEmpty()) {
      return quoted
          + " names no components of "
          + Wording.quote(vector)
          + "; use letters from xyzw, s and digits, or lo, hi, even or odd";
    }
    return Collections.max(lanes) >= vector.length()
        ? quoted
            + " is past the end of "
            + Wording.quote(vector)
            + ", which has "
            + vector.length()
            + " components"
        : quoted + " picks " + lanes.size() + " components, but a vector has 2, 3, 4, 8 or 16";
  }

  private static List<Integer> spelledLanes(String selector) {
    char start = selector.charAt(0);
    boolean isNumeric = start == 's' || start == 'S';
    String letters = "xyzw".indexOf(start) >= 0 ? "xyzw" : "rgba";
    int skipped = isNumeric ? 1 : 0;
    Integer[] lanes = new Integer[selector.length() - skipped];
    for (int i = 0; i < lanes.length; i++) {
      char letter = selector.charAt(i + skipped);
      lanes[i] = isNumeric ? Character.digit(letter, 16) : letters.indexOf(letter);
      if (lanes[i] < 0) {
        return List.of();
      }
    }
    return List.of(lanes);
  }

  private static List<Integer> sequence(int first, int step, int count) {
    Integer[] lanes = new Integer[count];
    Arrays.setAll(lanes, i -> first + i * step);
    return List.of(lanes);
  }
}
