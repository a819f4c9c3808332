package dev.kiln.project.runfile;

import dev.kiln.project.runfile.Run.Data;
import dev.kiln.project.runfile.Run.Expectation;
import dev.kiln.project.runfile.Run.Loop;
import dev.kiln.project.runfile.Run.Memory;
import dev.kiln.project.runfile.Run.ProgramTable;
import dev.kiln.project.runfile.Run.Step;
import dev.kiln.project.runfile.Run.Timing;
import dev.kiln.project.runfile.Run.Tune;
import dev.kiln.project.runfile.Value.Items;
import dev.kiln.project.runfile.Value.Table;
import dev.kiln.project.runfile.Value.Text;
import dev.kiln.project.runfile.Value.Whole;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Checks the shape of a run file's tables and gives them types. It needs no program: whatever
 * depends on a kernel's signature is checked when the run is lowered. A part that cannot be read is
 * reported and left out.
 */
final class RunReader {
  private static final Pattern IDENTIFIER = Pattern.compile("[A-Za-z_]\\w*");

  private final ValueReader reader;
  private final Map<String, String> kindsOfNames = new HashMap<>(Map.of("i", "the element index"));

  RunReader(ValueReader reader) {
    this.reader = reader;
  }

  Run read(Table document) {
    Keys top = new Keys(document, "a run file", reader);
    top.only(
        "format", "program", "params", "buffers", "images", "step", "expect", "timing", "tune");
    top.needs("program", "step");
    if (document.get("step") != null && document.list("step").isEmpty()) {
      top.wrong("a run needs at least one step", Objects.requireNonNull(document.get("step")));
    }
    Value format = document.get("format");
    if (format != null && !(format instanceof Whole)) {
      top.wrong("'format' must be a whole number, with no quotes", format);
    } else if (format != null && !format.equals(new Whole(Run.FORMAT))) {
      top.wrong(
          "this file has format %s, and this release of Kiln reads format %d"
              .formatted(format.toToml(), Run.FORMAT),
          format);
    }
    Map<String, Value> params = params(top.table("params", "[params]"));
    Keys timing = top.table("timing", "[timing]").only("warm_up", "repeat", "timeout");
    return new Run(
        program(top, params),
        params,
        memories(top.table("buffers", "[buffers]"), "buffer", this::buffer),
        memories(top.table("images", "[images]"), "image", this::image),
        top.tables("step").stream().flatMap(keys -> step(keys).stream()).toList(),
        top.tables("expect").stream().flatMap(keys -> expectation(keys).stream()).toList(),
        new Timing(timing.number("warm_up"), timing.number("repeat"), timing.number("timeout")),
        tune(top.table("tune", "[tune]"), params));
  }

  private ProgramTable program(Keys top, Map<String, Value> params) {
    Keys keys = top.table("program", "[program]");
    keys.only("sources", "include", "defines", "options", "ignore_includes", "binary");
    if (top.origin().get("program") != null && keys.origin().list("sources").isEmpty()) {
      reader.errorAtKey(
          "missing-key", "[program] needs at least one file in 'sources'", keys.origin());
    }
    Map<String, Value> defines = keys.table("defines", "'defines'").origin().entries();
    for (Value define : defines.values()) {
      if (define instanceof Table table) {
        Text param = new Keys(table, "a define", reader).only("param").needs("param").text("param");
        if (param != null && !params.containsKey(param.value())) {
          keys.wrong("'" + param.value() + "' is not in [params]", param);
        }
      } else if (define instanceof Items) {
        keys.wrong("a define is a number, a string or { param = \"NAME\" }", define);
      }
    }
    return new ProgramTable(
        keys.origin(),
        keys.texts("sources"),
        keys.texts("include"),
        defines,
        keys.texts("options"),
        keys.texts("ignore_includes"),
        keys.text("binary"));
  }

  private Map<String, Value> params(Keys keys) {
    keys.origin()
        .entries()
        .forEach(
            (name, value) -> {
              declare(name, "a param", value);
              keys.isNumber(name, value);
            });
    return keys.origin().entries();
  }

  private Map<String, Memory> memories(Keys keys, String kind, Function<Keys, Memory> read) {
    Map<String, Memory> found = new LinkedHashMap<>();
    keys.origin()
        .entries()
        .forEach(
            (name, value) -> {
              declare(name, kind.equals("image") ? "an image" : "a buffer", value);
              found.put(name, read.apply(keys.table(name, kind + " '" + name + "'")));
            });
    return Collections.unmodifiableMap(found);
  }

  private Memory buffer(Keys keys) {
    keys.only("count", "type", "save", "fill", "values", "generate", "fields", "random", "file");
    Data data = initialData(keys);
    if (!(data instanceof Data.Listed || data instanceof Data.File)) {
      keys.needs("count");
    }
    return new Memory(
        keys.origin(),
        data,
        keys.text("save"),
        keys.number("count"),
        keys.text("type"),
        null,
        null,
        null,
        null);
  }

  private Memory image(Keys keys) {
    keys.only(
        "file",
        "like",
        "size",
        "layers",
        "format",
        "save",
        "fill",
        "values",
        "generate",
        "fields",
        "random");
    Data data = initialData(keys);
    if (keys.oneOf("like", "size") == null && !(data instanceof Data.File)) {
      reader.errorAtKey("missing-key", "an image needs 'file', 'like' or 'size'", keys.origin());
    }
    return new Memory(
        keys.origin(),
        data,
        keys.text("save"),
        null,
        null,
        keys.text("like"),
        keys.dimensions("size"),
        keys.number("layers"),
        keys.text("format"));
  }

