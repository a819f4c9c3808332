package dev.kiln.run.data;

import java.util.List;
import java.util.function.LongToDoubleFunction;
import java.util.function.LongUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A buffer's or an image's elements, as a table of numbers. Any thread may read it, and a read
 * touches only the bytes that it needs.
 *
 * @param extent an image's size; for a buffer, the grid that it came from or was launched over
 * @param format null for a buffer
 */
public record DataArray(
    String name,
    ElementType type,
    long count,
    @Nullable Extent extent,
    @Nullable ImageFormat format,
    Cells cells) {

  public static DataArray of(String name, ElementType type, long count, Cells cells) {
    return new DataArray(name, type, count, null, null, cells);
  }

  public List<Column> columns() {
    return type.columns();
  }

  public long bytes() {
    return count * type.bytes();
  }

  /** A number as it is stored: 255, not 1.0, for white in an 8-bit image. */
  public double get(long index, int column) {
    return columns().get(column).scalar().toDouble(cells.bits(index, column));
  }

  /** As {@link #get}, for a pass over many elements. */
  public LongToDoubleFunction numbers(int column) {
    Scalar scalar = columns().get(column).scalar();
    LongUnaryOperator bits = cells.column(column);
    return index -> scalar.toDouble(bits.applyAsLong(index));
  }

  /** A number as a kernel reads it: 1.0 for white in a normalised image. */
  public double getNormalised(long index, int column) {
    int levels = columns().get(column).levels();
    return levels == 0 ? get(index, column) : Math.max(-1, get(index, column) / levels);
  }

  /** A number's exact digits. */
  public String text(long index, int column) {
    return columns().get(column).scalar().text(cells.bits(index, column));
  }

  /** A whole element: {@code 7} or {@code (1, 0.5, 0)}. */
  public String text(long index) {
    int width = columns().size();
    return width == 1
        ? text(index, 0)
        : IntStream.range(0, width)
            .mapToObj(column -> text(index, column))
            .collect(Collectors.joining(", ", "(", ")"));
  }

  /** An element's place: its index, or a pixel's coordinates. */
  public String subscript(long index) {
    return "["
        + (format != null && extent != null ? extent.coordinatesOf(index) : Long.toString(index))
        + "]";
  }

  public DataArray withCells(Cells others) {
    return new DataArray(name, type, count, extent, format, others);
  }

  public DataArray withExtent(@Nullable Extent grid) {
    return new DataArray(name, type, count, grid, format, cells);
  }

  public DataArray withName(String newName) {
    return new DataArray(newName, type, count, extent, format, cells);
  }

  /** One element, as an array of one. */
  public DataArray element(long index) {
    return of(name + subscript(index), type, 1, (ignored, column) -> cells.bits(index, column));
  }

  /** One member of every element. */
  public DataArray member(int index) {
    ElementType.Member member = type.members().get(index);
    int first = type.firstColumnOf(index);
    Cells part = (element, column) -> cells.bits(element, first + column);
    return new DataArray(
        Column.join(name, member.name()), member.type(), count, extent, format, part);
  }

  /** Such as "64 x float4" or "640 x 480 RGBA/FLOAT". */
  public String describe() {
    return format != null && extent != null ? extent + " " + type : count + " x " + type;
  }
}
