package dev.kiln.run.host;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.files.DataFiles;
import dev.kiln.run.lowering.RunError;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * Maps a PNG file's samples to an element's columns, for the kinds of PNG that the templates read.
 */
final class PngCode {
  private static final int HEADER_BYTES = 29;
  private static final int ALPHA = 3;
  private static final int WHITE = 255;
  private static final Map<Integer, Integer> CHANNELS_BY_COLOUR_TYPE =
      Map.of(0, 1, 2, 3, 4, 2, 6, 4);

  private final ElementType type;
  private final int channels;

  PngCode(Value.Text name, Path path, DataArray array) {
    ByteBuffer header;
    try (InputStream in = Files.newInputStream(path)) {
      header = ByteBuffer.wrap(Arrays.copyOf(in.readNBytes(HEADER_BYTES), HEADER_BYTES));
    } catch (IOException e) {
      throw RunError.at(
          name, "bad-data-file", "cannot read " + name.value() + ": " + DataFiles.reason(e));
    }
    type = array.type();
    channels = CHANNELS_BY_COLOUR_TYPE.getOrDefault((int) header.get(25), 0);
    boolean isPlain =
        header.get(1) == 'P' && header.get(24) == 8 && header.get(28) == 0 && channels > 0;
    if (!isPlain || (long) header.getInt(16) * header.getInt(20) != array.count()) {
      throw Omissions.refusal(
          name,
          "reading a PNG file that has a palette, is interlaced or not 8-bit, or is not one pixel to each element");
    }
  }

  int channels() {
    return channels;
  }

  /** {@code variable} holds the samples. */
  Map<Integer, Code> columns(String variable, Code index, Statements language) {
    Arithmetic arithmetic = language.arithmetic;
    List<ElementType.Member> lanes =
        IntStream.range(0, channels)
            .mapToObj(lane -> new ElementType.Member("", lane, ElementType.of(Scalar.UCHAR)))
            .toList();
    List<Place> samples =
        Place.columnsOf(
            variable, ElementType.of("pixel", ElementType.Kind.VECTOR, channels, lanes), index);
    Map<Integer, Code> columns = new TreeMap<>();
    for (Column column : type.columns()) {
      int channel = column.name().equals("a") ? ALPHA : columns.size();
      Code sample =
          channel == ALPHA && channels % 2 == 1
              ? arithmetic.literal(Scalar.UCHAR, WHITE)
              : Code.atom(
                  language.read(
                      samples.get(channel == ALPHA ? channels - 1 : channels <= 2 ? 0 : channel)),
                  Scalar.UCHAR);
      boolean scales =
          column.scalar().isFloating() || (column.isNormalised() && column.levels() != WHITE);
      Code value =
          scales
              ? arithmetic.binary(
                  BinaryOperator.DIVIDE,
                  arithmetic.convert(sample, Scalar.DOUBLE),
                  arithmetic.real(WHITE))
              : sample;
      columns.put(columns.size(), ValueCode.stored(value, column, arithmetic));
    }
    return columns;
  }
}
