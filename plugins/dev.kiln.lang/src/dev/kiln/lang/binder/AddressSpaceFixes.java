package dev.kiln.lang.binder;

import dev.kiln.lang.lexer.Keywords;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.DeclarationTokens;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding.Edit;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.xtext.ast.CastExpression;
import dev.kiln.lang.xtext.ast.Declaration;
import dev.kiln.lang.xtext.ast.TypeId;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reports pointers that would change their address space, and offers to write the right one. */
final class AddressSpaceFixes {
  /** A cast that has been reported, and whose fix waits to learn which variable gets the result. */
  private record BadCast(Expr result, Report report, AddressSpace space, Edit edit) {}

  private final Context context;
  private final Map<Symbol, WrittenPointer> pointerVariables = new HashMap<>();
  private @Nullable BadCast pending;

  AddressSpaceFixes(Context context) {
    this.context = context;
  }

  /** Notes where a variable is declared, so that a fix may change that. */
  void noteVariable(
      VariableSymbol variable, int first, int nameToken, @Nullable Declaration shared) {
    if (variable.type().isPointer()) {
      pointerVariables.put(variable, new WrittenPointer(first, nameToken, shared));
    }
  }

  Expr reportCast(CastExpression cast, Expr operand, AddressSpace from, AddressSpace to) {
    Report report =
        context.error(
            ErrorId.ADDRESS_SPACE_CAST,
            cast,
            "this cast changes the address space from " + from.spelling() + " to " + to.spelling());
    Expr result = ExpressionBinder.invalid(cast, operand);
    TypeId type = cast.getType();
    Edit edit = editFor(context.tokens, type.getFirstToken(), type.getLastToken() + 1, from);
    if (edit != null) {
      report.offer(title(edit, "the cast"), edit);
      pending = new BadCast(result, report, from, edit);
    }
    return result;
  }

  /** If the value is a reported cast, extends its fix to the variable that it is stored in. */
  void noteReceiver(Expr value, @Nullable Symbol receiver) {
    BadCast cast = pending;
    if (cast == null || receiver == null || !value.contains(cast.result.first())) {
      return;
    }
    List<Edit> edits =
        new ArrayList<>(
            startsWith(value, cast.result) ? editsFor(receiver, cast.space) : List.of());
    if (!edits.isEmpty()) {
      edits.add(cast.edit);
      edits.sort(Comparator.comparingInt(Edit::first));
      cast.report.withdrawOffers();
      cast.report.offer(
          title(cast.edit, "the cast and " + Wording.quote(receiver.name())),
          edits.toArray(new Edit[0]));
    }
    pending = null;
  }

  /** Whether the value is the cast, perhaps with an offset added. */
  private static boolean startsWith(Expr value, Expr cast) {
    Expr inner = value.withoutParentheses();
    if (inner instanceof Expr.Invalid invalid
        && inner.last() > cast.last()
        && !invalid.parts().isEmpty()) {
      return startsWith(invalid.parts().get(0), cast);
    }
    return inner.first() == cast.first() && inner.last() == cast.last();
  }

  void reportMismatch(
      Expr value, PointerType from, PointerType to, String refusal, @Nullable Symbol receiver) {
    boolean isOutermost = !to.pointeeSpace().includes(from.pointeeSpace());
    String change =
        isOutermost
            ? "the address space from "
                + from.pointeeSpace().spelling()
                + " to "
                + to.pointeeSpace().spelling()
            : "the address space of an inner pointer";
    Report report =
        context.error(ErrorId.ADDRESS_SPACE_MISMATCH, value, refusal + ": that changes " + change);
    if (receiver != null && isOutermost) {
      List<Edit> edits = editsFor(receiver, from.pointeeSpace());
      String name = Wording.quote(receiver.name());
      if (!edits.isEmpty()) {
        boolean isSplit = edits.size() > 1 || edits.get(0).text().startsWith(";");
        report.offer(
            isSplit
                ? "Make " + name + " point to " + from.pointeeSpace().spelling() + " memory"
                : title(edits.get(0), name),
            edits.toArray(new Edit[0]));
      }
    }
  }

  private List<Edit> editsFor(Symbol variable, AddressSpace space) {
    WrittenPointer written = pointerVariables.get(variable);
    boolean needsIt =
        variable.type().bare() instanceof PointerType pointer
            && !pointer.pointeeSpace().includes(space);
    return written == null || !needsIt ? List.of() : written.editsFor(context.tokens, space);
  }

  static String title(Edit edit, String where) {
    String keyword = Wording.quote(edit.text().strip());
    return edit.kind() == Edit.Kind.BEFORE
        ? "Add " + keyword + " to " + where
        : "Use " + keyword + " in " + where;
  }

  /**
   * The edit that makes the pointer type spelled by the tokens before {@code end} point into a
   * space; null unless they have exactly one star.
   */
  static @Nullable Edit editFor(DeclarationTokens tokens, int first, int end, AddressSpace space) {
    return count(tokens, first, end, "*") == 1 ? editSpecifiers(tokens, first, end, space) : null;
  }

  static int count(DeclarationTokens tokens, int first, int end, String text) {
    int count = 0;
    for (int token = first; token < end; token++) {
      count += tokens.text(token).equals(text) ? 1 : 0;
    }
    return count;
  }

  /** Replaces the address space that stands before {@code end} and any star, or else adds one. */
  static Edit editSpecifiers(DeclarationTokens tokens, int first, int end, AddressSpace space) {
    int keyword = -1;
    for (int token = first; token < end && !tokens.text(token).equals("*"); token++) {
      if (Keywords.ADDRESS_SPACES.contains(Keywords.canonical(tokens.text(token)))) {
        keyword = token;
      }
    }
    String spelling = spellingLikeNeighbours(tokens, space);
    return keyword >= 0
        ? Edit.replace(keyword, keyword, spelling)
        : Edit.before(first, first, spelling + " ");
  }

  /** With leading underscores if the first address space in the declaration has them. */
  static String spellingLikeNeighbours(DeclarationTokens tokens, AddressSpace space) {
    for (int token = 0; token < tokens.size(); token++) {
      String text = tokens.text(token);
      if (Keywords.ADDRESS_SPACES.contains(Keywords.canonical(text))) {
        return text.startsWith("__") ? "__" + space.spelling() : space.spelling();
      }
    }
    return space.spelling();
  }
}
