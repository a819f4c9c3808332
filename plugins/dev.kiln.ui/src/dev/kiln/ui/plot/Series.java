package dev.kiln.ui.plot;

import java.util.function.LongToDoubleFunction;

/** A column of numbers, which any thread may read. */
public record Series(String name, long count, LongToDoubleFunction values) {
  double get(long index) {
    return values.applyAsDouble(index);
  }
}
