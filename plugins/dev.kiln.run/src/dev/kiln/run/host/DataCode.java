package dev.kiln.run.host;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.project.runfile.Run.Data;
import dev.kiln.project.runfile.RunFile;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import dev.kiln.run.files.FileKind;
import dev.kiln.run.lowering.RunError;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.LongStream;

/**
 * Gives an input's or an expectation's numbers as an expression of {@code i} for each column. Data
 * that the program cannot work out or read for itself is written into it as a table, if it is
 * small.
 */
final class DataCode {
  /** Over all of a program, whose main function must stay within Java's 64 KiB. */
  static final int MOST_TABLE_NUMBERS = 4096;

  private static final String FILE = "file";

  private final RunFile file;
  private final Statements language;
  private final Arithmetic arithmetic;
  private final Omissions omissions;
  private long tableNumbers;

  /** The lines come before and after the loop that uses the columns. */
  private record Source(List<String> before, Map<Integer, Code> columns, List<String> after) {}

  DataCode(RunFile file, Statements language, Omissions omissions) {
    this.file = file;
    this.language = language;
    this.omissions = omissions;
    arithmetic = language.arithmetic;
  }

  /** A file's path as the program names it: from the run file's folder. */
  static String pathOf(Path path, RunFile file) {
    Path folder = file.source().path().resolveSibling("");
    String text =
        (Objects.equals(path.getRoot(), folder.getRoot()) ? folder.relativize(path) : path)
            .toString()
            .replace(java.io.File.separatorChar, '/');
    return text.isEmpty() ? "." : text;
  }

  /** What is done with each column's number, at one index or at {@code i}. */
  interface Use {
    List<String> lines(Code index, Map<Integer, Code> columns);
  }

  /**
   * Lines that apply {@code use} to the data, in a block if they declare anything.
   *
   * @param array the data as Kiln has worked it out
   * @param index {@code i} for all of {@code count} elements, or a literal for one
   */
  List<String> lines(
      Data data, DataArray array, Code index, String count, ExpressionCode expressions, Use use) {
    if (data instanceof Data.Listed listed && index.bits() == null && array.type().hasFields()) {
      // Structs read best field by field, and each may give other fields.
      countTable(listed.values(), array, "'values'");
      List<String> lines = new ArrayList<>();
      List<Value> items = listed.values().items();
      for (int element = 0; element < items.size(); element++) {
        lines.addAll(
            lines(
                new Data.Each(items.get(element)),
                array.element(element),
                arithmetic.whole(element),
                count,
                expressions,
                use));
      }
      return lines;
    }
    Source source = sourceOf(data, array, index, expressions);
    List<String> uses = use.lines(index, source.columns());
    List<String> lines =
        Statements.join(
            source.before(),
            index.bits() == null ? language.forEach(count, uses) : uses,
            source.after());
    return source.before().isEmpty() ? lines : language.block(lines);
  }

  private Source sourceOf(Data data, DataArray array, Code index, ExpressionCode expressions) {
    Value at = originOf(data);
    if (array.columns().stream().anyMatch(column -> column.shift() != Column.WHOLE)) {
      throw Omissions.refusal(at, "the data of a packed pixel format");
    }
    if (data instanceof Data.Listed || (index.bits() != null && !(data instanceof Data.Each))) {
      return table(at, array, index, "'values'");
    }
    try {
      if (data instanceof Data.Each each) {
        return new Source(
            List.of(),
            ValueCode.columnsOf(each.value(), array.type(), expressions.within("i", index)),
            List.of());
      }
      return data instanceof Data.Random random
          ? random(random, array.type(), index, expressions)
          : fromFile((Value.Text) at, array, index);
    } catch (RunError refused) {
      if (!Omissions.isRefusal(refused, file)) {
        throw refused;
      }
      String reason = String.valueOf(refused.getMessage());
      Source table =
          table(at, array, index, reason.substring(reason.indexOf(" for ") + " for ".length()));
      omissions.add(
          at,
          reason
              + ", so the present numbers of '"
              + array.name()
              + "' are written into the program");
      return table;
    }
  }

  private static Value originOf(Data data) {
    if (data instanceof Data.Each each) {
      return each.value();
    } else if (data instanceof Data.Listed listed) {
      return listed.values();
    }
    return data instanceof Data.Random random ? random.bounds() : ((Data.File) data).path();
  }

  private void countTable(Value at, DataArray array, String feature) {
    tableNumbers += array.count() * array.columns().size();
    if (tableNumbers > MOST_TABLE_NUMBERS) {
      throw Omissions.refusal(
          at,
          feature
              + ", and a program holds at most "
              + MOST_TABLE_NUMBERS
              + " numbers in tables; save '"
              + array.name()
              + "' as a .raw file and read that");
    }
  }

