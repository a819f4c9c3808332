package dev.kiln.lang.preprocessor;

import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Where the macros of one version of a program are defined and used. */
final class MacroIndex {
  /** A {@code #define} or {@code #undef}, which is the given one of its chunk's. */
  private record Entry(PlacedChunk chunk, int ordinal, Token name, @Nullable Macro macro) {
    @Nullable MacroDefinition definition() {
      boolean isDefine = macro != null && name.isWritten();
      return macro == null || !isDefine ? null : new MacroDefinition(macro, chunk.span(name, name));
    }
  }

  private final List<PlacedChunk> chunks;
  private final List<Entry> entries = new ArrayList<>();
  private final Map<String, List<Entry>> byName = new HashMap<>();

  MacroIndex(List<PlacedChunk> chunks, List<PlacedChunk> definingChunks) {
    this.chunks = chunks;
    for (PlacedChunk chunk : definingChunks) {
      List<Chunk.Definition> definitions = chunk.chunk().definitions();
      for (int i = 0; i < definitions.size(); i++) {
        Entry entry = new Entry(chunk, i, definitions.get(i).name(), definitions.get(i).macro());
        entries.add(entry);
        byName.computeIfAbsent(entry.name.text, name -> new ArrayList<>(1)).add(entry);
      }
    }
  }

  List<MacroDefinition> definitions() {
    return entries.stream().map(Entry::definition).filter(Objects::nonNull).toList();
  }

  /** The definition that gave a chunk a macro. */
  @Nullable MacroDefinition definitionOf(Macro macro, PlacedChunk user) {
    return definitionOf(macro, user, Integer.MAX_VALUE);
  }

  private @Nullable MacroDefinition definitionOf(Macro macro, PlacedChunk user, int ordinal) {
    List<Entry> named = byName.getOrDefault(macro.name(), List.of());
    for (int i = named.size() - 1; i >= 0; i--) {
      Entry entry = named.get(i);
      boolean isEarlier =
          entry.chunk.index() < user.index() || (entry.chunk == user && entry.ordinal < ordinal);
      if (isEarlier && macro.equals(entry.macro) && entry.name.isWritten()) {
        return entry.definition();
      }
    }
    return null;
  }

  /** The macros in force where the file is first read up to the offset. */
  List<MacroDefinition> definedAt(SourceFile file, int offset) {
    int end = chunks.size();
    for (PlacedChunk chunk : chunks) {
      boolean holdsOffset =
          chunk.file() == file ? offset <= chunk.end() : chunk.otherRegions().contains(file.path());
      if (holdsOffset) {
        end = chunk.index();
        break;
      }
    }
    Map<String, MacroDefinition> defined = new LinkedHashMap<>();
    for (Entry entry : entries) {
      if (entry.chunk.index() < end
          || (entry.chunk.index() == end && !isAfter(entry, file, offset))) {
        Macro macro = entry.macro;
        MacroDefinition definition =
            macro == null ? null : definitionOf(macro, entry.chunk, entry.ordinal + 1);
        defined.compute(entry.name.text, (name, old) -> definition);
      }
    }
    return List.copyOf(defined.values());
  }

  private static boolean isAfter(Entry entry, SourceFile file, int offset) {
    Span name = entry.chunk.span(entry.name, entry.name);
    return name.file() == file && name.start() >= offset;
  }

  /** The definitions whose text touches an offset. */
  List<MacroDefinition> definitionsAround(SourceFile file, int offset) {
    List<MacroDefinition> found = new ArrayList<>();
    for (Entry entry : entries) {
      MacroDefinition definition =
          entry.chunk.fileOf(entry.name.region) == file ? entry.definition() : null;
      if (definition != null && touches(definition.span(), offset, offset)) {
        found.add(definition);
      }
    }
    return found;
  }

  /** The uses whose names touch a part of a file, in order. */
  List<MacroUse> usesIn(SourceFile file, int start, int end) {
    Map<Integer, MacroUse> uses = new TreeMap<>();
    Consumer<MacroUse> add =
        use -> {
          if (use.name().file() == file && touches(use.name(), start, end)) {
            uses.putIfAbsent(use.name().start(), use);
          }
        };
    for (PlacedChunk chunk : chunks) {
      if (chunk.mayTouch(file, start, end)) {
        addReferences(chunk, add);
        for (Chunk.Definition definition : chunk.chunk().definitions()) {
          addUsesInBody(chunk, definition, add);
        }
      }
    }
    return List.copyOf(uses.values());
  }

  private void addReferences(PlacedChunk chunk, Consumer<MacroUse> add) {
    for (Chunk.Reference reference : chunk.chunk().references()) {
      MacroDefinition definition =
          definitionOf(reference.macro(), chunk, reference.definitionsBefore());
      if (definition != null) {
        add.accept(new MacroUse(chunk.span(reference.name(), reference.name()), definition));
      }
    }
  }

  /** A name in a body is taken to mean the macro in force there, or else the next one defined. */
  private void addUsesInBody(PlacedChunk chunk, Chunk.Definition owner, Consumer<MacroUse> add) {
    Macro macro = owner.macro();
    for (int i = 0; macro != null && owner.name().isWritten() && i < macro.body.length; i++) {
      Token token = macro.body[i];
      boolean pasted = !macro.isPlain(i) || (i > 0 && macro.body[i - 1].is("##"));
      if (!token.isIdentifier() || pasted || token.is(macro.name())) {
        continue;
      }
      MacroDefinition meant = null;
      for (Entry entry : byName.getOrDefault(token.text, List.of())) {
        meant = meant == null || entry.chunk.index() <= chunk.index() ? entry.definition() : meant;
      }
      if (meant != null) {
        int base = owner.name().start;
        add.accept(
            new MacroUse(
                chunk.span(owner.name().region, base + token.start, base + token.end), meant));
      }
    }
  }

  private static boolean touches(Span span, int start, int end) {
    return span.start() <= end && start <= span.end();
  }
}
