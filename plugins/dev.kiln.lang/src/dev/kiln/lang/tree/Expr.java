package dev.kiln.lang.tree;

import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.Symbol;
import dev.kiln.lang.types.ErrorType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.FunctionType;
import dev.kiln.lang.types.Type;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A typed expression. An lvalue's type has its qualifiers and address space, and reading one needs
 * no node. Every other implicit conversion is a {@link Conversion}.
 */
public sealed interface Expr extends Node {
  Type type();

  /** This expression without parentheses around it. */
  default Expr withoutParentheses() {
    Expr inner = this;
    while (inner instanceof Parenthesized parenthesized) {
      inner = parenthesized.inner();
    }
    return inner;
  }

  /** This expression without parentheses and implicit conversions around it. */
  default Expr asWritten() {
    Expr inner = withoutParentheses();
    while (inner instanceof Conversion conversion) {
      inner = conversion.operand().withoutParentheses();
    }
    return inner;
  }

  /** A number, a character, {@code true} or {@code false}. */
  record IntegerLiteral(int first, Type type, long value) implements Expr {
    @Override
    public int last() {
      return first;
    }
  }

  /** A floating-point number. */
  record FloatLiteral(int first, Type type, double value) implements Expr {
    @Override
    public int last() {
      return first;
    }
  }

  /** Adjacent string literals, joined, with their escapes resolved: one char for each byte. */
  record StringLiteral(int first, int last, Type type, String value) implements Expr {}

  /** A variable, a parameter or an enumerator. */
  record Name(int first, Type type, Symbol symbol) implements Expr {
    @Override
    public int last() {
      return first;
    }
  }

  /** An expression in parentheses. */
  record Parenthesized(int first, int last, Type type, Expr inner) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(inner);
    }
  }

  /** A prefix or postfix operator. */
  record Unary(int first, int last, Type type, UnaryOperator operator, Expr operand)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(operand);
    }
  }

  /**
   * Both operands have been converted to one type, except for shifts, pointers and scalar logic.
   */
  record Binary(int first, int last, Type type, BinaryOperator operator, Expr left, Expr right)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(left);
      action.accept(right);
    }
  }

  /**
   * An assignment.
   *
   * @param operator null for a plain {@code =}
   * @param value converted to the target's type or, with an operator, as that operator needs
   */
  record Assignment(
      int first, int last, Type type, @Nullable BinaryOperator operator, Expr target, Expr value)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(target);
      action.accept(value);
    }
  }

  /**
   * The {@code ?:} operator, which selects by component if the condition is a vector.
   *
   * @param whenTrue null in GNU's {@code a ?: b}
   */
  record Conditional(
      int first, int last, Type type, Expr condition, @Nullable Expr whenTrue, Expr whenFalse)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(condition);
      if (whenTrue != null) {
        action.accept(whenTrue);
      }
      action.accept(whenFalse);
    }
  }

  /** Two or more expressions joined by the comma operator. */
  record Comma(int first, int last, Type type, List<Expr> items) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      items.forEach(action);
    }
  }

  /** An implicit conversion: of a number, of a scalar to a vector, of an array to a pointer... */
  record Conversion(int first, int last, Type type, Expr operand) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(operand);
    }
  }

  /** A cast. */
  record Cast(int first, int last, Type type, Expr operand) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(operand);
    }
  }

  /** {@code __builtin_astype}: the operand's bits as another type. */
  record Reinterpretation(int first, int last, Type type, Expr operand) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(operand);
    }
  }

  /** A call of the user's function, with arguments converted to the parameters' types. */
  record Call(int first, int last, Type type, FunctionSymbol function, List<Expr> arguments)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      arguments.forEach(action);
    }
  }

  /** A call of a builtin, with arguments converted to the chosen overload's parameter types. */
  record BuiltinCall(
      int first, int last, Type type, String name, FunctionType overload, List<Expr> arguments)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      arguments.forEach(action);
    }
  }

  /** A call of a block. */
  record BlockCall(int first, int last, Type type, Expr block, List<Expr> arguments)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(block);
      arguments.forEach(action);
    }
  }

  /** {@code ^(int x) { ... }}. */
  record BlockLiteral(
      int first, int last, Type type, List<Decl.Variable> parameters, Stmt.Block body)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      parameters.forEach(action);
      action.accept(body);
    }
  }

  /** A subscript. The base is a pointer, perhaps converted from an array, or a vector. */
  record Index(int first, int last, Type type, Expr base, Expr index) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(base);
      action.accept(index);
    }
  }

  /**
   * A field after {@code .} or {@code ->}. An anonymous member on the way has a node of its own.
   */
  record Member(int first, int last, Type type, Expr base, Field field, boolean isArrow)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(base);
    }
  }

  /**
   * Components of a vector. In {@code p->x} the base is a dereference.
   *
   * @param selector as written: {@code xy}, {@code s01}, {@code lo}
   */
  record Swizzle(int first, int last, Type type, Expr base, String selector, List<Integer> lanes)
      implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(base);
    }
  }

  /** {@code (float4)(a, b.xy, c)}. A single scalar part fills every component. */
  record VectorLiteral(int first, int last, Type type, List<Expr> parts) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      parts.forEach(action);
    }
  }

  /** Values in braces, as written, each converted to the type of what it initialises. */
  record InitializerList(int first, int last, Type type, List<Expr> values) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      values.forEach(action);
    }
  }

  /** {@code (Point){1, 2}}. */
  record CompoundLiteral(int first, int last, Type type, Expr initializer) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(initializer);
    }
  }

  /** {@code sizeof}, {@code vec_step} and the like. The operand is never run, so it is no child. */
  record TypeQuery(int first, int last, Type type, Type queried, long value) implements Expr {}

  /** GNU's {@code ({ ... })}. */
  record StatementExpression(int first, int last, Type type, Stmt.Block body) implements Expr {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(body);
    }
  }

  /** What could not be bound, with the parts of it that could. */
  record Invalid(int first, int last, List<Expr> parts) implements Expr {
    @Override
    public Type type() {
      return ErrorType.INSTANCE;
    }

    @Override
    public void forEachChild(Consumer<? super Node> action) {
      parts.forEach(action);
    }
  }
}
