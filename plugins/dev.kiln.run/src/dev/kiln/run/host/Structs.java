package dev.kiln.run.host;

import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Scalar;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The structs and unions that a program uses, inner ones first, with their names in the generated
 * language.
 */
final class Structs {
  private final Names names;
  private final Names fieldNames;
  private final Map<ElementType, String> types = new LinkedHashMap<>();
  private final Map<ElementType, Map<String, String>> fields = new HashMap<>();

  Structs(Names names) {
    this.names = names;
    fieldNames = names.nested();
  }

  void add(ElementType type) {
    if (type.kind() == ElementType.Kind.ARRAY) {
      type.members().stream().limit(1).forEach(item -> add(item.type()));
    } else if (type.hasFields() && !types.containsKey(type)) {
      type.members().forEach(member -> add(member.type()));
      String tag = type.name().replaceFirst("^(struct|union) ", "");
      // The capital keeps it apart from the C library's functions.
      types.put(
          type,
          names.fresh(
              tag.matches("\\w+")
                  ? Character.toUpperCase(tag.charAt(0)) + tag.substring(1)
                  : "Unnamed"));
      Names own = fieldNames.nested();
      List.of("data", "SIZE").forEach(own::fresh);
      types.values().forEach(own::fresh);
      fields.put(
          type,
          type.members().stream()
              .collect(
                  Collectors.toMap(ElementType.Member::name, member -> own.fresh(member.name()))));
    }
  }

  Set<ElementType> all() {
    return types.keySet();
  }

  String nameOf(ElementType type) {
    return Objects.requireNonNull(types.get(type));
  }

  String nameOf(ElementType owner, ElementType.Member field) {
    return Objects.requireNonNull(Objects.requireNonNull(fields.get(owner)).get(field.name()));
  }

  /** A vector's, a pixel's or a scalar's numbers as stored: a float3 has four. */
  static int storedLanes(ElementType type) {
    return type.bytes() / laneOf(type).bytes();
  }

  static Scalar laneOf(ElementType type) {
    return type.columns().get(0).scalar();
  }
}
