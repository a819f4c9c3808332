package dev.kiln.lang.binder;

import dev.kiln.lang.diagnostic.Diagnostic;
import dev.kiln.lang.diagnostic.Fix;
import dev.kiln.lang.diagnostic.Note;
import dev.kiln.lang.preprocessor.Preprocessed;
import dev.kiln.lang.source.TextEdit;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.tree.PlacedDeclaration;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Gives a program's errors their places in the text, and adds the notes and fixes that reach from
 * one top-level declaration into others.
 */
public final class SemanticErrors {
  /** Each one reads the whole program, so a file full of errors gets them on its first ones. */
  private static final int MOST_PROGRAM_WIDE = 50;

  private final List<PlacedDeclaration> program;
  private final @Nullable Preprocessed text;
  private int programWide;

  /** Counted apart, so that other errors never crowd this fix out. */
  private int defaultFixes;

  private SemanticErrors(List<PlacedDeclaration> program, @Nullable Preprocessed text) {
    this.program = program;
    this.text = text;
  }

  /**
   * The errors of a program's top-level declarations, which are given in order.
   *
   * @param erroneous the indices of those that have any
   * @param text null if no macro was expanded
   */
  public static List<Diagnostic> of(
      List<PlacedDeclaration> program, IntStream erroneous, @Nullable Preprocessed text) {
    SemanticErrors errors = new SemanticErrors(program, text);
    List<Diagnostic> diagnostics = new ArrayList<>();
    erroneous.forEach(
        index -> {
          for (Finding finding : program.get(index).bound().errors()) {
            diagnostics.add(errors.extend(finding, index));
          }
        });
    return diagnostics;
  }

  private Diagnostic extend(Finding finding, int index) {
    PlacedDeclaration declaration = program.get(index);
    Diagnostic diagnostic = declaration.place(finding);
    Fix fix = null;
    if (is(finding, ErrorId.UNDECLARED_NAME) || is(finding, ErrorId.UNKNOWN_TYPE)) {
      int token = finding.first();
      Diagnostic explained =
          text == null
              ? diagnostic
              : LaterNames.withNearMacro(diagnostic, token, declaration, text);
      List<PlacedDeclaration> later = program.subList(index + 1, program.size());
      boolean isCall =
          token + 1 < declaration.tokens().size()
              && declaration.tokens().text(token + 1).equals("(");
      return isCall
          ? LaterNames.withLaterFunction(explained, token, declaration, later)
          : explained;
    } else if (finding.id().equals(ErrorId.DEFAULT_PARAMETER.id())
        && defaultFixes++ < MOST_PROGRAM_WIDE) {
      fix = DefaultParameterFix.of(program, declaration.bound().pathTo(finding.first()));
    } else if (is(finding, ErrorId.ADDRESS_SPACE_MISMATCH)) {
      fix = parameterSpaceFix(declaration.bound().pathTo(finding.first()), finding);
    } else if (finding.remarks().isEmpty()
        && (is(finding, ErrorId.REDEFINITION)
            || is(finding, ErrorId.CONFLICTING_TYPES)
            || is(finding, ErrorId.FUNCTION_OVERLOAD))) {
      return withEarlierDeclaration(diagnostic, declaration.tokens().text(finding.first()), index);
    }
    return fix == null ? diagnostic : diagnostic.withFixes(List.of(fix));
  }

  private boolean is(Finding finding, ErrorId id) {
    return finding.id().equals(id.id()) && programWide++ < MOST_PROGRAM_WIDE;
  }

  private Diagnostic withEarlierDeclaration(Diagnostic diagnostic, String name, int later) {
    for (PlacedDeclaration earlier : program.subList(0, later)) {
      for (Decl node : earlier.bound().declarations()) {
        if (earlier.tokens().text(node.nameToken()).equals(name)) {
          List<Note> notes = new ArrayList<>(diagnostic.notes());
          notes.add(
              new Note(
                  "the first one is here",
                  earlier.tokens().span(node.nameToken(), node.nameToken())));
          return diagnostic.withNotes(List.copyOf(notes));
        }
      }
    }
    return diagnostic;
  }

  /** For an argument that points to other memory than its parameter: change the parameter. */
  private @Nullable Fix parameterSpaceFix(List<Node> path, Finding finding) {
    for (Node node : path) {
      if (node instanceof Expr.Call call) {
        for (int i = 0; i < call.arguments().size(); i++) {
          if (call.arguments().get(i) instanceof Expr.Invalid argument
              && argument.first() == finding.first()
              && argument.last() == finding.last()
              && argument.parts().get(0).type().bare() instanceof PointerType pointer) {
            return parameterSpaceFix(call.function(), i, pointer.pointeeSpace());
          }
        }
      }
    }
    return null;
  }

  private @Nullable Fix parameterSpaceFix(FunctionSymbol function, int index, AddressSpace space) {
    List<TextEdit> edits = new ArrayList<>();
    String title = "";
    for (PlacedDeclaration declaration : program) {
      for (Decl node : declaration.bound().declarations()) {
        if (node instanceof Decl.Function declared
            && declared.symbol().equals(function)
            && index < declared.parameters().size()) {
          Decl.Variable parameter = declared.parameters().get(index);
          Finding.Edit edit =
              AddressSpaceFixes.editFor(
                  declaration.tokens(), parameter.first(), parameter.last() + 1, space);
          TextEdit placed = edit == null ? null : declaration.place(edit);
          if (edit == null || placed == null) {
            return null;
          }
          edits.add(placed);
          title =
              AddressSpaceFixes.title(
                  edit, "parameter " + (index + 1) + " of " + Wording.quote(function.name()));
        }
      }
    }
    return edits.isEmpty() ? null : new Fix(title, List.copyOf(edits));
  }
}
