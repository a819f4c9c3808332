package dev.kiln.run.lowering;

import dev.kiln.device.plan.Argument;
import dev.kiln.project.runfile.Value;
import dev.kiln.run.data.DataArray;
import dev.kiln.run.data.ElementType;
import dev.kiln.run.data.Encoder;
import dev.kiln.run.signature.Parameter;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Turns what a run file passes to a parameter into what a worker passes. */
record Arguments(Bindings bindings, Inputs inputs) {
  private static final int NORMALIZED_COORDINATES = 0x1;
  private static final int ADDRESSING = 0xE;
  private static final int FILTER_NEAREST = 0x10;
  private static final int FILTER_LINEAR = 0x20;

  Argument of(Parameter parameter, Value value, Scope scope) {
    return switch (parameter.kind()) {
      case VALUE -> plain(parameter, value, scope);
      case BUFFER, IMAGE -> memory(parameter, value);
      case LOCAL -> local(parameter, value, scope);
      case SAMPLER -> sampler(parameter, value, scope);
      case UNSUPPORTED ->
          throw RunError.atKey(
              value, "bad-argument", "a run cannot pass '" + parameter.declaration() + "'");
    };
  }

  private Argument plain(Parameter parameter, Value value, Scope scope) {
    if (value instanceof Value.Text name && inputs.isMemory(name.value())) {
      throw wrong(parameter, value, "a value");
    }
    ElementType type = Objects.requireNonNull(parameter.element());
    return new Argument.Value(
        Encoder.bytes(DataArray.of("", type, 1, new ValueCells(value, type, scope)), 0, 1));
  }

  private Argument memory(Parameter parameter, Value value) {
    boolean isBuffer = parameter.kind() == Parameter.Kind.BUFFER;
    if (isBuffer && new Value.Flag(true).equals(entry(value, "null"))) {
      return new Argument.Null();
    } else if (!(value instanceof Value.Text name)
        || !inputs.isOfKind(name.value(), parameter.kind())) {
      throw wrong(
          parameter,
          value,
          isBuffer ? "a name from [buffers], or { null = true }" : "a name from [images]");
    } else {
      int index = bindings.indexOf(name.value());
      if (parameter.isWritable()) {
        bindings.markWritten(index);
      }
      return new Argument.MemoryAt(index);
    }
  }

  private Argument local(Parameter parameter, Value value, Scope scope) {
    Value count = entry(value, "local", "type");
    if (count == null) {
      throw wrong(parameter, value, "{ local = COUNT }");
    }
    ElementType type =
        ((Value.Table) value).get("type") instanceof Value.Text name
            ? inputs.typeNamed(name)
            : parameter.element();
    return new Argument.Local(
        scope.whole(count, "the local count", 1, Inputs.MAX_COUNT)
            * (type == null ? 1 : type.bytes()));
  }

  private static Argument sampler(Parameter parameter, Value value, Scope scope) {
    Value flags = entry(value, "sampler");
    if (flags == null) {
      throw wrong(parameter, value, "{ sampler = \"CLK_ADDRESS_CLAMP | CLK_FILTER_NEAREST\" }");
    }
    int bits = (int) scope.whole(flags, "the sampler", 0, Integer.MAX_VALUE);
    int addressing = (bits & ADDRESSING) >> 1;
    int filter = bits & ~(ADDRESSING | NORMALIZED_COORDINATES);
    if (addressing >= Argument.Addressing.values().length
        || !List.of(0, FILTER_NEAREST, FILTER_LINEAR).contains(filter)) {
      throw RunError.at(
          flags,
          "bad-argument",
          "a sampler has at most one CLK_ADDRESS_, one CLK_FILTER_ and one CLK_NORMALIZED_COORDS_ flag");
    }
    return new Argument.Sampler(
        (bits & NORMALIZED_COORDINATES) != 0,
        Argument.Addressing.values()[addressing],
        filter == FILTER_LINEAR);
  }

  /** The value under the first key, if the argument is a table that has it. */
  private static @Nullable Value entry(Value argument, String... keys) {
    if (!(argument instanceof Value.Table table) || table.get(keys[0]) == null) {
      return null;
    }
    table
        .entries()
        .forEach(
            (key, value) -> {
              if (!List.of(keys).contains(key)) {
                throw RunError.atKey(
                    value, "unknown-key", "unknown key '" + key + "' beside '" + keys[0] + "'");
              }
            });
    return table.get(keys[0]);
  }

  private static RunError wrong(Parameter parameter, Value value, String wanted) {
    return RunError.at(
        value,
        "bad-argument",
        "'%s' takes %s, not %s"
            .formatted(parameter.declaration(), wanted, Scope.abbreviated(value)));
  }
}
