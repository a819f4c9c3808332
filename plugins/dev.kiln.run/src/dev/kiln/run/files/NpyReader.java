package dev.kiln.run.files;

import dev.kiln.run.data.Cells;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.MappedFile;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.data.Scratch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a NumPy array in place. Its numbers, in C order, fill the elements' columns one after
 * another. No number is converted: each must already have its column's type.
 */
public final class NpyReader {
  private static final int MAX_ITEM_BYTES = 1 << 20;

  /** One number within an item of the array. */
  private record Slot(String name, int offset, Scalar scalar, boolean bigEndian) {}

  private final NpyHeader header;
  private final List<Slot> numbers = new ArrayList<>();
  private int itemBytes;

  private NpyReader(NpyHeader header) {
    this.header = header;
    addNumbers("", header.descr());
    if (numbers.isEmpty()) {
      throw NpyHeader.damaged();
    }
  }

  static DataArray read(Path file, ElementType type, Scratch scratch) throws IOException {
    NpyHeader header = NpyHeader.read(file);
    return new NpyReader(header).as(type, scratch.map(file, header.dataOffset()));
  }

  /** The type of a plain array's numbers. */
  public static Scalar scalarOf(NpyHeader header) {
    return new NpyReader(header).numbers.get(0).scalar();
  }

  private DataArray as(ElementType type, MappedFile data) {
    long items = product(header.shape());
    if (items > data.length() / itemBytes) {
      throw new DataException(
          "it is cut short: its shape %s needs %d items of %d bytes, and it holds %d bytes"
              .formatted(header.shape(), items, itemBytes, data.length()));
    }
    List<Column> columns = type.columns();
    List<Long> shape = header.shape();
    long last = shape.isEmpty() ? 1 : shape.get(shape.size() - 1);
    boolean isPlain = numbers.size() == 1;
    // A float3 may come with its fourth, unused lane.
    boolean padded =
        isPlain
            && shape.size() > 1
            && last == 4
            && type.kind() == ElementType.Kind.VECTOR
            && columns.size() == 3;
    int stride = padded ? 4 : columns.size();
    long total = items * numbers.size();
    boolean splitsRows = isPlain && shape.size() > 1 && last > 1 && last % stride != 0;
    if (total % stride != 0 || splitsRows || (!isPlain && numbers.size() != stride)) {
      throw new DataException(
          "%s takes %d numbers, but the array has the shape %s%s"
              .formatted(
                  type,
                  stride,
                  shape,
                  isPlain ? "" : " with " + numbers.size() + " numbers in an item"));
    }
    List<Slot> sources = sourcesOf(type);
    DataArray array = DataArray.of("", type, total / stride, cells(type, sources, stride, data));
    return array.withExtent(
        extentOf(isPlain && last == stride && (stride > 1 || shape.size() > 2), array.count()));
  }

  /** The number that each column comes from: by name if all names match, else by position. */
  private List<Slot> sourcesOf(ElementType type) {
    List<String> names = numbers.stream().map(Slot::name).toList();
    boolean byName = type.columns().stream().allMatch(column -> names.contains(column.name()));
    List<Slot> sources = new ArrayList<>();
    for (Column column : type.columns()) {
      Slot source =
          numbers.get(byName ? names.indexOf(column.name()) : sources.size() % numbers.size());
      if (source.scalar() != column.scalar()) {
        throw new DataException(
            "it holds %s (%s), but %s needs %s (%s)"
                .formatted(
                    dtype(source.scalar()),
                    source.scalar(),
                    Column.join(type.name(), type.hasFields() ? column.name() : ""),
                    dtype(column.scalar()),
                    column.scalar()));
      }
      sources.add(source);
    }
    return sources;
  }