  private @Nullable Data initialData(Keys keys) {
    return data(keys, keys.oneOf("fill", "values", "generate", "fields", "random", "file"));
  }

  private @Nullable Data data(Keys keys, @Nullable String key) {
    if (key == null) {
      return null;
    }
    return switch (key) {
      case "values" -> Optional.ofNullable(keys.items(key)).map(Data.Listed::new).orElse(null);
      case "file" -> Optional.ofNullable(keys.text(key)).map(Data.File::new).orElse(null);
      case "random" -> random(keys.table(key, "'random'").only("uniform", "normal", "seed"));
      case "fields" -> new Data.Each(keys.table(key, "'fields'").origin());
      default -> new Data.Each(Objects.requireNonNull(keys.origin().get(key)));
    };
  }

  private @Nullable Data random(Keys keys) {
    String distribution = Objects.requireNonNullElse(keys.oneOf("uniform", "normal"), "uniform");
    Items bounds = keys.needs(distribution).items(distribution);
    if (bounds == null) {
      return null;
    }
    if (bounds.items().size() != 2) {
      keys.wrong("'" + distribution + "' takes two numbers", bounds);
    }
    return new Data.Random(distribution.equals("normal"), bounds, keys.number("seed"));
  }

  private Optional<Step> step(Keys keys) {
    keys.only("kernel", "global", "local", "offset", "round_up", "loop", "args")
        .needs("kernel", "global");
    Text kernel = keys.text("kernel");
    Value global = keys.dimensions("global");
    Value local = keys.dimensions("local");
    Value offset = keys.dimensions("offset");
    boolean roundUp = keys.flag("round_up");
    Loop loop = keys.origin().get("loop") == null ? null : loop(keys.table("loop", "'loop'"));
    Value args = Objects.requireNonNullElseGet(keys.origin().get("args"), Table::empty);
    if (!(args instanceof Table || args instanceof Items)) {
      keys.wrong("'args' is a table by name, or a list in order", args);
    }
    if (kernel == null || global == null) {
      return Optional.empty();
    }
    return Optional.of(new Step(keys.origin(), kernel, global, local, offset, roundUp, loop, args));
  }

  private @Nullable Loop loop(Keys keys) {
    keys.only("var", "from", "while", "next", "swap").needs("var", "from", "while", "next");
    Text variable = keys.text("var");
    Value from = keys.number("from");
    Value condition = keys.number("while");
    Value next = keys.number("next");
    List<Text> swap = keys.texts("swap");
    Value swapped = keys.origin().get("swap");
    if (swapped != null && (swap.size() != 2 || swap.get(0).equals(swap.get(1)))) {
      keys.wrong("'swap' takes two different names", swapped);
    }
    if (variable == null || from == null || condition == null || next == null) {
      return null;
    }
    // Each loop has its own scope, and the element index means nothing in a step.
    if (!variable.value().equals("i")) {
      problemWithName(variable.value()).ifPresent(message -> keys.wrong(message, variable));
    }
    return new Loop(variable, from, condition, next, swap);
  }

  private Optional<Expectation> expectation(Keys keys) {
    keys.only("of", "value", "values", "file", "abs", "rel", "ulp").needs("of");
    String key = keys.oneOf("value", "values", "file");
    if (key == null) {
      reader.errorAtKey(
          "missing-key", "[[expect]] needs 'value', 'values' or 'file'", keys.origin());
    }
    Text of = keys.text("of");
    Data data = data(keys, key);
    if (of == null || data == null) {
      return Optional.empty();
    }
    return Optional.of(
        new Expectation(of, data, keys.number("abs"), keys.number("rel"), keys.number("ulp")));
  }

  private Tune tune(Keys keys, Map<String, Value> params) {
    Map<String, Items> choices = new LinkedHashMap<>();
    keys.origin()
        .with("where", null)
        .with("budget", null)
        .entries()
        .forEach(
            (name, value) -> {
              Items items = keys.items(name);
              if (!params.containsKey(name)) {
                reader.errorAtKey(
                    "unknown-key",
                    "'" + name + "' is not in [params], so it cannot be tuned",
                    value);
              } else if (items != null && items.items().isEmpty()) {
                keys.wrong("'" + name + "' needs at least one value to try", items);
              } else if (items != null
                  && items.items().stream().allMatch(item -> keys.isNumber(name, item))) {
                choices.put(name, items);
              }
            });
    return new Tune(
        Collections.unmodifiableMap(choices), keys.number("where"), keys.number("budget"));
  }

  private void declare(String name, String kind, Value value) {
    problemWithName(name).ifPresent(message -> reader.errorAtKey("bad-name", message, value));
    kindsOfNames.put(name, kind);
  }

  private Optional<String> problemWithName(String name) {
    if (!IDENTIFIER.matcher(name).matches()) {
      return Optional.of(
          "'" + name + "' cannot be used in expressions: a name has letters, digits and _ only");
    }
    return Optional.ofNullable(kindsOfNames.get(name))
        .map(kind -> "'" + name + "' is already the name of " + kind);
  }
}
