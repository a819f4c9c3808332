package dev.kiln.assist.hover;

import dev.kiln.assist.names.FileDeclarations;
import dev.kiln.assist.names.Place;
import dev.kiln.assist.names.Subject;
import dev.kiln.lang.preprocessor.MacroDefinition;
import dev.kiln.lang.preprocessor.MacroUse;
import dev.kiln.lang.source.Span;
import dev.kiln.lang.tree.Constants;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.project.CheckedFile;
import java.util.ArrayList;
import java.util.List;

/** Describes a macro and what one use of it becomes. */
public final class MacroDescriptions {
  private static final int LONGEST_TEXT = 4000;

  private MacroDescriptions() {}

  public static Description of(MacroDefinition definition) {
    Span name = definition.name();
    Description code = Description.ofCode(shortened("#define " + definition.macro().definition()));
    return definition.isPredefined()
        ? code.andProse(Glossary.describe(name.text()))
            .andProse("Defined by the target or a build option.")
        : code.andProse(
            DocComments.around(
                name.file().span(name.file().lineStart(name.line()), definition.span().end())));
  }

  static Description of(CheckedFile file, Subject.OfMacro subject) {
    Description description = of(subject.definition());
    MacroUse use = subject.use();
    if (use == null) {
      return description;
    }
    String expansion = file.analysis().preprocessed().expansionOf(use).orElse("");
    if (!expansion.isBlank() && !expansion.equals(subject.definition().macro().replacement())) {
      description = description.andProse("Expands to:").andCode(shortened(expansion));
    }
    return description.andProse(valueAt(file, use.name()));
  }

  /** The value of the outermost expression that is just this use. */
  private static String valueAt(CheckedFile file, Span name) {
    List<Expr> found = new ArrayList<>();
    for (PlacedDeclaration declaration :
        FileDeclarations.overlapping(file, name.start(), name.end())) {
      for (Decl root : declaration.bound().declarations()) {
        root.walkWhile(
            node -> {
              Span span = declaration.span(node);
              if (node instanceof Expr expression
                  && !(node instanceof Expr.Conversion)
                  && span.start() == name.start()
                  && isWholeUse(declaration, node)) {
                found.add(expression);
              }
              return found.isEmpty() && Place.of(name).isIn(span);
            });
      }
    }
    return found.isEmpty() ? "" : Facts.value(Constants.valueOf(found.get(0)), found.get(0).type());
  }

  private static boolean isWholeUse(PlacedDeclaration declaration, Node node) {
    DeclarationTokens tokens = declaration.tokens();
    Span exact = tokens.editableSpan(node.first(), node.last());
    return exact != null && exact.equals(tokens.span(node.first(), node.first()));
  }

  private static String shortened(String text) {
    return text.length() <= LONGEST_TEXT ? text : text.substring(0, LONGEST_TEXT) + " ...";
  }
}
