package dev.kiln.lang.builtins;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/**
 * Reads the {@code .builtins} files, which describe each family of functions once:
 *
 * <pre>
 * vloadN | N=vectors: Reads {N} elements.
 *   TN (size_t offset, const A T *p) | T=numbers A=readable @1.1
 * </pre>
 *
 * <p>A family is one or more names and then the indented signatures that they share. After the bar,
 * a capital letter is given its values, which may be those of a {@code set}; {@code -} is the empty
 * text, and {@code T/U=int/uint} binds several letters at once. A letter that the name has bound
 * keeps its value, so a signature that lists it applies only to the names that agree. An {@code @}
 * lists versions, features or extensions of which one is needed, as does {@code needs} for all that
 * follows it.
 *
 * <p>Only names are expanded at the start. A name's signatures are expanded when first asked for.
 */
final class BuiltinTable {
  static final BuiltinTable INSTANCE = new BuiltinTable();

  /** A name's part in one family. */
  record Entry(Bindings bindings, List<String> needs, String description, List<String> lines) {}

  /** A signature as text, such as {@code float4 (float4 x)}. */
  record Spelled(String text, List<String> needs) {}

  private final Map<String, List<String>> sets = new HashMap<>();
  private final Map<String, List<Entry>> entries = new HashMap<>(4096);

  private BuiltinTable() {
    read("core.builtins");
    read("extensions.builtins");
  }

  Set<String> names() {
    return entries.keySet();
  }

  List<Entry> entriesOf(String name) {
    return entries.getOrDefault(name, List.of());
  }

  List<Spelled> signaturesOf(String name) {
    List<Spelled> signatures = new ArrayList<>();
    for (Entry entry : entriesOf(name)) {
      for (String line : entry.lines()) {
        List<String> needs = new ArrayList<>(entry.needs());
        String template = template(line);
        for (Bindings bindings : expand(line, entry.bindings(), needs)) {
          signatures.add(new Spelled(bindings.substitute(template), needs));
        }
      }
    }
    return signatures;
  }

  private void read(String resource) {
    String sectionNeeds = "1.0";
    List<String> signatures = new ArrayList<>();
    for (String line : textOf(resource).split("\n", -1)) {
      if (line.isBlank() || line.startsWith("#")) {
        signatures = new ArrayList<>();
      } else if (line.startsWith(" ")) {
        signatures.add(line.strip());
      } else if (line.startsWith("needs ")) {
        sectionNeeds = line.substring("needs ".length()).strip();
      } else if (line.startsWith("set ")) {
        List<String> words = List.of(line.strip().split(" ", -1));
        sets.put(words.get(1), valuesOf(words.subList(2, words.size())));
      } else {
        addNames(line, sectionNeeds, signatures);
      }
    }
  }

  private void addNames(String line, String sectionNeeds, List<String> signatures) {
    int colon = line.indexOf(':');
    String head = line.substring(0, colon);
    String description = line.substring(colon + 1).strip();
    List<String> needs = new ArrayList<>(List.of(sectionNeeds));
    String template = template(head);
    for (Bindings bindings : expand(head, Bindings.NONE, needs)) {
      String name = bindings.substitute(template);
      List<Entry> all = new ArrayList<>(entriesOf(name));
      all.add(new Entry(bindings, needs, description, signatures));
      entries.put(name, all);
    }
  }

  private static String template(String line) {
    int bar = line.indexOf('|');
    return bar < 0 ? line : line.substring(0, bar).strip();
  }

  /** Every combination of the values after the line's bar. Adds what the line needs. */
  private List<Bindings> expand(String line, Bindings given, List<String> needs) {
    List<Bindings> combinations = List.of(given);
    int bar = line.indexOf('|');
    if (bar < 0) {
      return combinations;
    }
    for (String clause : line.substring(bar + 1).strip().split(" ", -1)) {
      if (clause.startsWith("@")) {
        needs.add(clause.substring(1));
        continue;
      }
      int equals = clause.indexOf('=');
      List<String> values = valuesOf(List.of(clause.substring(equals + 1).split(",", -1)));
      List<Bindings> longer = new ArrayList<>();
      for (Bindings bindings : combinations) {
        for (String value : values) {
          Bindings next = bindings.with(clause.substring(0, equals), value);
          if (next != null) {
            longer.add(next);
          }
        }
      }
      combinations = longer;
    }
    return combinations;
  }

  private List<String> valuesOf(List<String> words) {
    List<String> values = new ArrayList<>();
    for (String word : words) {
      values.addAll(sets.getOrDefault(word, List.of(word)));
    }
    return values;
  }

  private static String textOf(String resource) {
    try (InputStream in = BuiltinTable.class.getResourceAsStream(resource)) {
      return new String(Objects.requireNonNull(in).readAllBytes(), StandardCharsets.UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
