package dev.kiln.run.data;

import dev.kiln.lang.source.Cancellation;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Where two arrays of one type and count differ.
 *
 * @param mismatchCount of elements with at least one column outside the tolerance
 * @param first up to {@link #KEPT} numbers, in order
 * @param largestDifference among the mismatches; infinite if one side is NaN or infinite
 */
public record Comparison(
    DataArray expected,
    DataArray actual,
    Tolerance tolerance,
    long mismatchCount,
    List<Mismatch> first,
    double largestDifference) {
  public static final int KEPT = 100;

  /** {@code location} reads like {@code p[3].pos.y}. */
  public record Mismatch(long index, int column, String location, String expected, String actual) {
    @Override
    public String toString() {
      return location + " is " + actual + ", expected " + expected;
    }
  }

  private record Part(long count, List<long[]> places, double largest) {}

  public static Comparison of(
      DataArray expected, DataArray actual, Tolerance tolerance, Cancellation cancellation) {
    if (!isPossible(expected, actual)) {
      throw new DataException(
          "'%s' cannot be compared: one is %s, the other %s"
              .formatted(actual.name(), expected.describe(), actual.describe()));
    }
    List<Part> parts =
        Chunks.map(
            actual, cancellation, (start, end) -> compare(expected, actual, tolerance, start, end));
    List<Mismatch> first =
        parts.stream()
            .flatMap(part -> part.places().stream())
            .limit(KEPT)
            .map(place -> mismatch(expected, actual, place[0], (int) place[1]))
            .toList();
    long count = parts.stream().mapToLong(Part::count).sum();
    return new Comparison(
        expected,
        actual,
        tolerance,
        count,
        first,
        parts.stream().mapToDouble(Part::largest).max().orElse(0));
  }

  public static boolean isPossible(DataArray expected, DataArray actual) {
    return expected.count() == actual.count()
        && expected.type().dense().isLaidOutLike(actual.type().dense());
  }

  public boolean passed() {
    return mismatchCount == 0;
  }

  /** The absolute difference of each column as a float, on the same grid: a difference image. */
  public DataArray difference() {
    List<Column> columns = actual.columns();
    List<ElementType.Member> members =
        IntStream.range(0, columns.size())
            .mapToObj(
                index ->
                    new ElementType.Member(
                        columns.get(index).name(),
                        index * Float.BYTES,
                        ElementType.of(Scalar.FLOAT)))
            .toList();
    ElementType type =
        ElementType.of("difference", actual.type().kind(), members.size() * Float.BYTES, members);
    Cells cells =
        (index, column) -> Scalar.FLOAT.fromDouble(differenceAt(expected, actual, index, column));
    return DataArray.of(actual.name(), type, actual.count(), cells).withExtent(actual.extent());
  }

  /** One line, with the first mismatch if there is one. */
  public String summary() {
    if (passed()) {
      String matches =
          actual.count() == 1 ? "matches" : "all " + actual.count() + " elements match";
      return "%s: %s (%s)".formatted(actual.name(), matches, tolerance);
    }
    String example = first.get(0) + " (" + tolerance + ")";
    return actual.count() == 1
        ? example
        : "%s: %d of %d elements differ; %s"
            .formatted(actual.name(), mismatchCount, actual.count(), example);
  }

  private static Part compare(
      DataArray expected, DataArray actual, Tolerance tolerance, long start, long end) {
    Cells wanted = expected.cells();
    Cells found = actual.cells();
    int columns = actual.columns().size();
    List<long[]> places = new ArrayList<>();
    long count = 0;
    double largest = 0;
    for (long index = start; index < end; index++) {
      boolean differs = false;
      for (int column = 0; column < columns; column++) {
        long expectedBits = wanted.bits(index, column);
        long actualBits = found.bits(index, column);
        if (expectedBits != actualBits
            && wanted.has(index, column)
            && !tolerance.accepts(
                actual.columns().get(column).scalar(), expectedBits, actualBits)) {
          differs = true;
          largest = Math.max(largest, differenceAt(expected, actual, index, column));
          if (places.size() < KEPT) {
            places.add(new long[] {index, column});
          }
        }
      }
      count += differs ? 1 : 0;
    }
    return new Part(count, places, largest);
  }

  private static double differenceAt(DataArray expected, DataArray actual, long index, int column) {
    if (!expected.cells().has(index, column)) {
      return 0;
    }
    Scalar scalar = actual.columns().get(column).scalar();
    long expectedBits = expected.cells().bits(index, column);
    long actualBits = actual.cells().bits(index, column);
    double distance = Tolerance.distance(scalar, expectedBits, actualBits);
    if (Double.isNaN(distance)) {
      return Tolerance.EXACT.accepts(scalar, expectedBits, actualBits)
          ? 0
          : Double.POSITIVE_INFINITY;
    }
    return distance;
  }

  private static Mismatch mismatch(DataArray expected, DataArray actual, long index, int column) {
    // The subscript goes before any fields, unless the name has picked one element already.
    String name = actual.name();
    boolean picked = name.matches("\\w+\\[.*");
    String element = picked ? name : name.replaceFirst("^\\w+", "$0" + actual.subscript(index));
    String location = Column.join(element, actual.columns().get(column).name());
    return new Mismatch(
        index, column, location, expected.text(index, column), actual.text(index, column));
  }
}
