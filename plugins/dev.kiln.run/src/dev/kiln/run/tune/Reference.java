package dev.kiln.run.tune;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.RunReport;
import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.data.Statistics;
import dev.kiln.run.data.Tolerance;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Holds a candidate against the untuned result, for a run with no expectations. Integers must be
 * equal. Another tile or group size adds floating-point numbers in another order, so those may
 * differ by a little of their own size, or by less of the largest in their array.
 */
record Reference(RunReport untuned, Cancellation cancellation) {
  private static final double OF_ITSELF = 1e-4;
  private static final double OF_LARGEST = 1e-5;
  private static final double HALF_ULPS = 4;

  /** Why the candidate is wrong, if it is. */
  Optional<String> objectionTo(RunReport candidate) {
    boolean comparedAny = false;
    boolean wroteAny = false;
    for (RunReport.Output output : candidate.outputs()) {
      DataArray actual = output.array();
      DataArray expected = untuned.array(actual.name()).orElse(null);
      wroteAny |= output.isWritten();
      // One whose size follows the tuned values, such as a sum for each group, is a scratch pad.
      if (output.isWritten() && expected != null && Comparison.isPossible(expected, actual)) {
        comparedAny = true;
        Optional<Comparison> failed =
            (Judge.haveSameBytes(expected, actual)
                    ? List.<Comparison>of()
                    : compare(expected, actual))
                .stream().filter(comparison -> !comparison.passed()).findFirst();
        if (failed.isPresent()) {
          return Optional.of("unlike the untuned result: " + failed.get().summary());
        }
      }
    }
    return comparedAny || !wroteAny
        ? Optional.empty()
        : Optional.of(
            "its results differ in size from the untuned ones, so only an [[expect]] can check them");
  }

  private List<Comparison> compare(DataArray expected, DataArray actual) {
    Optional<Scalar> scalar = actual.type().commonScalar();
    if (scalar.isEmpty() || actual.type().hasFields()) {
      return IntStream.range(0, actual.type().members().size())
          .mapToObj(member -> compare(expected.member(member), actual.member(member)))
          .flatMap(List::stream)
          .toList();
    }
    Comparison exact = Comparison.of(expected, actual, Tolerance.EXACT, cancellation);
    if (exact.passed() || !scalar.get().isFloating()) {
      return List.of(exact);
    }
    double largest =
        IntStream.range(0, expected.columns().size())
            .mapToObj(column -> Statistics.of(expected, column, cancellation))
            .filter(statistics -> statistics.finiteCount() > 0)
            .mapToDouble(statistics -> Math.max(-statistics.min(), statistics.max()))
            .max()
            .orElse(0);
    Tolerance tolerance =
        new Tolerance(OF_LARGEST * largest, OF_ITSELF, scalar.get() == Scalar.HALF ? HALF_ULPS : 0);
    return List.of(Comparison.of(expected, actual, tolerance, cancellation));
  }
}
