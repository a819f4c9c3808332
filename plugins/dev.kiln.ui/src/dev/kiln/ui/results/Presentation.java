package dev.kiln.ui.results;

import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Extent;

/** The ways to show an array. */
enum Presentation {
  TABLE("Table"),
  IMAGE("Image"),
  LINE("Line"),
  HISTOGRAM("Histogram"),
  SURFACE("Surface");

  private final String label;

  Presentation(String label) {
    this.label = label;
  }

  static Presentation suiting(DataArray array) {
    Extent extent = array.extent();
    return extent != null && extent.height() > 1 && !array.type().hasFields() ? IMAGE : TABLE;
  }

  String label() {
    return label;
  }

  boolean hasRows() {
    return this == IMAGE || this == SURFACE;
  }
}
