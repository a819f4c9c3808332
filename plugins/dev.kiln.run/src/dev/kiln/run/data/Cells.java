package dev.kiln.run.data;

import java.util.function.LongUnaryOperator;

/** The numbers of an array, stored or computed. Any thread may read them. */
public interface Cells {
  /** One number, in the {@linkplain Scalar bits} of its column's type. */
  long bits(long index, int column);

  /** False for a field that the run file left out: it is zero in inputs, and is not compared. */
  default boolean has(long index, int column) {
    return true;
  }

  /** One column's bits by index, for a pass over many elements. */
  default LongUnaryOperator column(int column) {
    return index -> bits(index, column);
  }

  /** Elements that lie in a file as the device holds them. */
  record Stored(MappedFile file, ElementType type) implements Cells {
    @Override
    public long bits(long index, int column) {
      return file.read(index * type.bytes(), type.columns().get(column));
    }

    @Override
    public LongUnaryOperator column(int column) {
      Column place = type.columns().get(column);
      long stride = type.bytes();
      return index -> file.read(index * stride, place);
    }
  }
}
