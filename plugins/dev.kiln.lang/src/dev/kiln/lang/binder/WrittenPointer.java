package dev.kiln.lang.binder;

import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.xtext.ast.Declaration;
import dev.kiln.lang.xtext.ast.InitDeclarator;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a pointer variable is declared, in tokens.
 *
 * @param first the first specifier
 * @param shared the declaration, if its specifiers serve other variables too
 */
record WrittenPointer(int first, int nameToken, @Nullable Declaration shared) {
  private static final Set<String> BEFORE_A_STATEMENT = Set.of(";", "{", "}");

  /** The edits that make this variable, and no other, point into the space; none if none can. */
  List<Edit> editsFor(DeclarationTokens tokens, AddressSpace space) {
    if (shared != null) {
      return splitOff(shared, tokens, space);
    }
    Edit edit = AddressSpaceFixes.editFor(tokens, first, nameToken, space);
    return edit == null ? List.of() : List.of(edit);
  }

  /** Gives the variable a declaration of its own, between those before it and those after. */
  private List<Edit> splitOff(Declaration whole, DeclarationTokens tokens, AddressSpace space) {
    int lastSpecifier = whole.getSpecifiers().getLastToken();
    Span specifiers = tokens.editableSpan(first, lastSpecifier);
    InitDeclarator own =
        whole.getDeclarators().stream()
            .filter(other -> other.getLastToken() >= nameToken)
            .findFirst()
            .orElseThrow();
    int start = own.getFirstToken();
    int end = own.getLastToken() + 1;
    if (specifiers == null
        || (first > 0 && !BEFORE_A_STATEMENT.contains(tokens.text(first - 1)))
        || AddressSpaceFixes.count(tokens, first, lastSpecifier + 1, "{") > 0
        || AddressSpaceFixes.count(tokens, start, nameToken, "*") != 1) {
      return List.of();
    }
    Edit change = AddressSpaceFixes.editSpecifiers(tokens, first, lastSpecifier + 1, space);
    Span changed = tokens.editableSpan(change.first(), change.last());
    if (changed == null) {
      return List.of();
    }
    String text = specifiers.file().text();
    String before = text.substring(specifiers.start(), specifiers.end());
    String after =
        change.kind() == Edit.Kind.BEFORE
            ? change.text() + before
            : text.substring(specifiers.start(), changed.start())
                + change.text()
                + text.substring(changed.end(), specifiers.end());
    List<Edit> edits = new ArrayList<>();
    edits.add(
        start == lastSpecifier + 1 ? change : Edit.replace(start - 1, start - 1, "; " + after));
    if (end < whole.getLastToken()) {
      edits.add(Edit.replace(end, end, "; " + before));
    }
    return edits;
  }
}
