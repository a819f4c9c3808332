package dev.kiln.run.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.data.Scratch;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Streams a CSV file's numbers into a temporary binary file. Row by row, they fill the elements'
 * columns in order, unless a header names those columns. Rows of text before the first number are a
 * title and a header; anywhere else, a cell that is no number is an error with its place.
 */
final class CsvReader {
  private static final int SAMPLE_BYTES = 1 << 16;
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private final ElementType type;
  private final CsvDialect dialect;
  private final CsvNumbers numbers;
  private final List<String> names;
  private final Scalar[] scalars;
  private final ByteBuffer pending = ByteBuffer.allocate(1 << 16).order(ByteOrder.LITTLE_ENDIAN);
  private List<String> header = List.of();
  private int[] cellsToRead = {};
  private int rowWidth;

  /** The first empty line since the header. In a single column it may be a missing number. */
  private long emptyLine;

  /** That line, once a number has followed it. */
  private long gapLine;

  private long rows;
  private long written;

  private CsvReader(ElementType type, CsvDialect dialect) {
    this.type = type;
    this.dialect = dialect;
    numbers = new CsvNumbers(dialect.decimalCommas());
    scalars = type.columns().stream().map(Column::scalar).toArray(Scalar[]::new);
    names = type.columns().stream().map(Column::name).map(CsvReader::comparable).toList();
  }

  static DataArray read(
      Path file, ElementType type, OptionalLong count, Scratch scratch, Cancellation cancellation)
      throws IOException {
    String start;
    try (InputStream in = Files.newInputStream(file)) {
      start = new String(in.readNBytes(SAMPLE_BYTES), UTF_8);
    }
    CsvDialect dialect = CsvDialect.of(start.substring(start.startsWith(BYTE_ORDER_MARK) ? 1 : 0));
    if (dialect.mayBeOneColumn()
        && type.columns().size() == 1
        && type.columns().get(0).scalar().isFloating()) {
      DataArray joined =
          new CsvReader(type, CsvDialect.ONE_COLUMN)
              .read(file, start, count, scratch, cancellation);
      if (count.orElse(-1) == joined.count() || start.matches("(?s).*,0\\d.*")) {
        return joined;
      } else if (count.isEmpty()) {
        throw new DataException(
            "a line such as 1,5 could be two numbers, or one with a decimal comma; give the 'count' or 'size' to say which");
      }
    }
    return new CsvReader(type, dialect).read(file, start, count, scratch, cancellation);
  }

  private DataArray read(
      Path file, String start, OptionalLong wanted, Scratch scratch, Cancellation cancellation)
      throws IOException {
    Path binary = scratch.newFile();
    CSVFormat format =
        CSVFormat.DEFAULT
            .builder()
            .setDelimiter(dialect.separator())
            .setIgnoreSurroundingSpaces(true)
            // Python's csv module ends lines so on Windows, and it quotes an empty cell.
            .setIgnoreEmptyLines(start.contains("\r\r\n"))
            .get();
    try (Reader text = new InputStreamReader(Files.newInputStream(file), UTF_8);
        OutputStream out = Files.newOutputStream(binary)) {
      text.skip(start.startsWith(BYTE_ORDER_MARK) ? 1 : 0);
      CSVParser parser = format.parse(text);
      for (CSVRecord row : parser) {
        cancellation.throwIfCancelled();
        addRow(row.values(), parser.getCurrentLineNumber(), out);
      }
      out.write(pending.array(), 0, pending.position());
    } catch (UncheckedIOException e) {
      throw e.getCause();
    }
    int columns = type.columns().size();
    if (written == 0) {
      throw new DataException("it holds no numbers");
    } else if (gapLine > 0 && wanted.orElse(-1) * columns != written) {
      throw new DataException(
          "line %d is empty, and in a single column that may be a missing number; write 0 or nan there, or delete the line"
              .formatted(gapLine));
    } else if (written % columns != 0) {
      throw new DataException(
          "its %d numbers do not make whole %s elements, which take %d each"
              .formatted(written, type, columns));
    }
    long count = written / columns;
    return DataArray.of("", type, count, new Cells.Stored(scratch.map(binary, 0), type.dense()))
        .withExtent(count > rows ? new Extent(count / rows, rows, 1) : null);
  }

