package dev.kiln.lang.binder;

import dev.kiln.lang.diagnostic.NearNames;
import dev.kiln.lang.symbols.FieldSymbol;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Finding;
import dev.kiln.lang.tree.UnaryOperator;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.Qualifiers;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import dev.kiln.lang.xtext.ast.IndexExpression;
import dev.kiln.lang.xtext.ast.MemberExpression;
import dev.kiln.lang.xtext.ast.NameExpression;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Subscripts, fields and the components of vectors. */
final class Members {
  private final Context context;

  Members(Context context) {
    this.context = context;
  }

  Expr index(Expr written, IndexExpression syntax) {
    Expr base = context.conversions.read(written);
    Expr index = context.expressions.value(syntax.getIndex());
    int first = base.first();
    int last = syntax.getLastToken();
    if (index.type().isPointer() && base.type().isInteger()) {
      Expr pointer = index;
      index = base;
      base = pointer;
    }
    Type bare = base.type().bare();
    Type element = bare instanceof PointerType pointer ? pointer.pointee() : null;
    if (bare instanceof VectorType vector) {
      element = vector.element().qualified(base.type().qualifiers());
    }
    if (element == null) {
      if (!bare.isError()) {
        context.error(
            ErrorId.INVALID_OPERANDS,
            base.last() + 1,
            last,
            "'[]' needs an array or a pointer, not " + Wording.quote(base.type()));
      }
    } else if (!index.type().isInteger() && !index.type().isError()) {
      context.error(
          ErrorId.INVALID_OPERANDS,
          index,
          "an index must be an integer, not " + Wording.quote(index.type()));
    } else if (element.isVoid() || context.requireComplete(element, first, last, "this element")) {
      return new Expr.Index(first, last, element, base, index);
    }
    return new Expr.Invalid(first, last, List.of(base, index));
  }

  Expr member(MemberExpression syntax) {
    if (syntax.getBase() instanceof NameExpression base
        && context.unknownNames.reportCudaIndex(base, syntax)) {
      return ExpressionBinder.invalid(syntax);
    }
    return member(context.expressions.bind(syntax.getBase()), syntax);
  }

  Expr member(Expr written, MemberExpression syntax) {
    Expr base = context.conversions.read(written);
    int last = syntax.getLastToken();
    String name = syntax.getName();
    PointerType pointer = base.type().bare() instanceof PointerType found ? found : null;
    Type owner = pointer != null ? pointer.pointee() : base.type();
    Expr result = null;
    if (name.isEmpty() || owner.isError()) {
      return new Expr.Invalid(base.first(), last, List.of(base));
    } else if (!(owner.bare() instanceof RecordType) && !owner.isVector()) {
      context.error(
          ErrorId.UNKNOWN_MEMBER,
          last - 1,
          last,
          Wording.quote(base.type()) + " has no members: it is no struct, union or vector");
    } else if (syntax.isArrow() != (pointer != null)) {
      String right = pointer != null ? "->" : ".";
      String problem = pointer != null ? " is a pointer" : " is not a pointer";
      context
          .error(
              ErrorId.INVALID_OPERANDS,
              last - 1,
              Wording.quote(base.type()) + problem + "; use '" + right + "'")
          .offer("Change to '" + right + "'", Finding.Edit.replace(last - 1, last - 1, right));
    } else if (owner.bare() instanceof RecordType recordType) {
      result = field(base, recordType, owner.qualifiers(), name, last);
    } else {
      Expr vector =
          pointer == null
              ? base
              : new Expr.Unary(base.first(), base.last(), owner, UnaryOperator.DEREFERENCE, base);
      result = swizzle(vector, name, last);
    }
    return result != null ? result : new Expr.Invalid(base.first(), last, List.of(base));
  }

  private @Nullable Expr field(
      Expr base, RecordType owner, Qualifiers qualifiers, String name, int token) {
    List<Field> path = pathTo(owner, name, token);
    Expr result = base;
    for (int i = 0; i < path.size(); i++) {
      Field field = path.get(i);
      Type type = context.records.completed(field.type()).qualified(qualifiers);
      result =
          new Expr.Member(
              base.first(), token, type, result, field, i == 0 && base.type().isPointer());
    }
    return path.isEmpty() ? null : result;
  }

  /** Looks up the field that the token names; empty after an error. */
  List<Field> pathTo(RecordType owner, String name, int token) {
    List<Field> path = owner.pathTo(name);
    if (!path.isEmpty()) {
      context.scopes.markUse(token, new FieldSymbol(path.get(path.size() - 1)));
    } else if (context.requireComplete(owner, token, token, "the owner of " + Wording.quote(name))
        && !owner.isDamaged()
        && !name.isEmpty()) {
      List<String> names = owner.namedFields().stream().map(Field::name).toList();
      context.unknownNames.reportWithNearest(
          ErrorId.UNKNOWN_MEMBER,
          token,
          Wording.quote(owner) + " has no member " + Wording.quote(name),
          NearNames.nearest(name, names, candidate -> true));
    }
    return path;
  }

  private @Nullable Expr swizzle(Expr base, String selector, int token) {
    VectorType vector = (VectorType) base.type().bare();
    List<Integer> lanes = Swizzles.lanesOf(selector, vector.length());
    if (lanes.isEmpty()) {
      context.error(ErrorId.INVALID_SWIZZLE, token, Swizzles.whyInvalid(selector, vector));
      return null;
    }
    Type type =
        VectorType.orScalar(vector.element(), lanes.size()).qualified(base.type().qualifiers());
    return new Expr.Swizzle(base.first(), token, type, base, selector, lanes);
  }
}
