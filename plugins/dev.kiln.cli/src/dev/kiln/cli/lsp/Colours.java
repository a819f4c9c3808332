package dev.kiln.cli.lsp;

import dev.kiln.assist.names.NameKind;
import dev.kiln.assist.reading.Highlight;
import dev.kiln.assist.reading.Highlights;
import dev.kiln.assist.reading.TaskTags;
import dev.kiln.lang.source.SourceFile;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.project.CheckedFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;

/** Highlights, task tags and inactive lines as semantic tokens; the last are shown as comments. */
final class Colours {
  private static final List<String> TYPES =
      List.of(
          "variable",
          "parameter",
          "function",
          "struct",
          "enum",
          "enumMember",
          "type",
          "property",
          "label",
          "macro",
          "modifier",
          "comment",
          "task");
  private static final List<String> MODIFIERS =
      List.of(
          "declaration",
          "defaultLibrary",
          "kernel",
          "global",
          "local",
          "constant",
          "private",
          "generic");
  static final SemanticTokensLegend LEGEND = new SemanticTokensLegend(TYPES, MODIFIERS);

  private record Coloured(int length, String type, int modifiers) {}

  private Colours() {}

  static SemanticTokens in(CheckedFile file, int start, int end) {
    SourceFile source = file.source();
    TreeMap<Integer, Coloured> byStart = new TreeMap<>();
    for (Highlight each : Highlights.in(file, start, end)) {
      byStart.put(
          each.start(),
          new Coloured(each.end() - each.start(), Kinds.tokenType(each.kind()), modifiersOf(each)));
    }
    TaskTags.of(source)
        .forEach(
            task -> byStart.put(task.span().start(), new Coloured(task.tag().length(), "task", 0)));
    for (Span region : Highlights.inactiveRegions(file)) {
      byStart.subMap(region.start(), region.end()).clear();
      for (int line = region.line();
          line <= source.lineCount() && source.lineStart(line) < region.end();
          line++) {
        byStart.put(
            source.lineStart(line),
            new Coloured(source.lineEnd(line) - source.lineStart(line), "comment", 0));
      }
    }
    List<Integer> data = new ArrayList<>();
    Position previous = new Position(0, 0);
    for (Map.Entry<Integer, Coloured> entry :
        byStart.subMap(source.lineStart(source.lineOf(start)), end).entrySet()) {
      Position at = Protocol.position(source, entry.getKey());
      Coloured token = entry.getValue();
      int lines = at.getLine() - previous.getLine();
      int columns = at.getCharacter() - (lines == 0 ? previous.getCharacter() : 0);
      if (token.length > 0) {
        Collections.addAll(
            data, lines, columns, token.length, TYPES.indexOf(token.type), token.modifiers);
        previous = at;
      }
    }
    return new SemanticTokens(data);
  }

  private static int modifiersOf(Highlight highlight) {
    NameKind kind = highlight.kind();
    return bit("declaration", highlight.isDeclaration())
        | bit("defaultLibrary", kind == NameKind.BUILTIN_FUNCTION || kind == NameKind.BUILTIN_TYPE)
        | bit("kernel", kind == NameKind.KERNEL)
        | bit(highlight.addressSpace().spelling(), highlight.addressSpace() != AddressSpace.NONE);
  }

  private static int bit(String modifier, boolean isSet) {
    return isSet ? 1 << MODIFIERS.indexOf(modifier) : 0;
  }
}
