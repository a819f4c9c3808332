package dev.kiln.run.data;

import static org.assertj.core.api.Assertions.assertThat;

import dev.kiln.lang.source.Cancellation;
import java.io.IOException;
import java.io.RandomAccessFile;
import org.junit.jupiter.api.Test;

class ArraysTest {
  private static boolean accepts(Tolerance tolerance, float expected, float actual) {
    return tolerance.accepts(
        Scalar.FLOAT, Scalar.FLOAT.fromDouble(expected), Scalar.FLOAT.fromDouble(actual));
  }

  @Test
  void everyHalfSurvivesItsDigitsAndTiesRoundToEven() {
    for (long bits = 0; bits < 0x7C00; bits++) {
      assertThat(Scalar.HALF.fromDouble(Double.parseDouble(Scalar.HALF.text(bits))))
          .isEqualTo(bits);
      double next = bits == 0x7BFF ? 65536 : Scalar.HALF.toDouble(bits + 1);
      assertThat(Scalar.HALF.fromDouble(-(Scalar.HALF.toDouble(bits) + next) / 2))
          .isEqualTo(0x8000 | (bits + bits % 2));
    }
  }

  @Test
  void tolerancesHoldAtTheirEdges() {
    assertThat(accepts(Tolerance.EXACT, Float.NaN, Float.intBitsToFloat(-6))).isTrue();
    assertThat(accepts(Tolerance.EXACT, 0f, -0f)).isTrue();
    assertThat(accepts(Tolerance.EXACT, 1f, Math.nextUp(1f))).isFalse();
    assertThat(accepts(new Tolerance(0, 0, 2), -Float.MIN_VALUE, Float.MIN_VALUE)).isTrue();
    assertThat(accepts(new Tolerance(0, 0, 1), -Float.MIN_VALUE, Float.MIN_VALUE)).isFalse();
    assertThat(accepts(new Tolerance(1e99, 1e99, 1e99), Float.POSITIVE_INFINITY, Float.MAX_VALUE))
        .isFalse();
    assertThat(accepts(new Tolerance(1e99, 1e99, 1e99), 1, Float.NaN)).isFalse();
    assertThat(accepts(new Tolerance(0, 0.25, 0), 4, 5)).isTrue();
    assertThat(Tolerance.EXACT.accepts(Scalar.ULONG, -1, -2)).isFalse();
    assertThat(new Tolerance(1, 0, 0).accepts(Scalar.LONG, Long.MAX_VALUE, Long.MIN_VALUE))
        .isFalse();
  }

  @Test
  void summariesSpanChunksAndSetNanApart() {
    DataArray array =
        DataArray.of(
            "a",
            ElementType.of(Scalar.FLOAT),
            1_000_001,
            (index, column) -> Scalar.FLOAT.fromDouble(index == 1_000_000 ? Double.NaN : index));
    assertThat(Statistics.of(array, 0, Cancellation.NEVER))
        .usingRecursiveComparison()
        .withEqualsForType((a, b) -> Math.abs(a - b) < 1e-6, Double.class)
        .isEqualTo(new Statistics(0, 999_999, 499_999.5, 1_000_000, 1, 0));
    assertThat(Histogram.of(array, 0, 0, 999_999, 2, Cancellation.NEVER).counts())
        .containsExactly(500_000, 500_000);
    DataArray other =
        array.withCells((index, column) -> index == 700_000 ? 0 : array.cells().bits(index, 0));
    Comparison comparison = Comparison.of(array, other, Tolerance.EXACT, Cancellation.NEVER);
    assertThat(comparison.summary())
        .isEqualTo("a: 1 of 1000001 elements differ; a[700000] is 0, expected 700000 (exact)");
    assertThat(comparison.difference().get(700_000, 0)).isEqualTo(700_000);
  }

  @Test
  void packedPixelsShareTheirWord() {
    DataArray pixel =
        DataArray.of(
            "p",
            ImageFormat.parse("rgb/CL_UNORM_SHORT_565").pixel(),
            1,
            (index, column) -> column == 1 ? 63 : column);
    assertThat(Encoder.bytes(pixel, 0, 1)).containsExactly(0xE2, 0x07);
  }

  @Test
  void readsBeyondTwoGibibytesAndAcrossWindows() throws IOException {
    try (Scratch scratch = new Scratch()) {
      var path = scratch.newFile();
      long position = (2L << 30) - 2;
      try (RandomAccessFile sparse = new RandomAccessFile(path.toFile(), "rw")) {
        sparse.seek(position);
        sparse.write(new byte[] {1, 2, 3, 4, 5, 6});
      }
      MappedFile file = scratch.map(path, 0);
      assertThat(file.read(position, Scalar.UINT)).isEqualTo(0x04030201);
      assertThat(new Cells.Stored(file, ElementType.of(Scalar.UCHAR)).bits(position + 5, 0))
          .isEqualTo(6);
    }
  }
}