  private Cells cells(ElementType type, List<Slot> sources, int stride, MappedFile data) {
    int itemsPerElement = stride / numbers.size();
    int step = numbers.size() == 1 ? 1 : 0;
    boolean reordered = header.fortranOrder() && header.shape().size() > 1;
    boolean isDeviceLayout =
        !reordered
            && itemsPerElement * itemBytes == type.bytes()
            && data.length() == product(header.shape()) * itemBytes;
    for (int index = 0; index < sources.size(); index++) {
      Slot source = sources.get(index);
      Column column = type.columns().get(index);
      isDeviceLayout &=
          !source.bigEndian()
              && column.offset() == index * step * itemBytes + source.offset()
              && column.shift() == Column.WHOLE;
    }
    if (isDeviceLayout) {
      return new Cells.Stored(data, type);
    }
    return (element, column) -> {
      Slot source = sources.get(column);
      long item = element * itemsPerElement + (long) column * step;
      long bits =
          data.read(
              (reordered ? inFortranOrder(item) : item) * itemBytes + source.offset(),
              source.scalar());
      return source.bigEndian()
          ? source.scalar().wrap(Long.reverseBytes(bits) >>> (64 - 8 * source.scalar().bytes()))
          : bits;
    };
  }

  private long inFortranOrder(long item) {
    long rest = item;
    long position = 0;
    for (int axis = header.shape().size() - 1; axis >= 0; axis--) {
      long side = header.shape().get(axis);
      position = position * side + rest % side;
      rest /= side;
    }
    return position;
  }

  private @Nullable Extent extentOf(boolean lastAxisIsColumns, long count) {
    List<Long> sides =
        header.shape().subList(0, header.shape().size() - (lastAxisIsColumns ? 1 : 0));
    int axes = sides.size();
    if (axes < 2 || axes > 3 || product(sides) != count) {
      return null;
    }
    return new Extent(sides.get(axes - 1), sides.get(axes - 2), axes == 3 ? sides.get(0) : 1);
  }

  private void addNumbers(String name, Object descr) {
    if (descr instanceof String code) {
      addNumber(name, code);
      return;
    }
    for (Object entry : NpyHeader.list(descr, 1)) {
      List<?> field = NpyHeader.list(entry, 2);
      long repeats = field.size() > 2 ? product(NpyHeader.numbers(field.get(2))) : 1;
      for (long index = 0; index < repeats; index++) {
        addNumbers(
            Column.join(name, field.get(0) + (field.size() > 2 ? "[" + index + "]" : "")),
            field.get(1));
      }
    }
  }

  private void addNumber(String name, String code) {
    String kind = code.replaceFirst("^[<>|=]", "").replace("b1", "u1");
    if (kind.matches("V[1-9]\\d{0,5}")) {
      itemBytes += Integer.parseInt(kind.substring(1));
    } else if (kind.equals("c8") || kind.equals("c16")) {
      String part = code.replace("c8", "f4").replace("c16", "f8");
      addNumber(Column.join(name, "x"), part);
      addNumber(Column.join(name, "y"), part);
    } else {
      Scalar scalar =
          Arrays.stream(Scalar.values())
              .filter(candidate -> NpyHeader.code(candidate).equals(kind))
              .findFirst()
              .orElseThrow(
                  () ->
                      new DataException(
                          "its dtype '" + code + "' is not a type of number that OpenCL has"));
      numbers.add(new Slot(name, itemBytes, scalar, code.startsWith(">")));
      itemBytes += scalar.bytes();
    }
    if (itemBytes > MAX_ITEM_BYTES) {
      throw new DataException("its items are over the limit of " + MAX_ITEM_BYTES + " bytes");
    }
  }

  private static String dtype(Scalar scalar) {
    return (scalar.isFloating() ? "float" : scalar.isSignedInteger() ? "int" : "uint")
        + 8 * scalar.bytes();
  }

  private static long product(List<Long> sides) {
    try {
      return sides.stream().reduce(1L, Math::multiplyExact);
    } catch (ArithmeticException e) {
      throw NpyHeader.damaged();
    }
  }
}
