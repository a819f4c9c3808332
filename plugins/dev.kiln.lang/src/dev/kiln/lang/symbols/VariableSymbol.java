package dev.kiln.lang.symbols;

import dev.kiln.lang.types.Type;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A variable or parameter. Its type has its address space, written or deduced. */
public final class VariableSymbol implements Symbol {
  /** Where it was declared. */
  public enum Kind {
    PARAMETER,
    /** In a function's body, in whichever address space. */
    BLOCK,
    /** In a function's body, with {@code static} or {@code extern}. */
    STATIC,
    PROGRAM
  }

  private final String name;
  private final Kind kind;
  private Type type;
  private boolean hasConstantInitializer;
  private @Nullable Constant value;

  public VariableSymbol(String name, Kind kind, Type type) {
    this.name = name;
    this.kind = kind;
    this.type = type;
  }

  /** For the binder alone: a variable is in scope before its initialiser has been read. */
  public void initialize(Type completed, boolean isConstant, @Nullable Constant constant) {
    type = completed;
    hasConstantInitializer = isConstant;
    value = constant;
  }

  /** Empty for a parameter with no name. */
  @Override
  public String name() {
    return name;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public Type type() {
    return type;
  }

  /** Whether it is read-only and its contents are known when the program is compiled. */
  public boolean isCompileTimeConstant() {
    return hasConstantInitializer;
  }

  /** The value of a scalar that {@link #isCompileTimeConstant()}, or the bits of a sampler. */
  public @Nullable Constant value() {
    return value;
  }

  @Override
  public boolean equals(Object other) {
    return this == other
        || (kind == Kind.PROGRAM
            && other instanceof VariableSymbol that
            && that.kind == Kind.PROGRAM
            && name.equals(that.name)
            && type.equals(that.type)
            && hasConstantInitializer == that.hasConstantInitializer
            && Objects.equals(value, that.value));
  }

  @Override
  public int hashCode() {
    return kind == Kind.PROGRAM ? name.hashCode() : System.identityHashCode(this);
  }

  @Override
  public String toString() {
    return type.declare(name);
  }
}
