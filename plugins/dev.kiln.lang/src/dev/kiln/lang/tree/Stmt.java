package dev.kiln.lang.tree;

import dev.kiln.lang.symbols.LabelSymbol;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A statement of the typed tree. A condition keeps its own scalar or pointer type. */
public sealed interface Stmt extends Node {

  /** Statements in braces. */
  record Block(int first, int last, List<Stmt> statements) implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      statements.forEach(action);
    }
  }

  /** A declaration in a function's body. */
  record Declare(int first, int last, List<Decl> declarations) implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      declarations.forEach(action);
    }
  }

  /** An expression that is run for its effects. */
  record Evaluate(int first, int last, Expr expression) implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(expression);
    }
  }

  /** A lone semicolon, or a statement that could not be read. */
  record Empty(int first, int last) implements Stmt {}

  /** An {@code if}. */
  record If(int first, int last, Expr condition, Stmt then, @Nullable Stmt otherwise)
      implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(condition);
      action.accept(then);
      if (otherwise != null) {
        action.accept(otherwise);
      }
    }
  }

  /** A {@code while} loop. */
  record While(int first, int last, Expr condition, Stmt body) implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(condition);
      action.accept(body);
    }
  }

  /** A {@code do} loop. */
  record DoWhile(int first, int last, Stmt body, Expr condition) implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(body);
      action.accept(condition);
    }
  }

  /** A {@code for} loop. */
  record For(
      int first,
      int last,
      @Nullable Stmt start,
      @Nullable Expr condition,
      @Nullable Expr step,
      Stmt body)
      implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      if (start != null) {
        action.accept(start);
      }
      if (condition != null) {
        action.accept(condition);
      }
      if (step != null) {
        action.accept(step);
      }
      action.accept(body);
    }
  }

  /** A {@code switch}. */
  record Switch(int first, int last, Expr selector, Stmt body) implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(selector);
      action.accept(body);
    }
  }

  /**
   * A {@code case} or {@code default} label and the statement after it.
   *
   * @param value null for {@code default}
   * @param rangeEnd the end of GNU's {@code case 1 ... 5}
   */
  record Case(int first, int last, @Nullable Expr value, @Nullable Expr rangeEnd, Stmt body)
      implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      if (value != null) {
        action.accept(value);
      }
      if (rangeEnd != null) {
        action.accept(rangeEnd);
      }
      action.accept(body);
    }
  }

  /** A label and the statement after it. */
  record Labeled(int first, int last, LabelSymbol label, Stmt body) implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      action.accept(body);
    }
  }

  /** A {@code goto}. */
  record Goto(int first, int last, LabelSymbol label) implements Stmt {}

  /** A {@code break}. */
  record Break(int first, int last) implements Stmt {}

  /** A {@code continue}. */
  record Continue(int first, int last) implements Stmt {}

  /** A {@code return}, with its value converted to the function's result type. */
  record Return(int first, int last, @Nullable Expr value) implements Stmt {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      if (value != null) {
        action.accept(value);
      }
    }
  }
}