  private void addRow(String[] values, long line, OutputStream out) throws IOException {
    String[] cells =
        dialect.separator() == ' '
            ? Arrays.stream(values).filter(cell -> !cell.isEmpty()).toArray(String[]::new)
            : values;
    int width = cells.length;
    while (width > 0 && cells[width - 1].isBlank()) {
      width--;
    }
    if (width == 0 && emptyLine == 0) {
      emptyLine = line;
    }
    if (width == 0
        || cells[0].startsWith("# ")
        || (rows == 0 && takeAsHeader(Arrays.asList(cells).subList(0, width)))) {
      return;
    } else if (rows == 0) {
      chooseCells(width, line);
    } else if (width != rowWidth) {
      throw new DataException(
          "line %d has %d cells, but the rows before it have %d".formatted(line, width, rowWidth));
    }
    if (rowWidth == 1) {
      gapLine = emptyLine;
    }
    rows++;
    for (int cell : cellsToRead) {
      Scalar scalar = scalars[(int) (written++ % scalars.length)];
      try {
        // The low bytes come first, and the next number overwrites the rest.
        pending.putLong(pending.position(), numbers.parse(cells[cell], scalar));
      } catch (DataException e) {
        throw new DataException("line %d, cell %d: %s".formatted(line, cell + 1, e.getMessage()));
      }
      if (pending.position(pending.position() + scalar.bytes()).remaining() < Long.BYTES) {
        out.write(pending.array(), 0, pending.position());
        pending.clear();
      }
    }
  }

  private boolean takeAsHeader(List<String> cells) {
    // pandas heads its index with an empty cell, and unnamed columns with their numbers.
    boolean numbersColumns =
        cells.get(0).isEmpty()
            && IntStream.range(1, cells.size())
                .allMatch(index -> cells.get(index).equals(Integer.toString(index - 1)));
    boolean isHeader = numbersColumns || cells.stream().allMatch(CsvDialect::isLabel);
    emptyLine = isHeader ? 0 : emptyLine;
    // A row of units may follow the names.
    if (isHeader && !namesTheColumns()) {
      header = cells.stream().map(CsvReader::comparable).toList();
    }
    return isHeader;
  }

  private void chooseCells(int width, long line) {
    rowWidth = width;

    if (header.size() > width
        && header.get(header.size() - 1).matches("\\w+")
        && dialect.separator() != ' ') {
      throw new DataException(
          "line %d has %d cells, but the header has %d".formatted(line, width, header.size()));
    } else if (header.size() == width && namesTheColumns()) {
      cellsToRead = names.stream().mapToInt(header::indexOf).toArray();
      return;
    }
    boolean hasIndex = header.size() == width && header.get(0).isEmpty();
    if (type.hasFields() && header.size() == width) {
      requireOrder(header.subList(hasIndex ? 1 : 0, width));
    }
    cellsToRead = IntStream.range(hasIndex ? 1 : 0, width).toArray();
    if (cellsToRead.length > 1 && cellsToRead.length % names.size() != 0) {
      throw new DataException(
          "line %d has %d numbers, but %s takes %d"
              .formatted(line, cellsToRead.length, type, names.size()));
    }
  }

  /** A header that lacks a field is read by position, which must then agree with its names. */
  private void requireOrder(List<String> titles) {
    if (IntStream.range(0, names.size())
        .anyMatch(
            index ->
                titles.contains(names.get(index)) && titles.indexOf(names.get(index)) != index)) {
      int missing =
          IntStream.range(0, names.size())
              .filter(index -> !titles.contains(names.get(index)))
              .findFirst()
              .orElseThrow();
      throw new DataException(
          "its header has no column '%s', and the others are not in the order of %s's fields"
              .formatted(type.columns().get(missing).name(), type));
    }
  }

  private boolean namesTheColumns() {
    return !names.contains("") && header.containsAll(names);
  }

  /** So that pos.x, pos_x and "Pos X" are one name. */
  private static String comparable(String name) {
    return name.toLowerCase(Locale.ROOT).replaceAll("[\\h_.\\[\\]#]", "");
  }
}
