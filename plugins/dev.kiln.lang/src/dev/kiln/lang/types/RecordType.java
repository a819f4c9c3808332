package dev.kiln.lang.types;

import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A struct or union, compared by identity.
 *
 * <p>The declaration that creates one may fill it in; after that it never changes. A definition
 * that follows a forward declaration in another top-level declaration is therefore a second object
 * with the same {@link #first()}, and the binder puts it in place of the incomplete one.
 */
public final class RecordType implements Type {
  private final boolean isUnion;
  private final @Nullable String tag;
  private final @Nullable RecordType forwardDeclaration;
  private @Nullable String typedefName;
  private @Nullable List<Field> fields;
  private Alignment alignment = Alignment.NATURAL;
  private boolean isDamaged;
  private final IdentityHashMap<Field, Integer> indices = new IdentityHashMap<>(4);
  private Map<String, List<Field>> paths = Map.of();

  public RecordType(
      boolean isUnion, @Nullable String tag, @Nullable RecordType forwardDeclaration) {
    this.isUnion = isUnion;
    this.tag = tag;
    this.forwardDeclaration = forwardDeclaration;
  }

  /** Completes the type. */
  public void define(List<Field> members, Alignment attributes) {
    fields = List.copyOf(members);
    alignment = attributes;
    Map<String, List<Field>> found = new LinkedHashMap<>();
    for (Field field : members) {
      indices.put(field, indices.size());
      if (!field.isAnonymous()) {
        found.putIfAbsent(field.name(), List.of(field));
      } else if (field.type().bare() instanceof RecordType inner) {
        inner.paths.forEach(
            (name, rest) ->
                found.putIfAbsent(name, Stream.concat(Stream.of(field), rest.stream()).toList()));
      }
    }
    paths = found;
  }

  /** Names a record that has no tag after the first typedef of it. */
  public void nameAfterTypedef(String name) {
    if (typedefName == null) {
      typedefName = name;
    }
  }

  /** Notes that a syntax error may have hidden some of the fields. */
  public void markDamaged() {
    isDamaged = true;
  }

  public boolean isDamaged() {
    return isDamaged;
  }

  public boolean isUnion() {
    return isUnion;
  }

  public String keyword() {
    return isUnion ? "union" : "struct";
  }

  public @Nullable String tag() {
    return tag;
  }

  /** {@code struct Tag}, else the name of the typedef that declared it. */
  public String name() {
    if (tag != null) {
      return keyword() + " " + tag;
    }
    return typedefName != null ? typedefName : "unnamed " + keyword();
  }

  /** The object that the type's first declaration made. */
  public RecordType first() {
    return forwardDeclaration == null ? this : forwardDeclaration;
  }

  public boolean isComplete() {
    return fields != null;
  }

  public List<Field> fields() {
    return fields == null ? List.of() : fields;
  }

  /** The place of one of its own fields among {@link #fields()}. */
  public int indexOf(Field field) {
    return Objects.requireNonNull(indices.get(field));
  }

  public Alignment alignment() {
    return alignment;
  }

  /** The named field, after the anonymous members that hold it; empty if there is none. */
  public List<Field> pathTo(String name) {
    return paths.getOrDefault(name, List.of());
  }

  /** The fields that can follow a dot, those of anonymous members included. */
  public List<Field> namedFields() {
    return paths.values().stream().map(path -> path.get(path.size() - 1)).toList();
  }

  @Override
  public String toString() {
    return name();
  }
}
