package dev.kiln.run.files;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.Extent;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Writes a row for each element, or for each row of an image. Only a struct gets a header. Numbers
 * and field names never need quotes.
 */
final class CsvWriter {
  private CsvWriter() {}

  static void write(DataArray array, Path file, char separator, Cancellation cancellation)
      throws IOException {
    Extent extent = array.extent();
    long elementsPerRow = array.format() != null && extent != null ? extent.width() : 1;
    int columns = array.columns().size();
    try (Writer out = Files.newBufferedWriter(file)) {
      if (array.type().hasFields()) {
        out.write(
            String.join(
                    String.valueOf(separator), array.columns().stream().map(Column::name).toList())
                + "\n");
      }
      for (long index = 0; index < array.count(); index++) {
        cancellation.throwIfCancelled();
        for (int column = 0; column < columns; column++) {
          out.write(array.text(index, column));
          out.write(column == columns - 1 && (index + 1) % elementsPerRow == 0 ? '\n' : separator);
        }
      }
    }
  }
}