  private Source table(Value at, DataArray array, Code index, String feature) {
    countTable(at, array, feature);
    int width = array.columns().size();
    List<String> lines = new ArrayList<>();
    Map<Integer, Code> columns = new TreeMap<>();
    Names local = language.names.nested();
    for (int c = 0; c < width; c++) {
      int column = c;
      Scalar scalar = array.columns().get(column).scalar();
      long given =
          LongStream.range(0, array.count())
              .filter(element -> array.cells().has(element, column))
              .count();
      List<Code> values =
          LongStream.range(0, array.count())
              .mapToObj(element -> arithmetic.literal(scalar, array.cells().bits(element, column)))
              .toList();
      if (given > 0 && given < array.count()) {
        throw Omissions.refusal(at, "'values' whose elements give different fields");
      } else if (given > 0 && array.count() == 1) {
        columns.put(column, values.get(0));
      } else if (given > 0) {
        String name =
            width == 1 ? "table" : local.fresh("table_" + array.columns().get(column).name());
        lines.addAll(language.newTable(name, scalar, values));
        columns.put(column, Code.atom(language.tableEntry(name, index), scalar));
      }
    }
    return new Source(lines, columns, List.of());
  }

  private Source random(
      Data.Random random, ElementType type, Code index, ExpressionCode expressions) {
    Code seed = random.seed() == null ? arithmetic.whole(0) : expressions.size(random.seed());
    List<Value> bounds = random.bounds().items();
    Code low = arithmetic.convert(expressions.number(bounds.get(0)), Scalar.DOUBLE);
    Code high = arithmetic.convert(expressions.number(bounds.get(1)), Scalar.DOUBLE);
    Map<Integer, Code> columns = new TreeMap<>();
    for (Column column : type.columns()) {
      Scalar scalar = column.scalar();
      Code place =
          type.columns().size() == 1
              ? index
              : arithmetic.binary(
                  BinaryOperator.ADD,
                  arithmetic.binary(
                      BinaryOperator.MULTIPLY, arithmetic.whole(type.columns().size()), index),
                  arithmetic.whole(columns.size()));
      Code word = arithmetic.call(language.helper("random_word"), Scalar.ULONG, seed, place);
      Code value;
      if (random.normal()) {
        value = arithmetic.call(language.helper("normal_double"), Scalar.DOUBLE, word, low, high);
      } else if (scalar == Scalar.FLOAT || scalar == Scalar.DOUBLE) {
        value = arithmetic.call(language.helper("uniform_" + scalar), scalar, word, low, high);
      } else if (column.isNormalised()
          && Double.longBitsToDouble(
                  expressions.scope().number(bounds.get(1)).to(Scalar.DOUBLE).at(0))
              <= 1) {
        value = arithmetic.call(language.helper("uniform_double"), Scalar.DOUBLE, word, low, high);
      } else {
        value = randomInteger(random, word, scalar, expressions);
      }
      columns.put(columns.size(), ValueCode.stored(value, column, arithmetic));
    }
    return new Source(List.of(), columns, List.of());
  }

  private Code randomInteger(
      Data.Random random, Code word, Scalar scalar, ExpressionCode expressions) {
    List<Lane> bounds = random.bounds().items().stream().map(expressions.scope()::number).toList();
    if (scalar.isFloating()
        || bounds.stream().anyMatch(bound -> bound.scalar().isFloating())
        || bounds.get(0).at(0) == bounds.get(1).at(0)) {
      throw Omissions.refusal(
          random.bounds(),
          "random halves, or random integers whose bounds are equal or not integers");
    }
    Code low = arithmetic.convert(expressions.number(random.bounds().items().get(0)), Scalar.ULONG);
    Code span =
        arithmetic.binary(
            BinaryOperator.SUBTRACT,
            arithmetic.convert(expressions.number(random.bounds().items().get(1)), Scalar.ULONG),
            low);
    return arithmetic.binary(
        BinaryOperator.ADD, low, arithmetic.binary(BinaryOperator.REMAINDER, word, span));
  }

  private Source fromFile(Value.Text name, DataArray array, Code index) {
    Path path = file.resolve(name);
    String quoted = language.string(pathOf(path, file));
    String count = arithmetic.bare(arithmetic.whole(array.count()));
    if (FileKind.of(path) == FileKind.PNG) {
      PngCode png = new PngCode(name, path, array);
      return opened(
          language.call("read_png", quoted, count, String.valueOf(png.channels())),
          png.columns(FILE, index, language));
    }
    if (!(array.cells() instanceof Cells.Stored stored)
        || !stored.type().isLaidOutLike(array.type())
        || !stored.file().path().equals(path)) {
      throw Omissions.refusal(
          name, "reading CSV, JPEG, or a .npy file that is not laid out as the device's data is");
    }
    Map<Integer, Code> columns = new TreeMap<>();
    for (Place place : Place.columnsOf(FILE, array.type(), index)) {
      columns.put(columns.size(), Code.atom(language.read(place), place.column().scalar()));
    }
    return opened(
        language.call(
            "read_data",
            quoted,
            String.valueOf(stored.file().offset()),
            count,
            language.elementType(array.type())),
        columns);
  }

  private Source opened(String call, Map<Integer, Code> columns) {
    return new Source(
        List.of(language.variable("Memory", FILE, call)),
        columns,
        List.of(language.call("release", FILE) + language.end()));
  }
}
