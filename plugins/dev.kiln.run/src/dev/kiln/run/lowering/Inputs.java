package dev.kiln.run.lowering;

import dev.kiln.device.plan.Shape;
import dev.kiln.project.runfile.Run;
import dev.kiln.project.runfile.Run.Data;
import dev.kiln.project.runfile.Run.Memory;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Extent;
import dev.kiln.run.data.Scalar;
import dev.kiln.run.expression.Lane;
import dev.kiln.run.signature.ElementTypes;
import dev.kiln.run.signature.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;

/**
 * Works out each buffer's and image's type, size and first contents, when they are first needed.
 */
final class Inputs {
  /** A count times an element's size then cannot overflow. */
  static final long MAX_COUNT = 1L << 40;

  private final Run run;
  private final Scope scope;
  private final ElementTypes types;
  private final DataReader reader;
  private final Map<String, List<Parameter>> uses = new HashMap<>();
  private final Memo<Long> counts = new Memo<>();
  private final Memo<Image> images = new Memo<>();
  private final Memo<Input> inputs = new Memo<>();

  Inputs(Scope scope, ElementTypes types, DataReader reader) {
    this.run = reader.file().run();
    this.scope = scope;
    this.types = types;
    this.reader = reader;
  }

  /** Notes the parameters that a step passes each memory to. All steps come before any size. */
  void addUses(Call call) {
    List<String> swapped = call.swappedNames();
    call.arguments()
        .forEach(
            (parameter, argument) -> {
              if (argument instanceof Value.Text name && isOfKind(name.value(), parameter.kind())) {
                for (String passed :
                    swapped.contains(name.value()) ? swapped : List.of(name.value())) {
                  uses.computeIfAbsent(passed, key -> new ArrayList<>()).add(parameter);
                }
              }
            });
  }

  boolean isOfKind(String name, Parameter.Kind kind) {
    return (kind == Parameter.Kind.BUFFER && run.buffers().containsKey(name))
        || (kind == Parameter.Kind.IMAGE && run.images().containsKey(name));
  }

  boolean isMemory(String name) {
    return run.buffers().containsKey(name) || run.images().containsKey(name);
  }

  boolean isUsed(String name) {
    return uses.containsKey(name);
  }

  /** A memory's sizes as expressions see them; empty for any other name. */
  Map<String, Lane> sizesOf(String name) {
    Map<String, Long> sizes = new HashMap<>();
    if (run.buffers().containsKey(name)) {
      sizes.put("count", countOf(name));
      if (memory(name).count() == null && memory(name).data() instanceof Data.File data) {
        Extent grid =
            Objects.requireNonNullElse(
                reader.load(data.path(), typeOf(name), OptionalLong.empty()).extent(),
                new Extent(countOf(name), 1, 1));
        sizes.putAll(Map.of("width", grid.width(), "height", grid.height(), "depth", grid.depth()));
      }
    } else if (run.images().containsKey(name)) {
      Shape.Image shape = imageOf(name).shape();
      sizes.putAll(
          Map.of(
              "width",
              shape.width(),
              "height",
              shape.height(),
              "depth",
              shape.depth(),
              "layers",
              shape.layers()));
      sizes.put("count", shape.bytes() / shape.pixelBytes());
    }
    Map<String, Lane> lanes = new HashMap<>();
    sizes.forEach((member, size) -> lanes.put(name + "." + member, Lane.of(Scalar.LONG, size)));
    return lanes;
  }

  Input get(String name) {
    Memory memory = memory(name);
    return inputs.get(
        name,
        memory.origin(),
        () -> {
          boolean isImage = run.images().containsKey(name);
          DataArray blank =
              isImage
                  ? imageOf(name).blank(name)
                  : DataReader.poisoned(name, typeOf(name), countOf(name));
          return new Input(
              memory,
              isImage ? imageOf(name).shape() : new Shape.Buffer(blank.bytes()),
              reader.fill(blank, memory.data(), scope),
              scope.dependenciesOf(new Value.Items(DataReader.valuesOf(memory.data()))));
        });
  }

  ElementType typeNamed(Value.Text name) {
    ElementType type = types.named(name.value());
    if (type == null) {
      throw RunError.at(
          name,
          "unknown-type",
          "the program has no type '%s' of 1 to %d bytes"
              .formatted(name.value(), ElementTypes.MAX_BYTES));
    }
    return type;
  }

  private Memory memory(String name) {
    return Objects.requireNonNull(run.buffers().getOrDefault(name, run.images().get(name)));
  }

  private Image imageOf(String name) {
    Memory memory = memory(name);
    return images.get(
        name,
        memory.origin(),
        () -> {
          Value.Text like = memory.like();
          if (like != null && !run.images().containsKey(like.value())) {
            throw RunError.at(like, "unknown-name", "there is no image '" + like.value() + "'");
          }
          return Image.of(
              memory,
              like == null ? null : imageOf(like.value()),
              uses.getOrDefault(name, List.of()),
              scope,
              reader);
        });
  }

  private long countOf(String name) {
    Memory memory = memory(name);
    return counts.get(
        name,
        memory.origin(),
        () -> {
          if (memory.count() != null) {
            return scope.whole(memory.count(), "the count of '" + name + "'", 1, MAX_COUNT);
          } else if (memory.data() instanceof Data.File data) {
            return reader.load(data.path(), typeOf(name), OptionalLong.empty()).count();
          } else if (memory.data() instanceof Data.Listed listed
              && !listed.values().items().isEmpty()) {
            return (long) listed.values().items().size();
          }
          throw RunError.atKey(
              memory.origin(), "bad-value", "'" + name + "' needs at least one element");
        });
  }

  private ElementType typeOf(String name) {
    Memory memory = memory(name);
    if (memory.type() != null) {
      return typeNamed(memory.type());
    }
    List<ElementType> passedAs =
        uses.getOrDefault(name, List.of()).stream()
            .map(Parameter::element)
            .filter(Objects::nonNull)
            .distinct()
            .toList();
    if (passedAs.size() == 1) {
      return passedAs.get(0);
    }
    String why =
        !passedAs.isEmpty()
            ? "is passed as both " + passedAs.get(0) + " and " + passedAs.get(1)
            : isUsed(name)
                ? "is passed as a pointer to no type that Kiln can lay out"
                : "is passed to no kernel";
    throw RunError.atKey(
        memory.origin(), "unknown-type", "'%s' %s, so it needs a 'type'".formatted(name, why));
  }
}
