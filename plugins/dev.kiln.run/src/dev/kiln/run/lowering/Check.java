package dev.kiln.run.lowering;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Run.Data;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.Comparison;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.data.Tolerance;
import dev.kiln.run.expression.Lane;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * An expectation, ready to be held against a result.
 *
 * @param name of the buffer or image
 * @param element its index, or {@link #ALL}
 * @param members the index of each field or lane on the way down
 */
public record Check(
    Run.Expectation expectation,
    String name,
    long element,
    List<Integer> members,
    DataArray expected,
    Tolerance tolerance) {
  public static final long ALL = -1;

  private static final Pattern START = Pattern.compile("\\s*(\\w+)\\s*(?:\\[([^\\[\\]]*)])?");
  private static final Pattern MEMBER =
      Pattern.compile("\\G\\s*(?:\\.\\s*(\\w+)|\\[([^\\[\\]]*)])");
  private static final Pattern OUTER_COMMA = Pattern.compile(",(?![^(]*\\))");

  static Check of(
      Run.Expectation expectation,
      Inputs inputs,
      Bindings bindings,
      Scope scope,
      DataReader reader) {
    Value.Text of = expectation.of();
    Matcher start = START.matcher(of.value());
    if (!start.lookingAt() || !inputs.isMemory(start.group(1))) {
      throw RunError.at(
          of,
          "unknown-name",
          "'" + of.value() + "' does not start with the name of a buffer or an image");
    }
    DataArray whole = bindings.arrayOf(start.group(1));
    long element = start.group(2) == null ? ALL : elementIndex(of, start.group(2), whole, scope);
    List<Integer> members =
        members(of, of.value().substring(start.end()).strip(), whole.type(), scope);
    Data data = expectation.data();
    if (element != ALL
        && data instanceof Data.Listed listed
        && listed.values().items().size() > 1) {
      data = new Data.Each(listed.values());
    }
    DataArray expected;
    if (element != ALL && data instanceof Data.Each each) {
      DataArray part = select(whole, element, members);
      expected =
          part.withCells(
              new ValueCells(
                  each.value(), part.type(), scope.with("i", Lane.of(Scalar.LONG, element))));
    } else {
      expected = reader.fill(select(whole, element, members), data, scope);
    }
    Tolerance tolerance =
        new Tolerance(
            scope.amount(expectation.abs(), "'abs'", 0),
            scope.amount(expectation.rel(), "'rel'", 0),
            scope.amount(expectation.ulp(), "'ulp'", 0));
    return new Check(expectation, whole.name(), element, members, expected, tolerance);
  }

  public Comparison against(DataArray result, Cancellation cancellation) {
    DataArray actual = partOf(result);
    return Comparison.of(expected.withExtent(actual.extent()), actual, tolerance, cancellation);
  }

  /** The elements and fields that this is about. */
  public DataArray partOf(DataArray array) {
    return select(array, element, members);
  }

  private static DataArray select(DataArray array, long element, List<Integer> members) {
    DataArray part = element == ALL ? array : array.element(element);
    for (int member : members) {
      part = part.member(member);
    }
    return part;
  }

  private static long elementIndex(Value.Text of, String subscript, DataArray array, Scope scope) {
    String[] coordinates = OUTER_COMMA.split(subscript, -1);
    Extent extent = array.extent();
    if (coordinates.length == 1) {
      return index(of, subscript, array.count(), scope);
    } else if (extent == null || coordinates.length > 3) {
      throw RunError.at(
          of,
          "does-not-fit",
          "'%s' is %s, so it has no %d coordinates"
              .formatted(array.name(), array.describe(), coordinates.length));
    }
    long z = coordinates.length == 3 ? index(of, coordinates[2], extent.depth(), scope) : 0;
    return (z * extent.height() + index(of, coordinates[1], extent.height(), scope))
            * extent.width()
        + index(of, coordinates[0], extent.width(), scope);
  }

  private static List<Integer> members(
      Value.Text of, String path, ElementType outermost, Scope scope) {
    List<Integer> members = new ArrayList<>();
    ElementType type = outermost;
    Matcher matcher = MEMBER.matcher(path);
    for (int end = 0; end < path.length(); end = matcher.end()) {
      if (!matcher.find()) {
        throw RunError.at(
            of,
            "bad-value",
            "'of' takes a name, then an [index] and fields, such as \"p[0].pos.x\"");
      }
      int member =
          matcher.group(1) != null
              ? type.indexOf(matcher.group(1))
              : (int) index(of, matcher.group(2), type.members().size(), scope);
      if (member < 0) {
        throw RunError.at(of, "unknown-field", type.lacks(matcher.group(1)));
      }
      members.add(member);
      type = type.members().get(member).type();
    }
    return members;
  }

  private static long index(Value.Text of, String expression, long count, Scope scope) {
    long index;
    try {
      index = scope.whole(new Value.Text(expression), "the index", 0, Long.MAX_VALUE);
    } catch (RunError e) {
      throw RunError.at(of, "bad-expression", String.valueOf(e.getMessage()));
    }
    if (index >= count) {
      throw RunError.at(
          of, "does-not-fit", "the index is %d, but there are only %d".formatted(index, count));
    }
    return index;
  }
}
