package dev.kiln.assist.completion;

import dev.kiln.assist.names.Mention;
import dev.kiln.assist.names.Scope;
import dev.kiln.assist.names.Subjects;
import dev.kiln.assist.names.TextBefore;
import dev.kiln.lang.builtins.Signature;
import dev.kiln.lang.lexer.RawToken;
import dev.kiln.lang.symbols.BuiltinSymbol;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.tree.Expr;
import dev.kiln.lang.tree.Node;
import dev.kiln.lang.types.ArrayType;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.PointerType;
import dev.kiln.lang.types.RecordType;
import dev.kiln.lang.types.Type;
import dev.kiln.lang.types.VectorType;
import dev.kiln.project.CheckedFile;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * Finds the type of the operand before a {@code .} or {@code ->}. The typed tree knows it where the
 * statement was understood; elsewhere it follows the chain of names, calls and subscripts as typed.
 */
record OperandTypes(TextBefore before, Scope scope) {
  private static final int LONGEST_CHAIN = 64;
  private static final Type UNKNOWN = ErrorType.INSTANCE;

  /** The struct or vector whose members can follow, whichever of the two operators was typed. */
  Type beforeMemberOperator() {
    int operator = before.tokens().size() - 1;
    Type type = fromTree(before.tokens().get(operator));
    return holderOfMembers(type.isError() ? endingAt(operator - 1, 0) : type);
  }

  private Type fromTree(RawToken operator) {
    CheckedFile file = scope.file();
    for (Mention at :
        Subjects.mentionsOf(file, file.source().span(operator.start(), operator.end()))) {
      // The innermost node is the operand, except that a call's or a subscript's bracket is its
      // own.
      List<Node> path = at.declaration().bound().pathTo(at.token() - 1);
      if (!path.isEmpty()
          && path.get(path.size() - 1) instanceof Expr operand
          && operand.last() == at.token() - 1) {
        return operand.type();
      }
    }
    return UNKNOWN;
  }

  private Type endingAt(int last, int depth) {
    if (last < 0 || depth > LONGEST_CHAIN) {
      return UNKNOWN;
    }
    String text = textAt(last);
    if (text.equals("]")) {
      return element(endingAt(before.openerOf(last) - 1, depth + 1));
    } else if (text.equals(")")) {
      return parenthesised(before.openerOf(last), last, depth + 1);
    } else if (text.equals("++") || text.equals("--")) {
      return endingAt(last - 1, depth + 1);
    } else if (textAt(last - 1).equals(".") || textAt(last - 1).equals("->")) {
      return member(holderOfMembers(endingAt(last - 2, depth + 1)), text);
    }
    return scope.symbol(text).map(Symbol::type).orElse(UNKNOWN);
  }

  private Type parenthesised(int open, int close, int depth) {
    Symbol callee = scope.symbol(textAt(open - 1)).orElse(null);
    if (callee instanceof FunctionSymbol function) {
      return function.type().result();
    } else if (callee instanceof BuiltinSymbol) {
      List<Type> results =
          scope.builtins().signatures(callee.name()).stream()
              .map(Signature::result)
              .distinct()
              .toList();
      // Most builtins with several result types return that of their first argument.
      return results.size() == 1
          ? results.get(0)
          : scope.symbol(textAt(open + 1)).map(Symbol::type).orElse(UNKNOWN);
    } else if (textAt(open - 1).equals(")") && named(textAt(open - 2)).isVector()) {
      return named(textAt(open - 2));
    }
    Type inner = endingAt(close - 1, depth);
    return textAt(open + 1).equals("*") ? element(inner) : inner;
  }

  private Type named(String name) {
    Type builtin = scope.builtins().type(name);
    return builtin != null ? builtin : scope.symbol(name).map(Symbol::type).orElse(UNKNOWN);
  }

  private static Type member(Type holder, String name) {
    if (holder.bare() instanceof RecordType recordType) {
      List<Field> path = recordType.pathTo(name);
      return path.isEmpty() ? UNKNOWN : path.get(path.size() - 1).type();
    } else if (holder.bare() instanceof VectorType vector) {
      int count =
          Set.of("lo", "hi", "even", "odd").contains(name)
              ? vector.storedLength() / 2
              : name.length() - (name.startsWith("s") || name.startsWith("S") ? 1 : 0);
      return VectorType.LENGTHS.contains(count) ? new VectorType(vector.element(), count) : UNKNOWN;
    }
    return UNKNOWN;
  }

  private Type holderOfMembers(Type type) {
    Type holder = type.isPointer() || type.bare() instanceof ArrayType ? element(type) : type;
    if (holder.bare() instanceof RecordType declared
        && !declared.isComplete()
        && declared.tag() != null) {
      return Objects.requireNonNullElse(
          scope.file().analysis().scope().tagged(declared.tag()), holder);
    }
    return holder;
  }

  private static Type element(Type type) {
    if (type.bare() instanceof PointerType pointer) {
      return pointer.pointee();
    }
    return type.bare() instanceof ArrayType array ? array.element() : UNKNOWN;
  }

  private String textAt(int index) {
    return index >= 0 && index < before.tokens().size() ? before.tokens().get(index).text() : "";
  }
}
