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
import dev.kiln.lang.xtext.ast.TypeId;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reports pointers that would change their address space, and offers to write the right one. */
final class AddressSpaceFixes {
  /** A cast that has been reported, and whose fix waits to learn which variable gets the result. */
  private record BadCast(Expr result, Report report, AddressSpace space, Edit edit) {}

  private record Written(int first, int nameToken) {}

  private final Context context;
  private final Map<Symbol, Written> pointerVariables = new HashMap<>();
  private @Nullable BadCast pending;

  AddressSpaceFixes(Context context) {
    this.context = context;
  }

  /** Notes a variable whose specifiers are its own, so that a fix may change them. */
  void noteVariable(VariableSymbol variable, int first, int nameToken) {
    if (variable.type().isPointer()) {
      pointerVariables.put(variable, new Written(first, nameToken));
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
    Edit edit = startsWith(value, cast.result) ? editFor(receiver, cast.space) : null;
    if (edit != null) {
      cast.report.withdrawOffers();
      cast.report.offer(
          title(cast.edit, "the cast and " + Wording.quote(receiver.name())), edit, cast.edit);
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
      Edit edit = editFor(receiver, from.pointeeSpace());
      if (edit != null) {
        report.offer(title(edit, Wording.quote(receiver.name())), edit);
      }
    }
  }

  private @Nullable Edit editFor(Symbol variable, AddressSpace space) {
    Written written = pointerVariables.get(variable);
    boolean needsIt =
        variable.type().bare() instanceof PointerType pointer
            && !pointer.pointeeSpace().includes(space);
    return written == null || !needsIt
        ? null
        : editFor(context.tokens, written.first, written.nameToken, space);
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
    int stars = 0;
    int keyword = -1;
    for (int token = first; token < end; token++) {
      String text = tokens.text(token);
      stars += text.equals("*") ? 1 : 0;
      keyword =
          stars == 0 && Keywords.ADDRESS_SPACES.contains(Keywords.canonical(text))
              ? token
              : keyword;
    }
    if (stars != 1) {
      return null;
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
