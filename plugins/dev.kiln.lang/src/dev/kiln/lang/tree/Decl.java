package dev.kiln.lang.tree;

import dev.kiln.lang.symbols.EnumeratorSymbol;
import dev.kiln.lang.symbols.FunctionSymbol;
import dev.kiln.lang.symbols.TypedefSymbol;
import dev.kiln.lang.symbols.VariableSymbol;
import dev.kiln.lang.types.EnumType;
import dev.kiln.lang.types.Field;
import dev.kiln.lang.types.RecordType;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One declared thing. Where several share their specifiers, each one's range starts with them. */
public sealed interface Decl extends Node {
  /** The token of the declared name; the first token if it has none. */
  int nameToken();

  /** A variable or a parameter. */
  record Variable(
      int first, int last, int nameToken, VariableSymbol symbol, @Nullable Expr initializer)
      implements Decl {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      if (initializer != null) {
        action.accept(initializer);
      }
    }
  }

  /**
   * A function's prototype or definition. The flags say what this declaration spells.
   *
   * @param requiredGroupSize the three numbers of {@code reqd_work_group_size}, or none
   * @param attributes their names, without surrounding underscores
   */
  record Function(
      int first,
      int last,
      int nameToken,
      FunctionSymbol symbol,
      List<Variable> parameters,
      boolean isInline,
      boolean isExtern,
      List<Long> requiredGroupSize,
      Set<String> attributes,
      Stmt.@Nullable Block body)
      implements Decl {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      parameters.forEach(action);
      if (body != null) {
        action.accept(body);
      }
    }
  }

  /** A typedef. */
  record Typedef(int first, int last, int nameToken, TypedefSymbol symbol) implements Decl {}

  /** The definition of a struct or union. Its members are its fields and the types inside it. */
  record RecordDefinition(int first, int last, int nameToken, RecordType type, List<Decl> members)
      implements Decl {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      members.forEach(action);
    }
  }

  /** A field of a struct or union. */
  record Member(int first, int last, int nameToken, Field field) implements Decl {}

  /** The definition of an enum. */
  record EnumDefinition(
      int first, int last, int nameToken, EnumType type, List<Enumerator> enumerators)
      implements Decl {
    @Override
    public void forEachChild(Consumer<? super Node> action) {
      enumerators.forEach(action);
    }
  }

  /** A constant of an enum. */
  record Enumerator(int first, int last, int nameToken, EnumeratorSymbol symbol) implements Decl {}
}
