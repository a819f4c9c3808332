package dev.kiln.ui.results;

import dev.kiln.lang.source.Cancellation;
import dev.kiln.run.data.Column;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Statistics;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Neighbouring columns of an element: all of it, a field or a lane. */
record Part(String name, int first, ElementType type) {
  private static final int MOST_LISTED = 200;

  /** The whole element, then each member before its own members. */
  static List<Part> allOf(ElementType type) {
    List<Part> parts = new ArrayList<>();
    new Part("", 0, type).addTo(parts);
    return parts;
  }

  String label() {
    return name.isEmpty() ? (type.hasFields() ? "all fields" : "all lanes") : name;
  }

  List<Integer> columns() {
    return IntStream.range(first, first + type.columns().size()).boxed().toList();
  }

  Statistics statistics(DataArray array, Cancellation cancellation) {
    return columns().stream()
        .map(column -> Statistics.of(array, column, cancellation))
        .reduce(Statistics::merge)
        .orElseGet(() -> Statistics.of(array, 0, 0, 0));
  }

  private void addTo(List<Part> parts) {
    parts.add(this);
    for (int index = 0; index < type.members().size() && parts.size() < MOST_LISTED; index++) {
      ElementType.Member member = type.members().get(index);
      new Part(Column.join(name, member.name()), first + type.firstColumnOf(index), member.type())
          .addTo(parts);
    }
  }
}
