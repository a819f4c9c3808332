package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.types.AddressSpace;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.TypeLayout;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.types.VectorType;
import dev.kiln.lang.xtext.ast.DesignatedInitializer;
import dev.kiln.lang.xtext.ast.Designator;
import dev.kiln.lang.xtext.ast.Expression;
import dev.kiln.lang.xtext.ast.InitializerList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/**
 * Initialisers (C99 6.7.8). A list is read with a cursor that goes down into each array or struct
 * whose own braces are left out, and that a designator moves.
 */
final class Initializers {
  /** A position inside an array, a struct or a union. */
  private static final class Cursor {
    final Type aggregate;
    final @Nullable Cursor outer;
    long index;

    Cursor(Type aggregate, @Nullable Cursor outer) {
      this.aggregate = aggregate.bare();
      this.outer = outer;
    }

    /** The type of what comes next; null at the end. */
    @Nullable Type element() {
      if (aggregate instanceof ArrayType array) {
        return !array.isSized() || index < array.length() ? array.element() : null;
      }
      List<Field> fields = ((RecordType) aggregate).fields();
      return index < fields.size() ? fields.get((int) index).type() : null;
    }

    /** Steps on, and out of every aggregate that is now full. */
    Cursor advance() {
      boolean isUnion = aggregate instanceof RecordType union && union.isUnion();
      index = isUnion ? Integer.MAX_VALUE : index + 1;
      return element() == null && outer != null ? outer.advance() : this;
    }
  }

  private final Context context;

  Initializers(Context context) {
    this.context = context;
  }

  /** The type, with the length that the initialiser gives to an array that has none. */
  static Type sizedBy(Type type, Expr initializer) {
    if (!(type.bare() instanceof ArrayType array) || array.isSized()) {
      return type;
    }
    return initializer.type().bare() instanceof ArrayType given && given.isSized()
        ? new ArrayType(array.element(), given.length())
        : ErrorType.INSTANCE;
  }

  Expr bind(Expression syntax, Type type, @Nullable Symbol receiver) {
    return syntax instanceof InitializerList list
        ? list(list, type, receiver)
        : single(context.expressions.bind(syntax), type, receiver);
  }

  private Expr single(Expr written, Type type, @Nullable Symbol receiver) {
    if (!(type.bare() instanceof ArrayType)) {
      return context.conversions.assign(
          context.conversions.read(written), type, Conversions.Purpose.INITIALIZE, receiver);
    } else if (fillsArray(written, type)
        || TypeRules.mentionsError(written.type())
        || TypeRules.mentionsError(type)) {
      return written;
    }
    context.error(
        ErrorId.INVALID_INITIALIZER, written, "an array is initialised with a list in braces");
    return Conversions.spoiled(written);
  }

  private static boolean fillsArray(Expr value, Type type) {
    if (!(type.bare() instanceof ArrayType array
        && value.type().bare() instanceof ArrayType given)) {
      return false;
    }
    Expr inner = value.withoutParentheses();
    return inner instanceof Expr.StringLiteral
        ? array.element().bare() instanceof ScalarType element
            && element != ScalarType.BOOL
            && element.signedInteger() == given.element().bare()
            && element.isInteger()
        : inner instanceof Expr.CompoundLiteral && Types.compatible(array, given);
  }

  private Expr list(InitializerList syntax, Type type, @Nullable Symbol receiver) {
    Type bare = type.bare();
    if (bare instanceof ArrayType
        || (bare instanceof RecordType recordType && !recordType.isDamaged())) {
      return aggregate(syntax, type, receiver);
    }
    Type known = bare instanceof RecordType ? ErrorType.INSTANCE : type;
    Type part = bare instanceof VectorType vector ? vector.element() : known;
    List<Expr> values = new ArrayList<>();
    for (Expression item : syntax.getItems()) {
      if (item instanceof DesignatedInitializer designated) {
        if (!known.isError()) {
          context.error(
              ErrorId.INVALID_INITIALIZER,
              item,
              Wording.quote(type) + " has no parts to designate");
        }
        values.add(Conversions.spoiled(bind(designated.getValue(), ErrorType.INSTANCE, null)));
      } else if (bare instanceof VectorType && !(item instanceof InitializerList)) {
        values.add(context.expressions.value(item));
      } else {
        // Values past the first of a scalar are ignored, with only a warning.
        values.add(
            bind(
                item,
                values.isEmpty() || bare instanceof VectorType ? part : ErrorType.INSTANCE,
                null));
      }
    }
    int first = syntax.getFirstToken();
    int last = syntax.getLastToken();
    boolean isCounted = bare instanceof VectorType && !values.isEmpty();
    return new Expr.InitializerList(
        first,
        last,
        type,
        isCounted ? components((VectorType) bare, values, first, last) : List.copyOf(values));
  }

  /** Checks that scalars and vectors add up to the vector (OpenCL C 6.1.6), and converts them. */
  List<Expr> components(VectorType vector, List<Expr> parts, int first, int last) {
    Expr[] converted = new Expr[parts.size()];
    int count = 0;
    boolean isCountKnown = true;
    for (int i = 0; i < converted.length; i++) {
      Expr part = parts.get(i);
      int length = part.type().bare() instanceof VectorType inner ? inner.length() : 1;
      Type wanted = VectorType.orScalar(vector.element(), length);
      converted[i] = context.conversions.assign(part, wanted, Conversions.Purpose.INITIALIZE, null);
      isCountKnown &= !converted[i].type().isError();
      count += length;
    }
    if (isCountKnown && count != vector.length()) {
      context.error(
          ErrorId.VECTOR_LITERAL,
          first,
          last,
          Wording.quote(vector)
              + " has "
              + vector.length()
              + " components, but this gives "
              + count);
    }
    return List.of(converted);
  }

