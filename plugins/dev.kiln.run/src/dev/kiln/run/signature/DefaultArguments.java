package dev.kiln.run.signature;

import static java.util.stream.Collectors.joining;

import dev.kiln.lang.types.ImageType;
import dev.kiln.project.runfile.Value;
import dev.kiln.project.runfile.Value.Items;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import dev.kiln.project.runfile.Value.Whole;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.ImageFormat;
import dev.kiln.run.data.Scalar;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Guesses an argument from a parameter's name and type. Every buffer has an element for each
 * work-item, and every guessed integer is small enough to keep the usual indexing inside it.
 */
final class DefaultArguments {
  private static final String COUNT =
      "[nm]|n_?(elem|item|part|point|bod)\\w*|num\\w*|\\w*(count|size|len|length|total)";
  private static final String WIDTH = "w|nx|ld[abc]|\\w*(width|cols|columns|stride|pitch)";
  private static final String HEIGHT = "h|ny|\\w*(height|rows)";
  private static final String DEPTH = "d|nz|\\w*(depth|slices)";
  private static final String POSITION = "[xyz]0?|\\w*(offset|start|first|index|shift)";
  private static final String OUTPUT =
      "\\w*(out|output|dst|dest|results?|sums?|total|histogram|counters?)";

  private Table document;
  private final List<Value> global;
  private final List<Value> local;

  DefaultArguments(Table document, Table step) {
    this.document = document;
    global = step.list("global").isEmpty() ? List.of(new Whole(1)) : step.list("global");
    local = step.list("local").isEmpty() ? List.of(new Whole(256)) : step.list("local");
  }

  /** The run, with the memory that the arguments made so far need. */
  Table document() {
    return document;
  }

  /** Whether a value is of the parameter's kind, so that it is worth keeping. */
  boolean suits(Value value, Parameter parameter) {
    return switch (parameter.kind()) {
      case BUFFER -> names("buffers", value) || hasKey(value, "null");
      case IMAGE -> names("images", value);
      case LOCAL -> hasKey(value, "local");
      case SAMPLER -> hasKey(value, "sampler");
      case VALUE -> fits(value, Objects.requireNonNull(parameter.element()));
      case UNSUPPORTED -> false;
    };
  }

  @Nullable Value make(Parameter parameter) {
    return switch (parameter.kind()) {
      case BUFFER -> add("buffers", parameter, buffer(parameter));
      case IMAGE -> add("images", parameter, image(parameter));
      case LOCAL -> Table.empty().with("local", product(local));
      case SAMPLER ->
          Table.empty().with("sampler", new Text("CLK_ADDRESS_CLAMP_TO_EDGE | CLK_FILTER_NEAREST"));
      case VALUE -> value(parameter.name(), Objects.requireNonNull(parameter.element()));
      case UNSUPPORTED -> null;
    };
  }

  private boolean fits(Value value, ElementType type) {
    if (value instanceof Table fields) {
      return type.hasFields()
          && fields.entries().keySet().stream().anyMatch(name -> type.indexOf(name) >= 0);
    } else if (value instanceof Items list) {
      return list.items().size() == type.members().size();
    }
    return !names("buffers", value) && !names("images", value);
  }

  private Table buffer(Parameter parameter) {
    boolean isOutput =
        parameter.isWritable() && parameter.name().toLowerCase(Locale.ROOT).matches(OUTPUT);
    return Table.empty()
        .with("count", product(global))
        .with("type", parameter.element() == null ? new Text("uint4") : null)
        .with(isOutput ? "fill" : "generate", isOutput ? new Whole(0) : new Text("i"));
  }

  private Table image(Parameter parameter) {
    ImageType.Shape shape = Objects.requireNonNull(parameter.imageShape());
    int dimensions = shape.dimensions();
    Table image =
        Table.empty()
            .with(
                "size",
                dimensions == 1
                    ? imageSide(0)
                    : new Items(IntStream.range(0, dimensions).mapToObj(this::imageSide).toList()))
            .with("layers", shape.isArray() ? imageSide(dimensions) : null);
    ImageFormat format = parameter.imageFormat();
    return image
        .with(
            "format",
            new Text(format.equals(ImageFormat.DEFAULT) ? "RGBA/FLOAT" : format.toString()))
        .with(
            parameter.isWritable() ? "fill" : "generate",
            parameter.isWritable()
                ? new Whole(0)
                : new Text(format.holdsIntegers() ? "i % 100" : "i % 100 / 99.0f"));
  }

  private Value imageSide(int axis) {
    return axis < global.size() ? global.get(axis) : new Whole(4);
  }

  private Value value(String name, ElementType type) {
    if (type.kind() == ElementType.Kind.STRUCT) {
      Table fields = Table.empty();
      for (ElementType.Member field : type.members()) {
        fields = fields.with(field.name(), value(field.name(), field.type()));
      }
      return fields;
    }
    Scalar scalar = type.commonScalar().orElse(Scalar.UCHAR);
    if (scalar.isFloating()) {
      return new Value.Real(1);
    }
    String lower = name.toLowerCase(Locale.ROOT);
    boolean isFlat = global.size() == 1;
    if (lower.matches(POSITION)) {
      return new Whole(0);
    } else if (scalar.bytes() == 1) {
      return new Whole(1);
    } else if (type.kind() == ElementType.Kind.VECTOR) {
      boolean isSize =
          type.members().size() == global.size()
              && lower.matches("\\w*(size|dims?|res|resolution|extent)");
      return isSize ? new Items(global) : new Whole(1);
    } else if (lower.matches(WIDTH) || lower.matches(COUNT) || (!isFlat && lower.equals("k"))) {
      return global.get(0);
    } else if (lower.matches(HEIGHT) && !isFlat) {
      return global.get(1);
    }
    return lower.matches(DEPTH) && global.size() > 2 ? global.get(2) : new Whole(1);
  }

  private Text add(String section, Parameter parameter, Table memory) {
    String name = parameter.name();
    while (name.equals("i") || isTaken(name)) {
      name += "_";
    }
    document = document.with(List.of(section, name), memory);
    return new Text(name);
  }

  private boolean isTaken(String name) {
    return List.of("params", "buffers", "images").stream()
        .anyMatch(section -> names(section, new Text(name)));
  }

  private boolean names(String section, Value value) {
    return value instanceof Text name && document.table(section).get(name.value()) != null;
  }

  private static boolean hasKey(Value value, String key) {
    return value instanceof Table table && table.get(key) != null;
  }

  private static Value product(List<Value> sizes) {
    if (sizes.size() == 1) {
      return sizes.get(0);
    } else if (sizes.stream().allMatch(Whole.class::isInstance)) {
      return new Whole(
          sizes.stream().mapToLong(size -> ((Whole) size).value()).reduce(1, (a, b) -> a * b));
    }
    return new Text(
        sizes.stream()
            .map(size -> size instanceof Text text ? text.value() : size.toToml())
            .map(factor -> factor.matches("[\\w.]+") ? factor : "(" + factor + ")")
            .collect(joining(" * ")));
  }
}
