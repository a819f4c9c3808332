package dev.kiln.run.lowering;

import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Cells;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataException;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.LongUnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One rule for every element. A value's lists and tables are matched with the element's members,
 * down to a lane for each column, and a single number fills all the columns below it.
 */
final class ValueCells implements Cells {
  private static final long MAX_LISTED_NUMBERS = 1 << 24;
  private static final Pattern HEX = Pattern.compile("0[xX]\\p{XDigit}+");

  private final ElementType element;
  private final Scope scope;
  private final @Nullable Lane[] lanes;

  ValueCells(Value value, ElementType element, Scope scope) {
    this.element = element;
    this.scope = scope;
    lanes = new Lane[element.columns().size()];
    assign(value, element, 0);
  }

  /** A rule of its own for each element. */
  static Cells listed(Value.Items values, ElementType element, Scope scope) {
    int width = element.columns().size();
    long total = (long) values.items().size() * width;
    if (total > MAX_LISTED_NUMBERS) {
      throw RunError.at(
          values,
          "over-limit",
          "these values make %d numbers, and the limit is %d; use a file"
              .formatted(total, MAX_LISTED_NUMBERS));
    }
    long[] numbers = new long[(int) total];
    BitSet given = new BitSet();
    for (int index = 0; index < values.items().size(); index++) {
      ValueCells one =
          new ValueCells(
              values.items().get(index), element, scope.with("i", Lane.of(Scalar.LONG, index)));
      for (int column = 0; column < width; column++) {
        numbers[index * width + column] = one.bits(index, column);
        given.set(index * width + column, one.has(index, column));
      }
    }
    return new Cells() {
      @Override
      public long bits(long index, int column) {
        return numbers[(int) index * width + column];
      }

      @Override
      public boolean has(long index, int column) {
        return given.get((int) index * width + column);
      }
    };
  }

  @Override
  public long bits(long index, int column) {
    Lane lane = lanes[column];
    return lane == null ? 0 : lane.at(index);
  }

  @Override
  public boolean has(long index, int column) {
    return lanes[column] != null;
  }

  /** Whether every element is the same. */
  boolean isUniform() {
    return Arrays.stream(lanes).allMatch(lane -> lane == null || lane.isConstant());
  }

  private void assign(Value value, ElementType type, int first) {
    if (value instanceof Value.Table table) {
      table
          .entries()
          .forEach(
              (name, field) -> {
                int member = type.indexOf(name);
                if (member < 0) {
                  throw RunError.atKey(field, "unknown-field", type.lacks(name));
                }
                assign(
                    field, type.members().get(member).type(), first + type.firstColumnOf(member));
              });
    } else if (value instanceof Value.Items list) {
      if (list.items().size() != type.members().size()) {
        throw wrongLength(
            value, type, Math.max(1, type.members().size()), "list", list.items().size());
      }
      int column = first;
      for (int member = 0; member < list.items().size(); member++) {
        ElementType memberType = type.members().get(member).type();
        assign(list.items().get(member), memberType, column);
        column += memberType.columns().size();
      }
    } else {
      spread(value, type, first);
    }
  }

  private void spread(Value value, ElementType type, int first) {
    List<Lane> found =
        value instanceof Value.Flag flag
            ? List.of(Lane.of(Scalar.INT, flag.value() ? 1 : 0))
            : scope.lanes(value);
    // As in C, a union's initialiser is for its first member.
    int columns =
        (type.kind() == ElementType.Kind.UNION ? type.members().get(0).type() : type)
            .columns()
            .size();
    if (found.size() != 1 && found.size() != columns) {
      throw wrongLength(value, type, columns, "vector", found.size());
    }
    for (int index = 0; index < columns; index++) {
      lanes[first + index] =
          stored(found.get(index % found.size()), element.columns().get(first + index), value);
    }
  }

  private static Lane stored(Lane lane, Column column, Value value) {
    Scalar scalar = column.scalar();
    if (scalar.isSignedInteger()
        && scalar.bytes() < Integer.BYTES
        && value instanceof Value.Text text
        && HEX.matcher(text.value()).matches()
        && lane.at(0) >>> (8 * scalar.bytes()) == 0) {
      // C has no unsigned literal this narrow, with which 0xff could spell a char's bits.
      return Lane.of(scalar, scalar.wrap(lane.at(0)));
    }
    LongUnaryOperator conversion = Conversions.of(lane.scalar(), column, lane.isConstant());
    if (lane.isConstant()) {
      return Lane.of(
          column.scalar(),
          RunError.blaming(value, "does-not-fit", () -> conversion.applyAsLong(lane.at(0))));
    }
    LongUnaryOperator function = lane.function();
    return new Lane(
        column.scalar(),
        index -> {
          try {
            return conversion.applyAsLong(function.applyAsLong(index));
          } catch (DataException e) {
            throw RunError.at(value, "bad-expression", e.getMessage() + ", where i is " + index);
          }
        },
        false);
  }

  private static RunError wrongLength(
      Value value, ElementType type, int wanted, String what, int given) {
    String takes = type.kind() == ElementType.Kind.SCALAR ? "one number" : wanted + " values";
    return RunError.at(
        value,
        "does-not-fit",
        "%s takes %s, but this is a %s of %d".formatted(type, takes, what, given));
  }
}
