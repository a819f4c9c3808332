package dev.kiln.run.host;

import dev.kiln.lang.tree.BinaryOperator;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Matches a value's lists and tables with an element's members, as a run does, down to an
 * expression for each column.
 */
final class ValueCode {
  private ValueCode() {}

  /** By the index of the column; a field that is left out has no entry. */
  static Map<Integer, Code> columnsOf(Value value, ElementType type, ExpressionCode expressions) {
    Map<Integer, Code> columns = new TreeMap<>();
    assign(value, type, 0, expressions, columns);
    return columns;
  }

  /** A number as a column stores it: 1.0 is the top level of a normalised channel. */
  static Code stored(Code value, Column column, Arithmetic arithmetic) {
    if (!column.isNormalised() || !value.scalar().isFloating()) {
      return arithmetic.convert(value, column.scalar());
    } else if (value.bits() != null) {
      return arithmetic.literal(
          column.scalar(),
          (long) Math.rint(value.scalar().toDouble(value.bits()) * column.levels()));
    }
    Code scaled =
        arithmetic.binary(
            BinaryOperator.MULTIPLY,
            arithmetic.convert(value, Scalar.DOUBLE),
            arithmetic.real(column.levels()));
    return arithmetic.convert(
        arithmetic.call(arithmetic.mathFunction("rint"), Scalar.DOUBLE, scaled), column.scalar());
  }

  private static void assign(
      Value value,
      ElementType type,
      int first,
      ExpressionCode expressions,
      Map<Integer, Code> columns) {
    if (value instanceof Value.Table || value instanceof Value.Items) {
      Map<Integer, Value> members = new TreeMap<>();
      if (value instanceof Value.Table table) {
        table.entries().forEach((name, field) -> members.put(type.indexOf(name), field));
      } else {
        value.asList().forEach(item -> members.put(members.size(), item));
      }
      members.forEach(
          (member, part) ->
              assign(
                  part,
                  type.members().get(member).type(),
                  first + type.firstColumnOf(member),
                  expressions,
                  columns));
      return;
    }
    List<Code> lanes = expressions.lanes(value);
    List<Column> filled =
        (type.kind() == ElementType.Kind.UNION ? type.members().get(0).type() : type).columns();
    for (int index = 0; index < filled.size(); index++) {
      columns.put(
          first + index,
          stored(lanes.get(index % lanes.size()), filled.get(index), expressions.arithmetic()));
    }
  }
}
