package dev.kiln.lang.checks;

import dev.kiln.lang.layout.StructLayout;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.TypeLayout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** The two fixes for a struct with holes: name them, or order the fields so that fewer remain. */
final class PaddingRemedies {
  private final Decl.RecordDefinition definition;
  private final StructLayout layout;
  private final DeclarationTokens tokens;
  private final TypeLayout sizes;

  /** The fields of one declaration, such as {@code float x, y;}, and its last token. */
  private record Group(int first, int semicolon, List<Field> fields) {}

  PaddingRemedies(
      Decl.RecordDefinition definition,
      StructLayout layout,
      DeclarationTokens tokens,
      TypeLayout sizes) {
    this.definition = definition;
    this.layout = layout;
    this.tokens = tokens;
    this.sizes = sizes;
  }

  Finding addTo(Finding finding) {
    List<Group> groups = groups();
    if (groups.isEmpty() || definition.type().isUnion() || layout.paddingBytes() == 0) {
      return finding;
    }
    return withReordering(withPadding(finding, groups), groups);
  }

  /** Empty unless the struct holds plain fields alone, each declaration written out in a file. */
  private List<Group> groups() {
    List<Group> groups = new ArrayList<>();
    for (Decl declared : definition.members()) {
      if (!(declared instanceof Decl.Member member)) {
        return List.of();
      }
      if (groups.isEmpty() || groups.get(groups.size() - 1).first() != member.first()) {
        int semicolon = member.last();
        while (semicolon < definition.last() && !tokens.text(semicolon).equals(";")) {
          semicolon++;
        }
        if (tokens.editableSpan(member.first(), semicolon) == null) {
          return List.of();
        }
        groups.add(new Group(member.first(), semicolon, new ArrayList<>()));
      }
      groups.get(groups.size() - 1).fields().add(member.field());
    }
    return groups;
  }

  private Finding withPadding(Finding finding, List<Group> groups) {
    List<Edit> edits = new ArrayList<>();
    int number = 0;
    int index = -1;
    for (Group group : groups) {
      index += group.fields().size();
      long hole = layout.members().get(index).paddingAfter();
      if (hole > 0) {
        while (!definition.type().pathTo("pad" + number).isEmpty()) {
          number++;
        }
        String field = separatorBefore(group) + "uchar pad" + number++ + "[" + hole + "];";
        edits.add(Edit.after(group.semicolon(), group.semicolon(), field));
      }
    }
    return edits.isEmpty()
        ? finding
        : finding.withRemedy("Make the padding explicit", edits.toArray(Edit[]::new));
  }

  /** The line break and indentation before the group, or a space if it shares its line. */
  private String separatorBefore(Group group) {
    Span span = tokens.span(group.first(), group.first());
    String text = span.file().text();
    int lineStart = span.file().lineStart(span.line());
    String indentation = text.substring(lineStart, span.start());
    if (!indentation.isBlank() || lineStart == 0) {
      return " ";
    }
    return (text.startsWith("\r\n", lineStart - 2) ? "\r\n" : "\n") + indentation;
  }

  private Finding withReordering(Finding finding, List<Group> groups) {
    List<Group> sorted = new ArrayList<>(groups);
    sorted.sort(Comparator.comparingInt(group -> -sizes.alignmentOf(group.fields().get(0))));
    RecordType reordered = new RecordType(false, null, null);
    List<Field> fields = new ArrayList<>();
    for (Group group : sorted) {
      group
          .fields()
          .forEach(f -> fields.add(new Field(reordered, f.name(), f.type(), f.alignment())));
    }
    reordered.define(fields, definition.type().alignment());
    long size = sizes.sizeOf(reordered);
    if (size >= layout.size()) {
      return finding;
    }
    List<Edit> edits = new ArrayList<>();
    for (int i = 0; i < groups.size(); i++) {
      Group place = groups.get(i);
      String text = tokens.span(sorted.get(i).first(), sorted.get(i).semicolon()).text();
      edits.add(Edit.replace(place.first(), place.semicolon(), text));
    }
    String title = "Reorder the fields, to take " + size + " bytes (the host must follow)";
    return finding.withRemedy(title, edits.toArray(Edit[]::new));
  }
}
