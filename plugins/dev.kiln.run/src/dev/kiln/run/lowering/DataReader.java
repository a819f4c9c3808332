package dev.kiln.run.lowering;

import dev.kiln.device.plan.Contents;
import dev.kiln.project.runfile.Run.Data;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Extent;
import dev.kiln.run.expression.Lane;
import dev.kiln.run.files.DataFiles;
import dev.kiln.run.files.FileKind;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** Gives an array of a known type and size the elements that a run file asks for. */
record DataReader(RunFile file, DataStore store) {
  private static final long POISON =
      Short.toUnsignedLong(Contents.Poison.PATTERN) * 0x0001000100010001L;

  /** Something that reads a file. */
  interface Reading<T> {
    T from(Path path) throws IOException;
  }

  /** An array that has no data yet, as the device will hold it. */
  static DataArray poisoned(String name, ElementType type, long count) {
    return DataArray.of(
        name,
        type,
        count,
        (index, columnIndex) -> {
          Column column = type.columns().get(columnIndex);
          long word =
              column
                  .scalar()
                  .wrap(
                      Long.rotateRight(
                          POISON, 8 * (int) ((index * type.bytes() + column.offset()) & 1)));
          return column.shift() == Column.WHOLE
              ? word
              : (word >>> column.shift()) & column.levels();
        });
  }

  DataArray fill(DataArray array, @Nullable Data data, Scope scope) {
    if (data instanceof Data.Each each) {
      Cells cells = new ValueCells(each.value(), array.type(), scope.with("i", Lane.INDEX));
      // Most faults of a rule show at one end, and these cost nothing to find before a launch.
      for (int column = 0; column < array.columns().size(); column++) {
        cells.bits(0, column);
        cells.bits(array.count() - 1, column);
      }
      return array.withCells(cells);
    } else if (data instanceof Data.Listed listed) {
      int given = listed.values().items().size();
      if (given != array.count()) {
        String hint =
            given == array.count() * array.columns().size()
                ? "; give each element a list of its own"
                : "";
        throw RunError.at(
            listed.values(),
            "does-not-fit",
            "there are %d values, but %s%s".formatted(given, sizeOf(array), hint));
      }
      return array.withCells(ValueCells.listed(listed.values(), array.type(), scope));
    } else if (data instanceof Data.Random random) {
      return array.withCells(new RandomCells(random, array.type(), scope));
    }
    return data instanceof Data.File named ? fillFromFile(array, named.path()) : array;
  }

  DataArray load(Value.Text path, ElementType type, OptionalLong count) {
    DataArray loaded = reading(path, resolved -> store.load(resolved, type, count));
    if (loaded.count() == 0) {
      throw RunError.at(path, "bad-data-file", path.value() + " is empty");
    }
    return loaded;
  }

  <T> T reading(Value.Text path, Reading<T> reading) {
    if (path.value().isBlank()) {
      throw RunError.at(path, "bad-data-file", "'file' needs the name of a data file");
    }
    try {
      return reading.from(file.resolve(path));
    } catch (IOException e) {
      throw RunError.at(
          path, "bad-data-file", "cannot read " + path.value() + ": " + DataFiles.reason(e));
    } catch (DataException e) {
      throw RunError.at(
          path, "bad-data-file", "cannot use " + path.value() + ": " + e.getMessage());
    }
  }

  /** The values that the data is worked out from. */
  static List<Value> valuesOf(@Nullable Data data) {
    if (data instanceof Data.Random random) {
      return random.seed() == null
          ? List.of(random.bounds())
          : List.of(random.bounds(), random.seed());
    } else if (data instanceof Data.Listed listed) {
      return List.of(listed.values());
    }
    return data instanceof Data.Each each ? List.of(each.value()) : List.of();
  }

  private DataArray fillFromFile(DataArray array, Value.Text path) {
    DataArray loaded = load(path, array.type(), OptionalLong.of(array.count()));
    Extent found = loaded.extent();
    Extent wanted = array.extent();
    boolean isTable = FileKind.of(file.resolve(path)) == FileKind.CSV;
    if (array.format() != null
        && wanted != null
        && found != null
        && !isTable
        && (found.width() != wanted.width() || loaded.count() != array.count())) {
      throw RunError.at(
          path,
          "does-not-fit",
          "%s is %s, but '%s' is %s".formatted(path.value(), found, array.name(), wanted));
    } else if (loaded.count() != array.count()) {
      throw RunError.at(
          path,
          "does-not-fit",
          "%s holds %d %s elements (%d bytes), but %s (%d bytes)"
              .formatted(
                  path.value(),
                  loaded.count(),
                  array.type(),
                  loaded.bytes(),
                  sizeOf(array),
                  array.bytes()));
    }
    return array.withCells(loaded.cells()).withExtent(wanted == null ? found : wanted);
  }

  private static String sizeOf(DataArray array) {
    return "'%s' has %d".formatted(array.name(), array.count());
  }
}
