package dev.kiln.run.data;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * An element as the device lays it out: a tree of members for naming its parts, and the numbers at
 * its leaves as a flat list of columns. Padding belongs to no column.
 */
public record ElementType(
    String name, Kind kind, int bytes, List<Member> members, List<Column> columns) {

  /** How the members relate. A pixel is a vector of its channels. */
  public enum Kind {
    SCALAR,
    VECTOR,
    ARRAY,
    STRUCT,
    UNION
  }

  /** A field, a lane such as {@code x}, or an array's item such as {@code [2]}. */
  public record Member(String name, int offset, ElementType type) {}

  public static ElementType of(Scalar scalar) {
    return of(new Column("", 0, scalar, 0, Column.WHOLE));
  }

  static ElementType of(Column column) {
    Scalar scalar = column.scalar();
    return new ElementType(
        scalar.toString(), Kind.SCALAR, scalar.bytes(), List.of(), List.of(column));
  }

  public static ElementType of(String name, Kind kind, int bytes, List<Member> members) {
    List<Column> columns = new ArrayList<>();
    for (Member member : members) {
      member
          .type()
          .columns()
          .forEach(column -> columns.add(column.within(member.name(), member.offset())));
    }
    return new ElementType(name, kind, bytes, List.copyOf(members), List.copyOf(columns));
  }

  /** Three lanes take the room of four. */
  public static ElementType vector(Scalar lane, int lanes) {
    List<Member> members =
        IntStream.range(0, lanes)
            .mapToObj(
                index ->
                    new Member(
                        lanes <= 4
                            ? "xyzw".substring(index, index + 1)
                            : "s" + Integer.toHexString(index),
                        index * lane.bytes(),
                        of(lane)))
            .toList();
    return of(
        lane.toString() + lanes, Kind.VECTOR, (lanes == 3 ? 4 : lanes) * lane.bytes(), members);
  }

  /** The same columns, one after another with no padding, as NumPy stores them. */
  public ElementType dense() {
    List<Member> packed = new ArrayList<>();
    int offset = 0;
    for (Column column : columns) {
      packed.add(new Member(column.name(), offset, of(column.scalar())));
      offset += column.scalar().bytes();
    }
    return of(name, kind, offset, packed);
  }

  /** Whether the same bytes mean the same numbers in both types. */
  public boolean isLaidOutLike(ElementType other) {
    return bytes == other.bytes
        && columns.size() == other.columns.size()
        && IntStream.range(0, columns.size())
            .allMatch(
                index -> {
                  Column ours = columns.get(index);
                  Column theirs = other.columns.get(index);
                  return ours.offset() == theirs.offset()
                      && ours.scalar() == theirs.scalar()
                      && ours.shift() == theirs.shift();
                });
  }

  /** The type of every column, if they all have one. */
  public Optional<Scalar> commonScalar() {
    List<Scalar> scalars = columns.stream().map(Column::scalar).distinct().toList();
    return scalars.size() == 1 ? Optional.of(scalars.get(0)) : Optional.empty();
  }

  public boolean hasFields() {
    return kind == Kind.STRUCT || kind == Kind.UNION;
  }

  /** The index of the member with this name, or -1. A lane also answers to its other names. */
  public int indexOf(String member) {
    for (int index = 0; index < members.size(); index++) {
      if (members.get(index).name().equals(member)) {
        return index;
      }
    }
    int lane = -1;
    if (kind == Kind.VECTOR && member.length() == 1) {
      lane = Math.max("xyzw".indexOf(member), name.contains("/") ? -1 : "rgba".indexOf(member));
    } else if (kind == Kind.VECTOR && member.matches("[sS]\\p{XDigit}")) {
      lane = Integer.parseInt(member.substring(1), 16);
    }
    return lane < members.size() ? lane : -1;
  }

  /** Says that there is no such member. */
  public String lacks(String member) {
    List<String> names = members.stream().limit(20).map(Member::name).toList();
    return "%s has no field '%s'%s"
        .formatted(name, member, names.isEmpty() ? "" : "; it has " + String.join(", ", names));
  }

  /** Where a member's columns start among this type's. */
  public int firstColumnOf(int member) {
    return members.subList(0, member).stream()
        .mapToInt(earlier -> earlier.type().columns().size())
        .sum();
  }

  @Override
  public String toString() {
    return name;
  }
}