  private Expr aggregate(InitializerList syntax, Type type, @Nullable Symbol receiver) {
    List<Expression> items = syntax.getItems();
    List<Expr> values = new ArrayList<>(items.size());
    Cursor root = new Cursor(type, null);
    Cursor cursor = root;
    long length = 0;
    for (Expression item : items) {
      Expression value = item;
      if (item instanceof DesignatedInitializer designated) {
        cursor = designate(root, designated.getDesignators());
        value = designated.getValue();
      }
      if (cursor == null || cursor.element() == null) {
        // Too many values are only a warning; after a wrong designator the position is unknown.
        values.add(bind(value, ErrorType.INSTANCE, null));
        continue;
      }
      length = Math.max(length, root.index + 1);
      Expr written = value instanceof InitializerList ? null : context.expressions.bind(value);
      if (written != null && values.isEmpty() && fillsArray(written, type)) {
        values.add(written);
        length = ((ArrayType) written.type().bare()).length();
        cursor = null;
        continue;
      }
      cursor = written == null ? cursor : descend(cursor, written);
      if (overfillsFlexibleMember(cursor, value, receiver)) {
        context.error(
            ErrorId.INVALID_INITIALIZER,
            value,
            "an array member with no size has no room for values here; give it a size");
        values.add(written == null ? bind(value, ErrorType.INSTANCE, null) : written);
        cursor = null;
        continue;
      }
      Type element = Objects.requireNonNull(cursor.element());
      values.add(written == null ? bind(value, element, null) : single(written, element, null));
      cursor = cursor.advance();
    }
    Type sized =
        type.bare() instanceof ArrayType array && !array.isSized()
            ? new ArrayType(array.element(), length)
            : type;
    return new Expr.InitializerList(
        syntax.getFirstToken(), syntax.getLastToken(), sized, Collections.unmodifiableList(values));
  }

  /** GNU C makes room for the flexible member of a permanent variable, but of nothing inside it. */
  private static boolean overfillsFlexibleMember(
      Cursor start, Expression value, @Nullable Symbol receiver) {
    for (Cursor cursor = start; cursor != null; cursor = cursor.outer) {
      Type element = cursor.aggregate instanceof RecordType ? cursor.element() : null;
      if (element != null && element.bare() instanceof ArrayType array && !array.isSized()) {
        boolean hasRoom =
            cursor.outer == null
                && receiver instanceof VariableSymbol variable
                && variable.type().addressSpace() != AddressSpace.PRIVATE;
        return !hasRoom && !(value instanceof InitializerList list && list.getItems().isEmpty());
      }
    }
    return false;
  }

  /** Goes down to the first part that the value can initialise by itself. */
  private static Cursor descend(Cursor start, Expr value) {
    Cursor cursor = start;
    while (true) {
      Type element = Objects.requireNonNull(cursor.element());
      Type bare = element.bare();
      boolean isTooBig =
          bare instanceof ArrayType
              ? !fillsArray(value, bare)
              : bare instanceof RecordType && !Types.same(bare, value.type());
      Cursor inner = isTooBig ? new Cursor(bare, cursor) : null;
      if (inner == null || inner.element() == null) {
        return cursor;
      }
      cursor = inner;
    }
  }

  /** The position that the designators name; null after an error. */
  private @Nullable Cursor designate(Cursor root, List<Designator> designators) {
    Cursor cursor = null;
    for (Designator designator : designators) {
      Type type = cursor == null ? root.aggregate : Objects.requireNonNull(cursor.element()).bare();
      boolean isField = designator.getName() != null;
      if (isField ? !(type instanceof RecordType) : !(type instanceof ArrayType)) {
        if (!type.isError()) {
          context.error(
              ErrorId.INVALID_INITIALIZER,
              designator,
              Wording.quote(type) + (isField ? " has no fields" : " is not an array"));
        }
        return null;
      }
      Cursor inside = cursor == null ? root : new Cursor(type, cursor);
      cursor = isField ? moveToField(inside, designator) : moveToIndex(inside, designator);
      if (cursor == null) {
        return null;
      }
    }
    return cursor;
  }

  private @Nullable Cursor moveToField(Cursor inside, Designator designator) {
    Cursor cursor = null;
    for (Field field :
        context.members.pathTo(
            (RecordType) inside.aggregate, designator.getName(), designator.getLastToken())) {
      cursor = cursor == null ? inside : new Cursor(field.owner(), cursor);
      cursor.index = field.owner().indexOf(field);
    }
    return cursor;
  }

  private @Nullable Cursor moveToIndex(Cursor cursor, Designator designator) {
    OptionalLong index = indexOf(designator.getIndex(), (ArrayType) cursor.aggregate);
    if (index.isPresent() && designator.getLastIndex() != null) {
      index = indexOf(designator.getLastIndex(), (ArrayType) cursor.aggregate);
    }
    cursor.index = index.orElse(0);
    return index.isPresent() ? cursor : null;
  }

  private OptionalLong indexOf(@Nullable Expression syntax, ArrayType array) {
    Expr expression = context.expressions.value(syntax);
    OptionalLong index = context.expressions.constantInteger(expression, "this index");
    long value = index.orElse(0);
    if (index.isPresent()
        && (value < 0 || value >= (array.isSized() ? array.length() : TypeLayout.TOO_LARGE))) {
      context.error(
          ErrorId.INVALID_INITIALIZER,
          expression,
          "the index " + value + " is outside " + Wording.quote(array));
      return OptionalLong.empty();
    }
    return index;
  }
}
