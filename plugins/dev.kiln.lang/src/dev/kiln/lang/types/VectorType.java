package dev.kiln.lang.types;

import java.util.List;

/**
 * A vector such as {@code float4}.
 *
 * @param isGnu whether {@code vector_size} made it; a cast then keeps its bits, not its values
 */
public record VectorType(ScalarType element, int length, boolean isGnu) implements Type {
  /** The lengths that OpenCL C has names for. */
  public static final List<Integer> LENGTHS = List.of(2, 3, 4, 8, 16);

  public VectorType(ScalarType element, int length) {
    this(element, length, false);
  }

  /** The vector, or for a length of 1 the scalar. */
  public static Type orScalar(ScalarType element, int length) {
    return length == 1 ? element : new VectorType(element, length);
  }

  /** The components that it has room for: a 3-component vector is stored as 4. */
  public int storedLength() {
    return length <= 1 ? 1 : Integer.highestOneBit(length - 1) * 2;
  }
}
