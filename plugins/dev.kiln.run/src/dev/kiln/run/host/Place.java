package dev.kiln.run.host;

import dev.kiln.run.data.Column;
import dev.kiln.run.data.ElementType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Where one number lies in the generated program's data.
 *
 * @param variable a memory, or a struct that is passed by value
 * @param index of the element; null for a struct that is passed by value
 * @param path the index of each member on the way from the element down to the number
 */
record Place(String variable, ElementType element, @Nullable Code index, List<Integer> path) {

  /** One member on the way down. */
  record Step(ElementType owner, ElementType.Member member) {
    /**
     * Where a lane, or an array's item, stands among its like. A pixel's channels need not be
     * stored in order.
     */
    int position() {
      return member.offset() / member.type().bytes();
    }
  }

  /** The place of each of an element's columns, in their order. */
  static List<Place> columnsOf(String variable, ElementType element, @Nullable Code index) {
    return new Place(variable, element, index, List.of()).columns();
  }

  /** The place of each column at or under this one. */
  List<Place> columns() {
    if (type().kind() == ElementType.Kind.SCALAR) {
      return List.of(this);
    }
    return IntStream.range(0, type().members().size())
        .boxed()
        .flatMap(
            member ->
                new Place(
                        variable,
                        element,
                        index,
                        Stream.concat(path.stream(), Stream.of(member)).toList())
                    .columns().stream())
        .toList();
  }

  List<Step> steps() {
    List<Step> steps = new ArrayList<>();
    ElementType owner = element;
    for (int member : path) {
      steps.add(new Step(owner, owner.members().get(member)));
      owner = owner.members().get(member).type();
    }
    return steps;
  }

  ElementType type() {
    return path.isEmpty() ? element : steps().get(path.size() - 1).member().type();
  }

  Column column() {
    return type().columns().get(0);
  }

  /** Such as {@code p.pos.x}. */
  String label(String memory) {
    return steps().stream().map(step -> step.member().name()).reduce(memory, Column::join);
  }
}
