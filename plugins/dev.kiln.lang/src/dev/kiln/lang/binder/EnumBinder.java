package dev.kiln.lang.binder;

import dev.kiln.lang.symbols.EnumeratorSymbol;
import dev.kiln.lang.symbols.TagSymbol;
import dev.kiln.lang.tree.Decl;
import dev.kiln.lang.types.EnumType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.ScalarType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.Types;
import dev.kiln.lang.xtext.ast.AttributeList;
import dev.kiln.lang.xtext.ast.EnumSpecifier;
import dev.kiln.lang.xtext.ast.Enumerator;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Enumerations (C99 6.7.2.2). */
final class EnumBinder {
  private static final Set<String> BUILTIN_TAGS = Set.of("memory_order", "memory_scope");

  private final Context context;

  EnumBinder(Context context) {
    this.context = context;
  }

  Type bind(EnumSpecifier syntax, List<AttributeList> trailing, List<Decl> definitions) {
    String tag = syntax.getName();
    int token = tag == null ? syntax.getFirstToken() : syntax.getMainToken();
    Type found = tag == null ? null : context.scopes.findTag(tag, syntax.isDefined());
    if (found instanceof RecordType) {
      context.error(
          ErrorId.CONFLICTING_TYPES,
          token,
          "this tag was declared before as " + Wording.quote(found));
      return ErrorType.INSTANCE;
    } else if (found != null && tag != null && !syntax.isDefined()) {
      context.scopes.markUse(token, new TagSymbol(tag, found));
      return found;
    } else if (found != null && Types.isComplete(found)) {
      context.error(ErrorId.REDEFINITION, token, Wording.quote(found) + " is already defined");
    }
    Type builtin =
        tag != null && !syntax.isDefined() && BUILTIN_TAGS.contains(tag)
            ? context.dialect.builtins.type(tag)
            : null;
    if (builtin != null) {
      return builtin;
    }
    EnumType type = new EnumType(tag);
    if (tag != null) {
      context.scopes.declare(new TagSymbol(tag, type), token);
    }
    if (syntax.isDefined()) {
      Attributes attributes =
          context.attributes.add(
              context.attributes.add(Attributes.NONE, syntax.getAttributes()), trailing);
      List<Decl.Enumerator> enumerators =
          define(type, syntax.getEnumerators(), attributes.has("packed"));
      definitions.add(
          new Decl.EnumDefinition(
              syntax.getFirstToken(), syntax.getLastToken(), token, type, enumerators));
    }
    return context.isDamaged && !type.isComplete() ? ErrorType.INSTANCE : type;
  }

  private List<Decl.Enumerator> define(EnumType type, List<Enumerator> written, boolean isPacked) {
    List<Decl.Enumerator> nodes = new ArrayList<>();
    List<EnumType.Enumerator> values = new ArrayList<>();
    long next = 0;
    long lowest = 0;
    long highest = 0;
    for (Enumerator syntax : written) {
      if (syntax.getValue() != null) {
        next =
            context
                .expressions
                .constantInteger(
                    context.expressions.value(syntax.getValue()), "an enumerator's value")
                .orElse(next);
      }
      ScalarType own =
          next == (int) next
              ? ScalarType.INT
              : next == ScalarType.UINT.wrap(next) ? ScalarType.UINT : ScalarType.LONG;
      EnumeratorSymbol symbol = new EnumeratorSymbol(syntax.getName(), own, next, type);
      context.declarations.declare(symbol, syntax.getFirstToken());
      nodes.add(
          new Decl.Enumerator(
              syntax.getFirstToken(), syntax.getLastToken(), syntax.getFirstToken(), symbol));
      values.add(new EnumType.Enumerator(symbol.name(), next));
      lowest = Math.min(lowest, next);
      highest = Math.max(highest, next);
      next++;
    }
    type.define(storageFor(lowest, highest, isPacked), values);
    return List.copyOf(nodes);
  }

  /**
   * The smallest type that holds every value: unsigned if it can be, and int-sized unless packed.
   */
  private static ScalarType storageFor(long lowest, long highest, boolean isPacked) {
    for (ScalarType signed :
        isPacked
            ? List.of(ScalarType.CHAR, ScalarType.SHORT, ScalarType.INT)
            : List.of(ScalarType.INT)) {
      ScalarType type = lowest < 0 ? signed : signed.unsignedInteger();
      if (type.wrap(lowest) == lowest && type.wrap(highest) == highest) {
        return type;
      }
    }
    return lowest < 0 ? ScalarType.LONG : ScalarType.ULONG;
  }
}
