package dev.kiln.run.data;

/** Elements as a grid, by row and then by slice. An image's layers count as its last dimension. */
public record Extent(long width, long height, long depth) {
  public long count() {
    return Math.multiplyExact(Math.multiplyExact(width, height), depth);
  }

  /** An element's coordinates, as many as the grid has: {@code 3, 7}. */
  public String coordinatesOf(long index) {
    String x = Long.toString(index % width);
    String xy = x + ", " + index / width % height;
    return depth > 1 ? xy + ", " + index / width / height : height > 1 ? xy : x;
  }

  @Override
  public String toString() {
    return width + " x " + height + (depth > 1 ? " x " + depth : "");
  }
}
